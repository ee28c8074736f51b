package dev.cdccodec.spi;

import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.TableId;
import org.jspecify.annotations.Nullable;

/** Writes the record values of one encoder, on its thread. All its tables may thus share one buffer. */
public interface ValueWriter {
    /**
     * Prepares the messages of a table. It is called again after each schema change.
     *
     * @param schema has no columns if the table is truncated or dropped without having been created
     */
    Table table(TableId table, Schema schema);

    /**
     * The table as its messages name it, or null if they name none. Two tables with equal results may not share a
     * topic. By default, the messages leave out the namespace.
     */
    default @Nullable TableId nameInMessages(TableId table) {
        return new TableId(null, table.schemaName(), table.tableName());
    }

    /**
     * The messages of one table under one schema. Each call returns a new array, or throws {@link
     * dev.cdccodec.api.EncodeException} for what the format cannot say truly; see {@link Refusals}.
     */
    interface Table {
        /** The message for a change whose rows have the schema's columns; null for a record without a value. */
        byte @Nullable [] change(RowChange change);

        /** The message for the removal of all rows. An upsert format is never asked for it. */
        default byte[] truncate() {
            throw new UnsupportedOperationException("this format has no message for a truncate");
        }

        /** The message for the removal of the table. */
        default byte[] drop() {
            return truncate();
        }
    }
}
