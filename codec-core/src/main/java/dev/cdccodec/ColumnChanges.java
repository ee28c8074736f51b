package dev.cdccodec;

import dev.cdccodec.api.Column;
import dev.cdccodec.api.EncodeException;
import dev.cdccodec.api.Schema;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** What each change to a column makes of a schema. A change that does not apply is refused. */
final class ColumnChanges {
    private ColumnChanges() {}

    /** A repeated addition changes nothing, since a decoder announces it again when a record is retried. */
    static Schema add(Schema schema, Column column) {
        int position = schema.indexOf(column.name());
        if (position >= 0 && schema.type(position).equals(column.type())) {
            return schema;
        }
        requireAbsent(schema, column.name());
        List<Column> columns = new ArrayList<>(schema.columns());
        columns.add(column);
        return Schema.of(columns, schema.primaryKey());
    }

    static Schema alter(Schema schema, Column column) {
        List<Column> columns = new ArrayList<>(schema.columns());
        columns.set(position(schema, column.name()), column);
        return Schema.of(columns, schema.primaryKey());
    }

    static Schema rename(Schema schema, String from, String to) {
        int position = position(schema, from);
        requireAbsent(schema, to);
        List<Column> columns = new ArrayList<>(schema.columns());
        columns.set(position, WrittenSchema.named(columns.get(position), to));
        List<String> key = new ArrayList<>(schema.primaryKey());
        Collections.replaceAll(key, from, to);
        return Schema.of(columns, key);
    }

    static Schema drop(Schema schema, String name) {
        if (schema.primaryKey().contains(name)) {
            throw new EncodeException("column " + Column.quote(name) + " is in the primary key, so rows would lose"
                    + " their keys without it; announce the table anew with its new key");
        }
        List<Column> columns = new ArrayList<>(schema.columns());
        columns.remove(position(schema, name));
        return Schema.of(columns, schema.primaryKey());
    }

    private static int position(Schema schema, String name) {
        int position = schema.indexOf(name);
        if (position < 0) {
            throw new EncodeException("a schema change names column " + Column.quote(name) + ", which it lacks");
        }
        return position;
    }

    private static void requireAbsent(Schema schema, String name) {
        if (schema.indexOf(name) >= 0) {
            throw new EncodeException("a schema change gives it a second column named " + Column.quote(name));
        }
    }
}
