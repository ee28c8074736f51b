package dev.cdccodec.api;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A change to one row. Its images have the schema that was last announced for the table. */
public sealed interface RowChange extends ChangeEvent {
    /** The {@link #sourceMillis()} of a change whose message had no timestamp. */
    long UNKNOWN_TIME = Long.MIN_VALUE;

    /** The row before the change: null for an insert, and for an update whose source sent none. */
    @Nullable
    Row before();

    /** The row after the change: null for a delete. */
    @Nullable
    Row after();

    /** When the source made the change, in milliseconds since 1970 UTC, or {@link #UNKNOWN_TIME}. */
    long sourceMillis();

    /** A new row, or one that a snapshot read. */
    record Insert(TableId table, Row after, long sourceMillis) implements RowChange {
        /** Checks that the table and row are present. */
        public Insert {
            Objects.requireNonNull(table, "table");
            Objects.requireNonNull(after, "after");
        }

        /** An insert at an unknown time. */
        public Insert(TableId table, Row after) {
            this(table, after, UNKNOWN_TIME);
        }

        @Override
        public @Nullable Row before() {
            return null;
        }
    }

    /** A changed row. Its primary key may have changed too. */
    record Update(TableId table, @Nullable Row before, Row after, long sourceMillis) implements RowChange {
        /** Checks that the table and the new row are present. */
        public Update {
            Objects.requireNonNull(table, "table");
            Objects.requireNonNull(after, "after");
        }

        /** An update at an unknown time. */
        public Update(TableId table, @Nullable Row before, Row after) {
            this(table, before, after, UNKNOWN_TIME);
        }
    }

    /** A removed row. Some sources fill in only its primary key. */
    record Delete(TableId table, Row before, long sourceMillis) implements RowChange {
        /** Checks that the table and row are present. */
        public Delete {
            Objects.requireNonNull(table, "table");
            Objects.requireNonNull(before, "before");
        }

        /** A delete at an unknown time. */
        public Delete(TableId table, Row before) {
            this(table, before, UNKNOWN_TIME);
        }

        @Override
        public @Nullable Row after() {
            return null;
        }
    }
}
