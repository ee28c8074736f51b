package dev.cdccodec.maxwell;

import dev.cdccodec.EncodeOptions;
import dev.cdccodec.api.EncodeException;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.TableId;
import dev.cdccodec.json.write.Fragment;
import dev.cdccodec.json.write.JsonCells;
import dev.cdccodec.json.write.JsonText;
import dev.cdccodec.json.write.NumberText;
import dev.cdccodec.json.write.ObjectWriter;
import dev.cdccodec.json.write.Output;
import dev.cdccodec.spi.Refusals;
import dev.cdccodec.spi.ValueWriter;
import java.util.Objects;
import java.util.stream.Collectors;

/** Writes one table's messages as Maxwell does, less what only a binlog knows, such as {@code xid}. */
final class MaxwellWriter implements ValueWriter.Table {
    private static final Fragment TIME = Fragment.of(",\"ts\":");
    private static final Fragment DATA = Fragment.of(",\"data\":{");
    private static final Fragment OLD = Fragment.of("},\"old\":{");

    private final Output out;
    private final ObjectWriter members;
    private final Fragment inserted;
    private final Fragment updated;
    private final Fragment deleted;
    private final Fragment ending;

    MaxwellWriter(Output out, TableId table, Schema schema, JsonCells cells) {
        this.out = out;
        members = new ObjectWriter(
                schema,
                ObjectWriter.allColumns(schema),
                column -> cells.of(column.type()),
                ObjectWriter.refusing(MaxwellFormat.NAME));
        inserted = beginning(table, "insert");
        updated = beginning(table, "update");
        deleted = beginning(table, "delete");
        String key = schema.primaryKey().stream().map(JsonText::quote).collect(Collectors.joining(","));
        ending = Fragment.of(key.isEmpty() ? "}}" : "},\"primary_key_columns\":[" + key + "]}");
    }

    @Override
    public byte[] change(RowChange change) {
        Row before = change.before();
        Row after = change.after();
        if (before == null && change instanceof RowChange.Update) {
            throw Refusals.noOldRow(MaxwellFormat.NAME);
        }
        out.clear();
        out.put(before == null ? inserted : after == null ? deleted : updated);
        if (change.sourceMillis() != RowChange.UNKNOWN_TIME) {
            out.put(TIME);
            NumberText.putLong(out, Math.floorDiv(change.sourceMillis(), 1000));
        }
        out.put(DATA);
        members.write(out, after != null ? after : Objects.requireNonNull(before));
        if (before != null && after != null) {
            // Maxwell leaves out an empty `old`, but Flink's reader fails without one.
            out.put(OLD);
            members.writeDifferences(out, before, after);
        }
        out.put(ending);
        return out.toBytes();
    }

    @Override
    public byte[] truncate() {
        throw new EncodeException(MaxwellFormat.NAME + " cannot say that all its rows are gone; choose another "
                + EncodeOptions.VALUE_FORMAT + " or, to keep the rows downstream, add truncate.table to "
                + EncodeOptions.EXCLUDE_SCHEMA_CHANGES);
    }

    private static Fragment beginning(TableId table, String type) {
        return Fragment.of("{\"database\":" + JsonText.quote(table.schemaName()) + ",\"table\":"
                + JsonText.quote(table.tableName()) + ",\"type\":\"" + type + "\"");
    }
}
