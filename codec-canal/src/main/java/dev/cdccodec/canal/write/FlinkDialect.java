package dev.cdccodec.canal.write;

import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.TableId;
import dev.cdccodec.json.write.Fragment;
import dev.cdccodec.json.write.JsonCells;
import dev.cdccodec.json.write.JsonText;
import dev.cdccodec.json.write.Output;
import dev.cdccodec.spi.ValueWriter;

/** Writes one table's flat messages as Flink CDC's sink does: typed values, and no type maps. */
final class FlinkDialect implements ValueWriter.Table {
    private static final Fragment OLD = Fragment.of("{\"old\":");
    private static final Fragment DATA = Fragment.of(",\"data\":");

    private final Output out;
    private final Images images;
    private final String names;
    private final Fragment inserted;
    private final Fragment updated;
    private final Fragment deleted;

    FlinkDialect(Output out, TableId table, Schema schema, JsonCells cells, boolean changedOnly) {
        this.out = out;
        images = new Images(schema, column -> cells.of(column.type()), changedOnly);
        names = ",\"database\":" + JsonText.quote(table.schemaName()) + ",\"table\":"
                + JsonText.quote(table.tableName()) + ",\"pkNames\":" + Images.array(schema.primaryKey()) + "}";
        inserted = ending("INSERT");
        updated = ending("UPDATE");
        deleted = ending("DELETE");
    }

    @Override
    public byte[] change(RowChange change) {
        out.clear();
        out.put(OLD);
        images.putOld(out, change);
        out.put(DATA);
        images.putData(out, change, true);
        out.put(change instanceof RowChange.Insert ? inserted : change instanceof RowChange.Update ? updated : deleted);
        return out.toBytes();
    }

    @Override
    public byte[] truncate() {
        return withoutRows("TRUNCATE");
    }

    @Override
    public byte[] drop() {
        return withoutRows("ERASE");
    }

    private byte[] withoutRows(String type) {
        out.clear();
        out.put("{\"old\":null,\"data\":null");
        out.put(ending(type));
        return out.toBytes();
    }

    private Fragment ending(String type) {
        return Fragment.of(",\"type\":\"" + type + "\"" + names);
    }
}
