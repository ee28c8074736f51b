package dev.cdccodec.bench.data;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * A generated change to one row, which each producer spells in its own way. An image has every column, in order.
 *
 * @param sequence the position in the stream
 * @param capturedNanos when the producer saw the change, since 1970
 */
public record Change(
        Table table,
        Operation operation,
        @Nullable Map<String, @Nullable Object> before,
        @Nullable Map<String, @Nullable Object> after,
        int sequence,
        long capturedNanos) {
    static final long START_MILLIS = 1_790_000_000_000L;

    public enum Operation {
        INSERT("c"),
        UPDATE("u"),
        DELETE("d");

        public final String debezium;

        Operation(String debezium) {
            this.debezium = debezium;
        }
    }

    /** Six inserts to three updates and one delete, each to a table picked at random. The same at every call. */
    public static List<Change> stream(List<Table> tables, int count) {
        Random random = new Random(2027);
        List<Change> changes = new ArrayList<>();
        long nanos = START_MILLIS * 1_000_000;
        for (int i = 0; i < count; i++) {
            nanos += random.nextInt(40_000_000);
            Table table = tables.get(random.nextInt(tables.size()));
            Map<String, @Nullable Object> row = new LinkedHashMap<>();
            table.fields().forEach(field -> row.put(field.name(), field.next(random)));
            int dice = random.nextInt(10);
            if (dice < 6) {
                changes.add(new Change(table, Operation.INSERT, null, row, i, nanos));
            } else if (dice < 9) {
                changes.add(new Change(table, Operation.UPDATE, row, updated(table, row, random), i, nanos));
            } else {
                changes.add(new Change(table, Operation.DELETE, row, null, i, nanos));
            }
        }
        return changes;
    }

    private static Map<String, @Nullable Object> updated(
            Table table, Map<String, @Nullable Object> row, Random random) {
        Map<String, @Nullable Object> after = new LinkedHashMap<>(row);
        for (Field field : table.fields()) {
            boolean editedText = field.type() == Field.ColumnType.TEXT && random.nextInt(5) == 0;
            if (editedText || table.updated().contains(field.name())) {
                after.put(field.name(), field.next(random));
            }
        }
        return after;
    }

    /** The image that stands for the change where there is room for only one. */
    public Map<String, @Nullable Object> row() {
        return Objects.requireNonNull(after == null ? before : after);
    }

    /** Whether this is an update that gave the column another value. */
    public boolean changed(String column) {
        return before != null && after != null && !Objects.equals(before.get(column), after.get(column));
    }

    /** MySQL's binary log counts whole seconds. */
    public long committedMillis() {
        return capturedNanos / 1_000_000_000 * 1000;
    }

    String logFile() {
        return "mysql-bin.000" + (120 + sequence / 2000);
    }

    long logPosition() {
        return 4_000_000 + 700L * sequence + capturedNanos % 300;
    }

    String gtid() {
        return "5c1b7e02-93d4-11ef-8a61-0242ac120002:" + (880_000 + sequence);
    }
}
