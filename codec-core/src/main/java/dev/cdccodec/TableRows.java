package dev.cdccodec;

import dev.cdccodec.DecodeOptions.DuplicateFields;
import dev.cdccodec.api.Column;
import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.TableId;
import dev.cdccodec.inference.Declaration;
import dev.cdccodec.inference.Field;
import dev.cdccodec.inference.Placement;
import dev.cdccodec.inference.Table;
import dev.cdccodec.inference.Transaction;
import dev.cdccodec.spi.KeyReader.KeyField;
import dev.cdccodec.spi.Rows;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The rows of one table, from records whose keys have one shape. */
final class TableRows implements Rows {
    final Table table;
    final List<KeyField> key;

    private final TableId id;
    private final RecordChanges changes;
    private final Transaction transaction;
    private final Field[] keyFields;
    private final Field[] metadataFields;

    /** The columns for which the key's field beats the value's. */
    private final Set<String> keyWins = new HashSet<>(0);

    private boolean lacksAddedColumns;

    TableRows(RecordChanges changes, TableId id, Table table, List<KeyField> key) {
        this.changes = changes;
        this.transaction = changes.transaction;
        this.id = id;
        this.table = table;
        this.key = key;
        keyFields = new Field[key.size()];
        KeyColumns keys = changes.keys;
        for (int i = 0; keys != null && i < keyFields.length; i++) {
            String name = notMetadata(keys.side().columnName(key.get(i).name()));
            keyFields[i] = table.field(name, keys.side().declaration(key.get(i).declaration()), Placement.FIRST);
            if (keys.duplicates() == DuplicateFields.PREFER_KEY) {
                keyWins.add(name);
            }
        }
        List<String> metadata = changes.metadata.names();
        metadataFields = new Field[metadata.size()];
        for (int i = 0; i < metadataFields.length; i++) {
            metadataFields[i] = table.field(metadata.get(i), changes.metadata.declaration(i), Placement.LAST);
            metadataFields[i].declare();
        }
    }

    @Override
    public TableId table() {
        return id;
    }

    @Override
    public Field field(String name, Declaration declaration) {
        String column = notMetadata(changes.valueSide.columnName(name));
        return keyWins.contains(column)
                ? transaction.ignoredField()
                : table.field(column, changes.valueSide.declaration(declaration), Placement.MIDDLE);
    }

    @Override
    public Field metadata(String name) {
        int index = changes.metadata.names().indexOf(name);
        return index < 0 ? transaction.ignoredField() : metadataFields[index];
    }

    @Override
    public void start() {
        transaction.startRow(table);
        lacksAddedColumns = changes.addsColumns;
    }

    @Override
    public void start(Row base) {
        transaction.startRow(table, base);
        lacksAddedColumns = false;
    }

    @Override
    public Row end() {
        if (lacksAddedColumns) {
            addColumns(changes.record());
        }
        return transaction.endRow(table);
    }

    @Override
    public void insert(Row after, long sourceMillis) {
        transaction.insert(table, after, sourceMillis);
    }

    @Override
    public void update(@Nullable Row before, Row after, long sourceMillis) {
        transaction.update(table, before, after, sourceMillis);
    }

    @Override
    public void delete(Row before, long sourceMillis) {
        transaction.delete(table, before, sourceMillis);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TableRows that && table.equals(that.table) && key.equals(that.key);
    }

    @Override
    public int hashCode() {
        return table.hashCode();
    }

    private void addColumns(RawRecord record) {
        if (changes.keys != null) {
            changes.keys.write(key, keyFields);
        }
        for (int i = 0; i < metadataFields.length; i++) {
            changes.metadata.write(i, record, metadataFields[i]);
        }
    }

    private String notMetadata(String column) {
        if (changes.metadata.names().contains(column)) {
            throw new DecodeException(
                    "a field would share the column " + Column.quote(column) + " with " + DecodeOptions.METADATA
                            + "; set " + DecodeOptions.VALUE_PREFIX + " or " + DecodeOptions.KEY_PREFIX);
        }
        return column;
    }
}
