package dev.cdccodec.it.feed;

import static dev.cdccodec.it.feed.Draw.object;
import static dev.cdccodec.it.feed.Protobuf.message;
import static dev.cdccodec.it.feed.SourceTable.each;

import dev.cdccodec.it.feed.Kind.Cell;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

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
            Map<String, Cell> row = selfNamingRow();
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

    /** Canal's flat message, with the column types in this member, or with null in none. */
    Object canal(String typesMember) {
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
        message.put("mysqlType", null);
        if (typesMember != null) {
            message.put(typesMember, each(table.columns, Kind::declaration));
        }
        message.putAll(object("old", type.equals("UPDATE") ? old : null, "pkNames", List.of("id")));
        message.putAll(object("sql", isDdl ? Draw.text(dice) : "", "table", table.name, "type", type));
        return message;
    }

    Object maxwell() {
        String type = dice.oneIn(20) ? "bootstrap-start" : dice.pick("insert", "update", "delete");
        Map<String, Object> message = object("database", table.database, "table", table.name, "type", type);
        message.putAll(object("ts", millis / 1000, "xid", unused(), "primary_key_columns", List.of("id")));
        Map<String, Cell> row = type.equals("bootstrap-start") ? Map.of() : table.row();
        message.put("data", each(row, Cell::wire));
        Object old = row.isEmpty() ? null : changed(type.toUpperCase(Locale.ROOT), row);
        if (type.equals("update")) {
            message.put("old", old);
        }
        return message;
    }

    /** Canal's packet, whose field numbers are those of its EntryProtocol and CanalProtocol. */
    byte[] canalPacket() {
        // INSERT, UPDATE and DELETE; ALTER, ERASE and TRUNCATE.
        int type = dice.pick(dice.oneIn(20) ? List.of(5, 6, 8) : List.of(1, 2, 3));
        List<Object> rows = new ArrayList<>();
        for (int i = type > 3 ? 0 : rowCount(); i > 0; i--) {
            Map<String, Cell> before = type == 1 ? null : table.row();
            Map<String, Cell> after = type == 3 ? null : table.row();
            changes.add(Change.of(before, after));
            rows.add(message(1, packetColumns(before), 2, packetColumns(after)));
        }
        byte[] header = message(6, millis, 8, table.database, 9, table.name);
        byte[] entry = message(1, header, 2, 2, 3, message(2, type, 10, type > 3 ? 1 : 0, 12, rows));
        return message(2, 1, 3, 7, 5, message(2, dice.oneIn(5) ? List.of(message(2, 1), entry) : entry));
    }

    byte[] logGroup() {
        List<Object> logs = new ArrayList<>();
        for (int i = rowCount(); i > 0; i--) {
            Map<String, Cell> row = selfNamingRow();
            row.values().removeIf(Cell.NULL::equals);
            changes.add(Change.of(null, row));
            List<Object> contents = new ArrayList<>();
            row.forEach((name, cell) -> contents.add(message(1, name, 2, cell.wire())));
            logs.add(message(1, millis / 1000, 2, contents));
        }
        return message(1, logs, 3, "web", 4, Draw.text(dice), 6, message(1, "host", 2, Draw.text(dice)));
    }

    private List<Object> packetColumns(Map<String, Cell> image) {
        List<Object> columns = new ArrayList<>();
        Objects.requireNonNullElse(image, Map.<String, Cell>of()).forEach((name, cell) -> {
            Object type = table.columns.get(name).declaration();
            int isKey = name.equals("id") ? 1 : 0;
            columns.add(message(3, name, 4, isKey, 6, cell.wire() == null ? 1 : 0, 8, cell.wire(), 10, type));
        });
        return columns;
    }

    private Map<String, Cell> selfNamingRow() {
        Map<String, Cell> row = table.row();
        row.put("db", new Cell(table.database, table.database));
        row.put("tbl", new Cell(table.name, table.name));
        return row;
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
