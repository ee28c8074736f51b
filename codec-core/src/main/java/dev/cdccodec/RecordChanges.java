package dev.cdccodec;

import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.TableId;
import dev.cdccodec.inference.Transaction;
import dev.cdccodec.spi.Changes;
import dev.cdccodec.spi.KeyReader.KeyField;
import dev.cdccodec.spi.Rows;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Passes what a format reports to the engine, for one record at a time. */
final class RecordChanges implements Changes {
    final Transaction transaction;
    final Side valueSide;
    final @Nullable KeyColumns keys;
    final Metadata metadata;

    /** Whether rows get columns that are not the value's. Only then is the record needed. */
    final boolean addsColumns;

    final @Nullable Expansion expansion;
    private @Nullable RawRecord record;

    RecordChanges(
            Transaction transaction,
            Side valueSide,
            @Nullable KeyColumns keys,
            Metadata metadata,
            @Nullable Expansion expansion) {
        this.transaction = transaction;
        this.valueSide = valueSide;
        this.keys = keys;
        this.metadata = metadata;
        this.expansion = expansion;
        this.addsColumns = keys != null || !metadata.names().isEmpty();
    }

    /** Takes a record in hand, or with null lets go of it. */
    void hold(@Nullable RawRecord record) {
        if (addsColumns) {
            this.record = record;
        }
    }

    RawRecord record() {
        return Objects.requireNonNull(record);
    }

    @Override
    public void write(TableId table, List<String> primaryKey, Consumer<Rows> rows) {
        List<String> columns = new ArrayList<>(primaryKey.size());
        for (String field : primaryKey) {
            columns.add(valueSide.columnName(field));
        }
        write(table, columns, openKey(), rows);
    }

    @Override
    public void writeKeyed(TableId table, Consumer<Rows> rows) {
        Side keySide = Objects.requireNonNull(keys, "the format must demand key.format")
                .side();
        List<KeyField> key = openKey();
        write(table, key.stream().map(field -> keySide.columnName(field.name())).toList(), key, rows);
    }

    @Override
    public boolean isInKey(TableId table, String field) {
        return transaction.isInKey(stateOf(table), valueSide.columnName(field));
    }

    @Override
    public void truncate(TableId table) {
        transaction.truncate(stateOf(table));
    }

    @Override
    public void drop(TableId table) {
        transaction.drop(stateOf(table));
    }

    @Override
    public boolean resume(Rows rows) {
        TableRows known = (TableRows) rows;
        return transaction.canResume(known.table) && (keys == null || known.key.equals(openKey()));
    }

    @Override
    public void restart() {
        transaction.restart();
    }

    private void write(TableId id, List<String> primaryKey, List<KeyField> key, Consumer<Rows> rows) {
        transaction.write(stateOf(id), primaryKey, table -> rows.accept(new TableRows(this, id, table, key)));
    }

    private List<KeyField> openKey() {
        return keys == null ? List.of() : keys.open(record());
    }

    private TableId stateOf(TableId table) {
        return expansion == null ? table : expansion.stateOf(table);
    }
}
