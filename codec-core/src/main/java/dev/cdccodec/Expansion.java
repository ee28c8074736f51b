package dev.cdccodec;

import dev.cdccodec.api.ChangeEvent;
import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.SchemaChange;
import dev.cdccodec.api.TableId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The rules of {@code source-expand}. State is kept for the input table; its events are copied on their way out. */
final class Expansion {
    private final Map<TableId, List<TableId>> outputs = new HashMap<>();
    private final Map<TableId, TableId> inputs = new HashMap<>();
    private final Map<TableId, TableId> inputsByTopic = new HashMap<>();

    Expansion(String rules) {
        for (String rule : rules.split(";", -1)) {
            String[] sides = rule.split(":", -1);
            if (sides.length == 2) {
                add(table(sides[0]), sides[1].split(",", -1));
            } else if (!rule.isBlank()) {
                throw new IllegalArgumentException("'" + rule.strip() + "' is not input:output");
            }
        }
    }

    /** The table whose state lies behind this one. */
    TableId inputOf(TableId table) {
        return inputs.getOrDefault(table, inputsByTopic.getOrDefault(table, table));
    }

    /**
     * The ID under which a table of the source keeps its state. A topic is one name, dots and all, but a rule spells it
     * in parts. A table that a rule also writes to is refused, since the two would announce rival schemas.
     */
    TableId stateOf(TableId table) {
        TableId input = inputsByTopic.getOrDefault(table, table);
        if (inputs.containsKey(input) && !outputs.containsKey(input)) {
            throw new DecodeException("the source has a table " + input + ", which source-expand also fills from "
                    + inputs.get(input) + "; give that output another name");
        }
        return input;
    }

    List<ChangeEvent> expand(ChangeEvent event) {
        List<TableId> tables = outputs.get(event.table());
        if (tables == null) {
            return List.of(event);
        }
        List<ChangeEvent> copies = new ArrayList<>(tables.size());
        for (TableId table : tables) {
            copies.add(copy(event, table));
        }
        return copies;
    }

    private void add(TableId input, String[] names) {
        List<TableId> tables = outputs.computeIfAbsent(input, key -> new ArrayList<>());
        inputsByTopic.put(TableId.of(input.toString()), input);
        for (String name : names) {
            TableId output = table(name);
            if (inputs.put(output, input) != null) {
                throw new IllegalArgumentException(output + " is an output twice; merge tables with a route instead");
            }
            tables.add(output);
        }
    }

    private static TableId table(String name) {
        String[] parts = name.strip().split("\\.", -1);
        if (List.of(parts).contains("")) {
            throw new IllegalArgumentException("'" + name.strip() + "' is not a table's name");
        }
        return TableId.of(parts.length > 3 ? new String[] {name.strip()} : parts);
    }

    private static ChangeEvent copy(ChangeEvent event, TableId table) {
        if (event instanceof RowChange.Insert insert) {
            return new RowChange.Insert(table, insert.after(), insert.sourceMillis());
        } else if (event instanceof RowChange.Update update) {
            return new RowChange.Update(table, update.before(), update.after(), update.sourceMillis());
        } else if (event instanceof RowChange.Delete delete) {
            return new RowChange.Delete(table, delete.before(), delete.sourceMillis());
        } else if (event instanceof SchemaChange.CreateTable create) {
            return new SchemaChange.CreateTable(table, create.schema(), create.causes());
        } else if (event instanceof SchemaChange.AddColumn add) {
            return new SchemaChange.AddColumn(table, add.column(), add.cause());
        } else if (event instanceof SchemaChange.AlterColumnType alter) {
            return new SchemaChange.AlterColumnType(table, alter.column(), alter.from(), alter.cause());
        } else if (event instanceof SchemaChange.TruncateTable) {
            return new SchemaChange.TruncateTable(table);
        } else if (event instanceof SchemaChange.DropTable) {
            return new SchemaChange.DropTable(table);
        }
        throw new IllegalStateException("no decoder emits " + event);
    }
}
