package dev.cdccodec.api.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cdccodec.api.DataType;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.Values;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reusable space in which one row at a time is written. Only {@link #set} checks a value against its type. */
public final class RowBuffer {
    private static final int FIRST_CAPACITY = 256;

    /** Up to this many bytes are copied as two whole words, which is quicker than a call. */
    private static final int SHORT_COPY = 2 * Long.BYTES;

    /** From this length on, ASCII is kept as a {@link Cells#STRING}. */
    private static final int SHORTEST_STRING = 1024;

    /** A buffer that one huge row grew past this is let go. */
    private static final int KEPT_CAPACITY = 1 << 20;

    private byte[] data = new byte[FIRST_CAPACITY];
    private @Nullable Object @Nullable [] objects;
    private int columns;
    private int end;

    /** A bit for each column whose text is kept as a string. */
    private long strings;

    /** Starts a row whose cells are all null. */
    public void start(int columns) {
        start(columns, TextDemand.IGNORED);
    }

    /** The same for a row of a table, whose text is kept as that table's readers want it. */
    public void start(int columns, TextDemand demand) {
        this.columns = columns;
        strings = demand.strings(columns);
        objects = null;
        end = Cells.slotOffset(columns, columns);
        if (end > data.length) {
            data = new byte[2 * end];
        }
        // Two words clear the tags of most tables, for less than a loop takes to start.
        Words.set(data, 0, 0);
        Words.set(data, Long.BYTES, 0);
        if (columns > 2 * Long.BYTES) {
            Arrays.fill(data, 2 * Long.BYTES, columns, Cells.ABSENT);
        }
    }

    /** Makes the row that was just started a copy of another. */
    public void copy(Row base) {
        PackedRow row = ((PackedRow) base).withEverySlot();
        columns = row.columns;
        objects = row.objects == null ? null : row.objects.clone();
        end = 0;
        append(row.data.length);
        System.arraycopy(row.data, 0, data, 0, end);
    }

    /** Adds a column to the row in hand. Only {@link #isWritten(int)} means anything for that row afterwards. */
    public void insertColumn(int column) {
        append(1 + Long.BYTES);
        System.arraycopy(data, column, data, column + 1, columns - column);
        data[column] = Cells.ABSENT;
        columns++;
        objects = null;
    }

    /** The row as written so far. */
    public Row toRow(Schema schema) {
        return toRow(schema, TextDemand.IGNORED);
    }

    /** The same for a row of a table, which notes how its text is read. */
    public Row toRow(Schema schema, TextDemand demand) {
        Row sparse = columns < SparseRow.FEWEST_COLUMNS ? null : SparseRow.of(schema, columns, data, end, objects);
        if (sparse != null) {
            return sparse;
        }
        // An object that is filled straight after it is allocated needs none of the collector's write barriers.
        byte[] bytes = Arrays.copyOf(data, end);
        return new PackedRow(schema, columns, bytes, objects, demand);
    }

    /** Lets go of the space that a huge record needed. */
    public void trim() {
        if (data.length > KEPT_CAPACITY) {
            data = new byte[FIRST_CAPACITY];
            end = 0;
        }
    }

    /** The buffer itself, with at least {@code room} bytes free from {@link #spaceStart}. */
    public byte[] space(int room) {
        if (room > data.length - end) {
            data = Arrays.copyOf(data, Math.max(Math.addExact(end, room), data.length * 2));
        }
        return data;
    }

    public int spaceStart() {
        return end;
    }

    /** As {@link #setText}, for what was written in {@link #space}. */
    public void takeText(int column, int from, int to, boolean ascii) {
        if (keepsString(column, to - from, ascii)) {
            setString(column, data, from, to, ascii);
        } else {
            put(column, ascii ? Cells.ASCII : Cells.UTF8, ((long) from << 32) | (to - from));
            end = to;
        }
    }

    /** Whether anything, null included, was written to the cell. */
    public boolean isWritten(int column) {
        return data[column] != Cells.ABSENT;
    }

    /** Whether anything, null included, was written to the cell of a finished row. */
    public static boolean isWritten(Row row, int column) {
        return ((PackedRow) row).data[column] != Cells.ABSENT;
    }

    public void setNull(int column) {
        data[column] = Cells.NULL;
    }

    public void setBoolean(int column, boolean value) {
        put(column, Cells.BOOLEAN, value ? 1 : 0);
    }

    public void setLong(int column, long value) {
        put(column, Cells.INTEGER, value);
    }

    public void setFloat(int column, float value) {
        put(column, Cells.FLOAT, Float.floatToRawIntBits(value));
    }

    public void setDouble(int column, double value) {
        put(column, Cells.DOUBLE, Double.doubleToRawLongBits(value));
    }

    /** Takes a decimal times ten to the power of its column's scale. */
    public void setUnscaled(int column, long unscaled, int scale) {
        put(column, (byte) (Cells.DECIMAL + scale), unscaled);
    }

    /** Takes a decimal that has its column's scale. */
    public void setDecimal(int column, BigDecimal value) {
        if (value.unscaledValue().bitLength() < Long.SIZE) {
            setUnscaled(column, value.unscaledValue().longValue(), value.scale());
        } else {
            setObject(column, value);
        }
    }

    public void setDate(int column, long epochDay) {
        put(column, Cells.DATE, epochDay);
    }

    public void setTime(int column, long nanoOfDay) {
        put(column, Cells.TIME, nanoOfDay);
    }

    /** Takes a TIMESTAMP_LTZ, or a TIMESTAMP whose wall clock is read as UTC. */
    public void setTimestamp(int column, long epochSecond, int nano) {
        long shifted = epochSecond << Cells.NANO_BITS;
        if (shifted >> Cells.NANO_BITS == epochSecond) {
            put(column, Cells.TIMESTAMP, shifted | nano);
        } else {
            setObject(column, Instant.ofEpochSecond(epochSecond, nano));
        }
    }

    /** Takes valid UTF-8; {@code ascii} promises that no byte has its high bit set. */
    public void setText(int column, byte[] utf8, int from, int to, boolean ascii) {
        if (keepsString(column, to - from, ascii)) {
            setString(column, utf8, from, to, ascii);
        } else {
            putBytes(column, ascii ? Cells.ASCII : Cells.UTF8, utf8, from, to - from);
        }
    }

    public void setBytes(int column, byte[] bytes, int from, int to) {
        putBytes(column, Cells.BYTES, bytes, from, to - from);
    }

    /** Takes anything that {@link Values#convert} can make into the type, null, or {@link Row#UNAVAILABLE}. */
    public void set(int column, @Nullable Object value, DataType type) {
        if (value == null || value == Row.UNAVAILABLE) {
            data[column] = value == null ? Cells.NULL : Cells.UNAVAILABLE;
            return;
        }
        Object cell = Values.convert(value, type);
        switch (type.kind()) {
            case BOOLEAN -> setBoolean(column, (Boolean) cell);
            case TINYINT, SMALLINT, INT, BIGINT -> setLong(column, ((Number) cell).longValue());
            case FLOAT -> setFloat(column, (Float) cell);
            case DOUBLE -> setDouble(column, (Double) cell);
            case DECIMAL -> setDecimal(column, (BigDecimal) cell);
            case CHAR, VARCHAR, STRING -> {
                byte[] utf8 = ((String) cell).getBytes(UTF_8);
                setText(column, utf8, 0, utf8.length, utf8.length == ((String) cell).length());
            }
            case BINARY, VARBINARY, BYTES -> setBytes(column, (byte[]) cell, 0, ((byte[]) cell).length);
            case DATE -> setDate(column, ((LocalDate) cell).toEpochDay());
            case TIME -> setTime(column, ((LocalTime) cell).toNanoOfDay());
            case TIMESTAMP, TIMESTAMP_LTZ -> {
                Instant instant = cell instanceof LocalDateTime wall ? wall.toInstant(ZoneOffset.UTC) : (Instant) cell;
                setTimestamp(column, instant.getEpochSecond(), instant.getNano());
            }
            default -> setObject(column, cell);
        }
    }

    private void put(int column, byte tag, long slot) {
        byte[] bytes = data;
        bytes[column] = tag;
        Words.set(bytes, Cells.slotOffset(columns, column), slot);
    }

    private void putBytes(int column, byte tag, byte[] source, int from, int length) {
        byte[] bytes = space(length + SHORT_COPY);
        int offset = end;
        if (length <= SHORT_COPY && from <= source.length - SHORT_COPY) {
            Words.set(bytes, offset, Words.get(source, from));
            Words.set(bytes, offset + Long.BYTES, Words.get(source, from + Long.BYTES));
        } else {
            System.arraycopy(source, from, bytes, offset, length);
        }
        end = offset + length;
        put(column, tag, ((long) offset << 32) | length);
    }

    private boolean keepsString(int column, int length, boolean ascii) {
        return (strings & (1L << column)) != 0 || (ascii && length >= SHORTEST_STRING);
    }

    private void setString(int column, byte[] utf8, int from, int to, boolean ascii) {
        objects()[column] = Utf8.toString(utf8, from, to - from, ascii);
        put(column, Cells.STRING, to - from);
    }

    private void setObject(int column, Object value) {
        objects()[column] = value;
        data[column] = Cells.OBJECT;
    }

    private @Nullable Object[] objects() {
        if (objects == null) {
            objects = new Object[columns];
        }
        return objects;
    }

    /** Makes room for more bytes, and returns where they start. */
    private int append(int length) {
        space(length);
        end += length;
        return end - length;
    }
}
