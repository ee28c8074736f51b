package dev.cdccodec.inference;

import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.TableId;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An engine's tables, in order of first appearance. */
final class Tables {
    private final InferenceSettings settings;
    private final Map<TableId, Table> tables = new HashMap<>();

    /** By joined name, so that DDL for {@code a.b} also serves a topic of that name, which is one part. */
    private final Map<String, Schema> initialByName = new HashMap<>();

    private long created;

    Tables(InferenceSettings settings) {
        this.settings = settings;
        for (Map.Entry<TableId, Schema> initial : settings.initialSchemas().entrySet()) {
            initialByName.put(initial.getKey().toString(), initial.getValue());
        }
    }

    List<Table> all() {
        return tables.values().stream()
                .sorted(Comparator.comparingLong(table -> table.serial))
                .toList();
    }

    boolean isInKey(TableId id, String column) {
        Table table = tables.get(id);
        return table != null && table.primaryKey().contains(column);
    }

    /** The table of this name, which starts from its initial schema if it is new. */
    Table open(TableId id, Transaction transaction) {
        Table table = tables.get(id);
        if (table == null) {
            table = create(id, transaction);
            applyInitialSchema(table);
        }
        return table;
    }

    /** A new table without columns. */
    Table create(TableId id, Transaction transaction) {
        if (tables.size() >= settings.maxTables()) {
            throw new DecodeException(
                    "there would be more than " + settings.maxTables() + " tables; raise limits.max-tables");
        }
        Table table = new Table(id, created++, transaction);
        transaction.onRollback(() -> {
            tables.remove(id);
            table.dropped = true;
        });
        tables.put(id, table);
        return table;
    }

    void applyInitialSchema(Table table) {
        if (!initialByName.isEmpty()) {
            Schema initial = settings.initialSchemas()
                    .getOrDefault(table.id(), initialByName.get(table.id().toString()));
            if (initial != null) {
                table.tell(initial);
            }
        }
    }

    void drop(TableId id, Transaction transaction) {
        Table table = tables.remove(id);
        if (table != null) {
            transaction.onRollback(() -> {
                tables.put(id, table);
                table.dropped = false;
            });
            table.dropped = true;
        }
    }

    void dropAll(Transaction transaction) {
        for (TableId id : List.copyOf(tables.keySet())) {
            drop(id, transaction);
        }
    }
}
