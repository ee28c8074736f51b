package dev.cdccodec;

import dev.cdccodec.api.Column;
import dev.cdccodec.api.EncodeException;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.internal.Prefetcher;
import dev.cdccodec.api.internal.RowBytes;
import dev.cdccodec.spi.KeyFormat;
import dev.cdccodec.spi.Refusals;
import dev.cdccodec.spi.ValueWriter;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes the records of one table's row changes, under one schema. */
final class TableEncoder {
    private final WrittenSchema schema;
    private final Routing.Route route;
    private final KeyFormat.Table keys;
    private final ValueWriter.Table values;

    /** Positions in the announced schema. */
    private final int[] keyColumns;

    /** The last schema found to have the announced columns. Rows share the object, so one comparison checks most. */
    private Schema matching;

    private final Prefetcher prefetcher = new Prefetcher();

    TableEncoder(WrittenSchema schema, Routing.Route route, KeyFormat.Table keys, ValueWriter.Table values) {
        this.schema = schema;
        this.route = route;
        this.keys = keys;
        this.values = values;
        this.keyColumns = schema.announced().primaryKey().stream()
                .mapToInt(schema.announced()::indexOf)
                .toArray();
        this.matching = schema.announced();
    }

    /** Takes a row of the next change in hand, if it has one, and checks that it has the announced columns. */
    @SuppressWarnings("ReferenceEquality") // Only a shortcut.
    void admit(@Nullable Row row) {
        if (row == null) {
            return;
        }
        prefetcher.touch(RowBytes.array(row));
        if (row.schema() != matching) {
            requireSameColumns(row.schema(), schema.announced());
            matching = row.schema();
        }
    }

    /** The record of a change, under the key of one of its rows. */
    RawRecord record(RowChange change, Row keyed) {
        for (int column : keyColumns) {
            requireAvailable(keyed, column, "a key");
        }
        return schema.asAnnounced()
                ? route.record(keys.key(keyed), values.change(change))
                : route.record(keys.key(schema.project(keyed)), values.change(project(change)));
    }

    /** An old row that lacks a key's value is a partial image, which tells of no change. */
    boolean changesKey(Row before, Row after) {
        for (int column : keyColumns) {
            if (before.hasValue(column) && !before.sameCell(column, after)) {
                return true;
            }
        }
        return false;
    }

    /** The second half of a split key change. Under its new key, the row has no old values that could stand. */
    RawRecord reinsertion(RowChange.Insert insert) {
        Row written = schema.asAnnounced() ? insert.after() : schema.project(insert.after());
        for (int column = 0; column < written.schema().size(); column++) {
            requireAvailable(written, column, "the insert that follows a change of primary key");
        }
        return record(insert, insert.after());
    }

    private static void requireAvailable(Row row, int column, String where) {
        if (row.isUnavailable(column)) {
            throw Refusals.unavailable(row.schema().columns().get(column), where);
        }
    }

    private static void requireSameColumns(Schema found, Schema announced) {
        for (int i = 0; i < Math.max(found.size(), announced.size()); i++) {
            Column has = i < found.size() ? found.columns().get(i) : null;
            Column wanted = i < announced.size() ? announced.columns().get(i) : null;
            if (has == null
                    || wanted == null
                    || !has.name().equals(wanted.name())
                    || !has.type().equals(wanted.type())) {
                throw new EncodeException("a row has " + Objects.toString(has, "no column") + " where the announced"
                        + " schema has " + Objects.toString(wanted, "no column") + "; encode the schema change first");
            }
        }
    }

    private RowChange project(RowChange change) {
        if (change instanceof RowChange.Delete delete) {
            return new RowChange.Delete(change.table(), schema.project(delete.before()), change.sourceMillis());
        }
        Row before = change.before();
        Row after = schema.project(Objects.requireNonNull(change.after()));
        return change instanceof RowChange.Insert
                ? new RowChange.Insert(change.table(), after, change.sourceMillis())
                : new RowChange.Update(
                        change.table(), before == null ? null : schema.project(before), after, change.sourceMillis());
    }
}
