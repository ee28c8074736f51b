package dev.cdccodec.canal.write;

import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.TableId;
import dev.cdccodec.json.write.Fragment;
import dev.cdccodec.json.write.JsonText;
import dev.cdccodec.json.write.NumberText;
import dev.cdccodec.json.write.Output;
import dev.cdccodec.spi.ValueWriter;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Writes one table's flat messages as Canal does: every value as text, beside the types of all columns. */
final class CanalDialect implements ValueWriter.Table {
    private static final Fragment DATA = Fragment.of("{\"data\":");
    private static final Fragment NULL = Fragment.of("null");
    private static final Fragment INSERTED = ending("INSERT");
    private static final Fragment UPDATED = ending("UPDATE");
    private static final Fragment DELETED = ending("DELETE");

    private final Output out;
    private final TableId table;
    private final Images images;
    private final Fragment upToEs;
    private final Fragment upToOld;
    private final Fragment upToTs;

    CanalDialect(Output out, TableId table, Schema schema, List<CanalColumn> columns, boolean changedOnly) {
        this.out = out;
        this.table = table;
        images = new Images(
                schema, column -> columns.get(schema.indexOf(column.name())).json(), changedOnly);
        upToEs = Fragment.of(",\"database\":" + JsonText.quote(Objects.toString(table.schemaName(), "")) + ",\"es\":");
        upToOld = upToOld(false, byName(columns, column -> JsonText.quote(column.mysqlType())));
        String key = schema.primaryKey().isEmpty() ? "null" : Images.array(schema.primaryKey());
        upToTs = upToTs(table, key, "", byName(columns, CanalColumn::sqlType));
    }

    @Override
    public byte[] change(RowChange change) {
        long millis = change.sourceMillis();
        out.clear();
        out.put(DATA);
        images.putData(out, change, false);
        out.put(upToEs);
        int es = out.size();
        putTime(millis);
        int esEnd = out.size();
        out.put(upToOld);
        images.putOld(out, change);
        out.put(upToTs);
        // Not the clock's time, so that a replay writes the same bytes.
        out.repeat(es, esEnd);
        out.put(change instanceof RowChange.Insert ? INSERTED : change instanceof RowChange.Update ? UPDATED : DELETED);
        return out.toBytes();
    }

    @Override
    public byte[] truncate() {
        return ddl("TRUNCATE", "TRUNCATE");
    }

    @Override
    public byte[] drop() {
        return ddl("ERASE", "DROP");
    }

    private byte[] ddl(String type, String verb) {
        Fragment statement = upToTs(table, "null", CanalColumns.statement(verb, table), "null");
        out.clear();
        List.of(DATA, NULL, upToEs, NULL, upToOld(true, "null"), NULL, statement, NULL, ending(type))
                .forEach(out::put);
        return out.toBytes();
    }

    private void putTime(long millis) {
        if (millis == RowChange.UNKNOWN_TIME) {
            out.put(NULL);
        } else {
            NumberText.putLong(out, millis);
        }
    }

    private static Fragment upToOld(boolean isDdl, String mysqlTypes) {
        return Fragment.of(",\"gtid\":\"\",\"id\":0,\"isDdl\":" + isDdl + ",\"mysqlType\":" + mysqlTypes + ",\"old\":");
    }

    private static Fragment upToTs(TableId table, String key, String sql, String sqlTypes) {
        return Fragment.of(",\"pkNames\":" + key + ",\"sql\":" + JsonText.quote(sql) + ",\"sqlType\":" + sqlTypes
                + ",\"table\":" + JsonText.quote(table.tableName()) + ",\"ts\":");
    }

    private static Fragment ending(String type) {
        return Fragment.of(",\"type\":\"" + type + "\"}");
    }

    private static String byName(List<CanalColumn> columns, Function<CanalColumn, Object> json) {
        return columns.stream()
                .map(column -> JsonText.quote(column.name()) + ":" + json.apply(column))
                .collect(Collectors.joining(",", "{", "}"));
    }
}
