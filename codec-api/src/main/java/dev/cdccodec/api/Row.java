package dev.cdccodec.api;

import dev.cdccodec.api.internal.Marker;
import dev.cdccodec.api.internal.PackedRow;
import dev.cdccodec.api.internal.RowBuffer;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * One image of a row. It is immutable, owns its memory, and may be kept and shared between threads.
 *
 * <p>A cell is a value, null, or {@linkplain #isUnavailable unavailable}. Columns are counted from 0. The typed getters
 * throw {@link IllegalStateException} if the cell has no value or one of another type.
 */
public sealed interface Row permits PackedRow {
    /** What {@link #get} gives for an unavailable cell, and what {@link #of} takes to make one. */
    Object UNAVAILABLE = Marker.UNAVAILABLE;

    /**
     * A row with one value for each column, converted as {@link Values#convert} does.
     *
     * @throws IllegalArgumentException if the count is wrong, or a column cannot hold its value exactly
     */
    static Row of(Schema schema, @Nullable Object... values) {
        if (values.length != schema.size()) {
            throw new IllegalArgumentException(values.length + " values for " + schema.size() + " columns");
        }
        RowBuffer buffer = new RowBuffer();
        buffer.start(values.length);
        for (int i = 0; i < values.length; i++) {
            try {
                buffer.set(i, values[i], schema.type(i));
            } catch (IllegalArgumentException misfit) {
                throw new IllegalArgumentException(
                        "column " + Column.quote(schema.columns().get(i).name()) + ": " + misfit.getMessage(), misfit);
            }
        }
        return buffer.toRow(schema);
    }

    /** The columns of this row. */
    Schema schema();

    /** Whether the cell is neither null nor unavailable, so that its type's getter may be called. */
    boolean hasValue(int column);

    /** Whether the cell is SQL NULL. An unavailable cell is not. */
    boolean isNull(int column);

    /** Whether the source left the value out because it did not change: the old value stands. */
    boolean isUnavailable(int column);

    /** A BOOLEAN. */
    boolean getBoolean(int column);

    /** A TINYINT, SMALLINT, INT or BIGINT. */
    long getLong(int column);

    /** A FLOAT. */
    float getFloat(int column);

    /** A DOUBLE. */
    double getDouble(int column);

    /** A DECIMAL, at its column's scale. */
    BigDecimal getDecimal(int column);

    /** Whether the cell is a DECIMAL that {@link #getUnscaledLong} can give, as all of up to 18 digits are. */
    boolean isCompactDecimal(int column);

    /** A compact DECIMAL times ten to the power of its column's scale. */
    long getUnscaledLong(int column);

    /** A CHAR, VARCHAR or STRING. A call may build a new string; {@link #copyBytes} builds none. */
    String getString(int column);

    /** A copy of a binary cell, or of a text cell as UTF-8. */
    byte[] getBytes(int column);

    /** The length of what {@link #getBytes} gives. */
    int getByteLength(int column);

    /** Copies what {@link #getBytes} gives into {@code target} at {@code offset}, and returns its length. */
    int copyBytes(int column, byte[] target, int offset);

    /** A DATE, as days since 1970-01-01. */
    long getEpochDay(int column);

    /** A TIME, as nanoseconds since midnight. */
    long getNanoOfDay(int column);

    /** The whole seconds since 1970 UTC of a TIMESTAMP_LTZ, or of a TIMESTAMP whose wall clock is read as UTC. */
    long getEpochSecond(int column);

    /** The nanoseconds, 0 to 999,999,999, that follow {@link #getEpochSecond}. */
    int getNano(int column);

    /** Any cell: null, {@link #UNAVAILABLE}, or an object of the class that {@link Values} lists for its type. */
    @Nullable
    Object get(int column);

    /**
     * The cell of the column with this name, as {@link #get(int)} gives it.
     *
     * @throws IllegalArgumentException if there is no such column
     */
    default @Nullable Object get(String name) {
        int column = schema().indexOf(name);
        if (column < 0) {
            throw new IllegalArgumentException("no column is named " + Column.quote(name));
        }
        return get(column);
    }

    /** Whether this row and another of the same schema have the same cell in a column. Builds no object for most. */
    boolean sameCell(int column, Row other);

    /**
     * This row under a later schema of its table, with every value kept. Columns are matched by name; new ones are
     * null.
     *
     * @throws IllegalArgumentException if the schema lacks one of this row's columns or cannot hold its value
     */
    default Row convertTo(Schema later) {
        if (later.equals(schema())) {
            return this;
        }
        @Nullable Object[] values = new Object[later.size()];
        for (int i = 0; i < schema().size(); i++) {
            String name = schema().columns().get(i).name();
            if (later.indexOf(name) < 0) {
                throw new IllegalArgumentException("the schema lacks column " + Column.quote(name));
            }
            values[later.indexOf(name)] = get(i);
        }
        return of(later, values);
    }
}
