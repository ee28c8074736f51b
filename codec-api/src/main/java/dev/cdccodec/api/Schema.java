package dev.cdccodec.api;

import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A table's columns and primary key. Immutable. Every column outside the primary key is nullable. */
public final class Schema implements Serializable {
    private static final long serialVersionUID = 1;

    private final List<Column> columns;
    private final List<String> primaryKey;
    private final DataType[] types;
    private final Map<String, Integer> positions;

    private Schema(List<Column> columns, List<String> primaryKey) {
        this.columns = List.copyOf(columns);
        this.primaryKey = List.copyOf(primaryKey);
        this.types = new DataType[columns.size()];
        this.positions = new HashMap<>(2 * types.length);
        for (int i = 0; i < types.length; i++) {
            Column column = this.columns.get(i);
            types[i] = column.type();
            if (positions.put(column.name(), i) != null) {
                throw new IllegalArgumentException("two columns are named " + Column.quote(column.name()));
            }
        }
        if (!positions.keySet().containsAll(primaryKey)
                || Set.copyOf(primaryKey).size() < primaryKey.size()) {
            throw new IllegalArgumentException("the primary key " + primaryKey + " must name distinct columns");
        }
    }

    /**
     * A schema of these columns.
     *
     * @param primaryKey column names in the key's order; empty for a table without a key
     * @throws IllegalArgumentException if two columns share a name, or the key names something else
     */
    public static Schema of(List<Column> columns, List<String> primaryKey) {
        return new Schema(columns, primaryKey);
    }

    /** The columns, in order. */
    public List<Column> columns() {
        return columns;
    }

    /** The names of the primary key's columns, in the key's order; empty if there is no key. */
    public List<String> primaryKey() {
        return primaryKey;
    }

    /** The number of columns. */
    public int size() {
        return types.length;
    }

    /** The type of the column at a position, counted from 0. */
    public DataType type(int column) {
        return types[column];
    }

    /** The position of the column with this exact name, or -1. */
    public int indexOf(String name) {
        return positions.getOrDefault(name, -1);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Schema that && columns.equals(that.columns) && primaryKey.equals(that.primaryKey);
    }

    @Override
    public int hashCode() {
        return 31 * columns.hashCode() + primaryKey.hashCode();
    }

    @Override
    public String toString() {
        return primaryKey.isEmpty() ? columns.toString() : columns + " key " + primaryKey;
    }
}
