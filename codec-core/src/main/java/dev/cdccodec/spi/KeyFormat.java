package dev.cdccodec.spi;

import dev.cdccodec.api.Options;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.TableId;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A format of record keys that an encoder can write. One primary key must always give the same bytes, however its
 * numbers, lengths and fractions of a second widen.
 */
public interface KeyFormat extends Format {
    /** Starts the writer of one encoder. */
    Writer keyWriter(Options options);

    /** Writes the keys of one encoder, on its thread. */
    interface Writer {
        /**
         * Prepares the keys of a table.
         *
         * @param label the table to name ahead of the columns, or null to name none
         * @param columns in the key's order, each name to write with the position of its column in the schema
         */
        Table table(@Nullable TableId label, Schema schema, Map<String, Integer> columns);
    }

    /** The keys of one table under one schema. */
    interface Table {
        /** The row's key, in a new array. None of its cells is unavailable. */
        byte[] key(Row row);
    }
}
