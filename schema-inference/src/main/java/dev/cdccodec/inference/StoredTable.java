package dev.cdccodec.inference;

import dev.cdccodec.api.Cause;
import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.TableId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A table as a snapshot holds it. */
record StoredTable(
        TableId id,
        List<StoredColumn> columns,
        List<String> primaryKey,
        boolean told,
        boolean keyTold,
        @Nullable Schema announced) {
    record StoredColumn(
            Column column,
            Placement placement,
            Facts facts,
            @Nullable DataType toldType,
            Cause cause) {}

    static StoredTable of(Table table) {
        List<StoredColumn> columns = table.columns.stream()
                .map(one -> new StoredColumn(one.column, one.placement, one.facts, one.toldType, one.cause))
                .toList();
        return new StoredTable(table.id(), columns, table.primaryKey(), table.told, table.keyTold, table.announced);
    }

    void mergeInto(Table table) {
        if (table.announced == null || !table.isFrozen()) {
            table.offerKey(primaryKey);
            addColumnsTo(table);
        }
        if (keyTold && !table.keyTold) {
            table.tellKey(primaryKey);
        }
    }

    /** Fills a table that has no columns yet. */
    void restoreInto(Table table) {
        table.offerKey(primaryKey);
        table.keyTold = keyTold;
        // An announced table appends its columns, which keeps their stored order whatever their placements.
        table.announced = announced;
        addColumnsTo(table);
        table.setAnnounced(table.schema().equals(announced) ? table.schema() : announced);
    }

    private void addColumnsTo(Table table) {
        for (StoredColumn stored : columns) {
            ColumnState column = table.column(stored.column().name(), stored.placement());
            if (stored.toldType() != null && !stored.toldType().equals(column.toldType)) {
                column.adoptToldType(stored.toldType());
            }
            column.absorb(stored.facts(), stored.column(), stored.cause());
        }
        if (told && !table.told) {
            table.markTold();
        }
    }
}
