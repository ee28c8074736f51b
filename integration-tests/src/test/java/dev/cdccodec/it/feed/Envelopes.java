package dev.cdccodec.it.feed;

import static dev.cdccodec.it.feed.Draw.object;
import static dev.cdccodec.it.feed.SourceTable.each;

import dev.cdccodec.it.feed.Kind.Cell;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Makes one message about a table, in any producer's envelope, and notes the changes that it holds. */
final class Envelopes {
    final List<Change> changes = new ArrayList<>();

    private final SourceTable table;
    private final Dice dice;
    private final long millis;

    Envelopes(SourceTable table, Dice dice) {
        this.table = table;
        this.dice = dice;
        this.millis = 1_700_000_000_000L + dice.nextInt(100_000);
    }

    Object plain() {
        List<Object> rows = new ArrayList<>();
        for (int i = rowCount(); i > 0; i--) {
            Map<String, Cell> row = table.row();
            row.put("db", new Cell(table.database, table.database));
            row.put("tbl", new Cell(table.name, table.name));
            changes.add(Change.of(null, row));
            rows.add(each(row, Cell::wire));
        }
        return rows.size() == 1 && !dice.oneIn(10) ? rows.get(0) : rows;
    }

    Object debezium() {
        String op = dice.oneIn(20) ? dice.pick("t", "m", "heartbeat") : dice.pick("c", "r", "u", "u", "d");
        if (op.equals("heartbeat")) {
            return object("ts_ms", millis);
        }
        Map<String, Cell> before = op.equals("d") || (op.equals("u") && !dice.oneIn(4)) ? table.row() : null;
        Map<String, Cell> after = "cru".contains(op) ? table.row() : null;
        if (before != null || after != null) {
            changes.add(Change.of(before, after));
        }
        Map<String, Object> source = object("connector", "mysql", "ts_ms", millis, "db", table.database);
        source.putAll(object("table", table.name, "pos", dice.nextInt(), "query", unused()));
        Map<String, Object> message = object("before", each(before, Cell::wire), "after", each(after, Cell::wire));
        message.putAll(object("source", source, "op", op, "ts_ms", millis + 1, "transaction", unused()));
        return message;
    }

    Object debeziumWithSchema() {
        List<Object> fields = new ArrayList<>();
        table.columns.forEach((name, kind) -> {
            Map<Object, Object> field = new LinkedHashMap<>((Map<?, ?>) kind.declaration());
            field.put("field", name);
            fields.add(field);
        });
        List<Object> parts = List.of(
                object("type", "struct", "fields", fields, "field", "after"), object("type", "string", "field", "op"));
        return object("schema", object("type", "struct", "fields", parts), "payload", debezium());
    }

    Object canal(boolean declaresTypes) {
        boolean isDdl = dice.oneIn(20);
        String type = isDdl ? dice.pick("ALTER", "TRUNCATE", "ERASE") : dice.pick("INSERT", "UPDATE", "DELETE");
        List<Object> data = new ArrayList<>();
        List<Object> old = new ArrayList<>();
        for (int i = isDdl ? 0 : rowCount(); i > 0; i--) {
            Map<String, Cell> row = table.row();
            data.add(each(row, Cell::wire));
            old.add(changed(type, row));
        }
        Map<String, Object> message = object("data", isDdl ? null : data, "database", table.database, "es", millis);
        message.putAll(object("id", dice.nextInt(1000), "gtid", unused(), "isDdl", isDdl));
        message.put("mysqlType", declaresTypes ? each(table.columns, Kind::declaration) : null);
        message.putAll(object("old", type.equals("UPDATE") ? old : null, "pkNames", List.of("id")));
        message.putAll(object("sql", isDdl ? Draw.text(dice) : "", "table", table.name, "type", type));
        return message;
    }

    /** Notes the change to a row, and gives the old values of the fields that an update changed. */
    private Object changed(String type, Map<String, Cell> row) {
        Map<String, Cell> old = table.row();
        old.keySet().removeIf(name -> dice.nextBoolean());
        Map<String, Cell> before = new LinkedHashMap<>(row);
        before.putAll(old);
        changes.add(
                switch (type) {
                    case "INSERT" -> Change.of(null, row);
                    case "DELETE" -> Change.of(row, null);
                    default -> Change.of(before, row);
                });
        return each(old, Cell::wire);
    }

    private int rowCount() {
        return dice.oneIn(6) ? dice.nextInt(2, 4) : 1;
    }

    private Object unused() {
        return dice.oneIn(5) ? Draw.nested(dice, dice.nextInt(3)) : null;
    }
}
