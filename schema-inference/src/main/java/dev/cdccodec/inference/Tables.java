package dev.cdccodec.inference;

import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.TableId;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An engine's tables, in order of first appearance. */
final class Tables {
    private final InferenceSettings settings;
    private final Map<TableId, Table> tables = new LinkedHashMap<>();

    /** By joined name, so that DDL for {@code a.b} also serves a topic of that name, which is one part. */
    private final Map<String, Schema> initialByName = new HashMap<>();

    Tables(InferenceSettings settings) {
        this.settings = settings;
        settings.initialSchemas().forEach((id, schema) -> initialByName.put(id.toString(), schema));
    }

    Collection<Table> all() {
        return tables.values();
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
        Table table = new Table(id, transaction);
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
        List<TableId> ids = List.copyOf(tables.keySet());
        // Last first, so that a rollback puts them back in order.
        for (int i = ids.size() - 1; i >= 0; i--) {
            drop(ids.get(i), transaction);
        }
    }
}
