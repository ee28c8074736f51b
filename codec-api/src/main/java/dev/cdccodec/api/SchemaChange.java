package dev.cdccodec.api;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A change to a table as a whole. A decoder emits each before the first row that needs it. */
public sealed interface SchemaChange extends ChangeEvent {
    /**
     * A table's first schema.
     *
     * @param causes by column name, why each column has its type; empty if the event was built by hand
     */
    record CreateTable(TableId table, Schema schema, Map<String, Cause> causes) implements SchemaChange {
        /** Copies the causes. */
        public CreateTable {
            causes = Map.copyOf(causes);
        }

        /** A creation without causes. */
        public CreateTable(TableId table, Schema schema) {
            this(table, schema, Map.of());
        }
    }

    /** A new last column, which is null in all earlier rows. */
    record AddColumn(TableId table, Column column, @Nullable Cause cause) implements SchemaChange {
        /** An addition without a cause. */
        public AddColumn(TableId table, Column column) {
            this(table, column, null);
        }
    }

    /**
     * A column's new type. From a decoder, it holds every value that the column has had.
     *
     * @param column the column as it is from now on
     * @param from the type that it had
     */
    record AlterColumnType(
            TableId table,
            Column column,
            DataType from,
            @Nullable Cause cause) implements SchemaChange {
        /** A change without a cause. */
        public AlterColumnType(TableId table, Column column, DataType from) {
            this(table, column, from, null);
        }
    }

    /** A column's new name. Encoders take it from an engine; decoders never emit it. */
    record RenameColumn(TableId table, String from, String to) implements SchemaChange {}

    /** A column's removal. Encoders take it from an engine; decoders never emit it. */
    record DropColumn(TableId table, String column) implements SchemaChange {}

    /** The removal of all rows. The table need not have been created. */
    record TruncateTable(TableId table) implements SchemaChange {}

    /** The removal of a table, which need not have been created. A later row creates it anew. */
    record DropTable(TableId table) implements SchemaChange {}
}
