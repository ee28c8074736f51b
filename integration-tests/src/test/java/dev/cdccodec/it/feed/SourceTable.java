package dev.cdccodec.it.feed;

import dev.cdccodec.it.feed.Kind.Cell;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A table whose columns come, go and change their types. Its primary key is {@code id}. */
final class SourceTable {
    /** Short and long names, some that need escapes, and some that envelopes and flattening use too. */
    static final List<String> NAMES = List.of(
            "a", "b", "B", "a.x", "名称", "q\"\\", "table", "schema", "payload", "a_rather_long_name_of_a_column");

    final String database;
    final String name;
    final Map<String, Kind> columns = new LinkedHashMap<>();

    private final Dice dice;
    private final List<List<Kind>> kinds;

    SourceTable(String database, String name, List<List<Kind>> kinds, Dice dice) {
        this.database = database;
        this.name = name;
        this.kinds = kinds;
        this.dice = dice;
        columns.put("id", dice.pick(kinds.get(dice.oneIn(5) ? 1 : 0)));
        for (int i = dice.nextInt(6); i > 0; i--) {
            columns.put(dice.pick(NAMES), dice.pick(dice.pick(kinds)));
        }
    }

    void alter() {
        String column = dice.nextBoolean() ? dice.pick(NAMES) : dice.pick(List.copyOf(columns.keySet()));
        Kind old = columns.get(column);
        if (dice.oneIn(6) && !column.equals("id")) {
            columns.remove(column);
        } else if (old == null || dice.oneIn(4)) {
            columns.put(column, dice.pick(dice.pick(kinds)));
        } else {
            kinds.stream().filter(group -> group.contains(old)).forEach(group -> columns.put(column, dice.pick(group)));
        }
    }

    Map<String, Cell> row() {
        Map<String, Cell> row = new LinkedHashMap<>();
        columns.forEach((column, kind) -> {
            boolean optional = !column.equals("id");
            if (!(optional && dice.oneIn(15))) {
                row.put(
                        column,
                        optional && dice.oneIn(8) ? Cell.NULL : kind.values().apply(dice));
            }
        });
        return row;
    }

    /** The same names, with one part of each value. Null gives null. */
    static <T> Map<String, Object> each(Map<String, T> values, Function<T, Object> part) {
        if (values == null) {
            return null;
        }
        Map<String, Object> parts = new LinkedHashMap<>();
        values.forEach((name, value) -> parts.put(name, part.apply(value)));
        return parts;
    }
}
