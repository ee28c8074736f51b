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
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A row in the layout of {@link Cells}. */
public sealed class PackedRow implements Row permits SparseRow {
    private final Schema schema;
    final int columns;
    final byte[] data;
    final @Nullable Object @Nullable [] objects;
    private final TextDemand demand;

    PackedRow(Schema schema, int columns, byte[] data, @Nullable Object @Nullable [] objects, TextDemand demand) {
        this.schema = schema;
        this.columns = columns;
        this.data = data;
        this.objects = objects;
        this.demand = demand;
    }

    @Override
    public Schema schema() {
        return schema;
    }

    @Override
    public boolean hasValue(int column) {
        return tag(column) > Cells.UNAVAILABLE;
    }

    @Override
    public boolean isNull(int column) {
        return tag(column) <= Cells.NULL;
    }

    @Override
    public boolean isUnavailable(int column) {
        return tag(column) == Cells.UNAVAILABLE;
    }

    @Override
    public boolean getBoolean(int column) {
        return slot(column, Cells.BOOLEAN, "a BOOLEAN") != 0;
    }

    @Override
    public long getLong(int column) {
        return slot(column, Cells.INTEGER, "an integer");
    }

    @Override
    public float getFloat(int column) {
        return Float.intBitsToFloat((int) slot(column, Cells.FLOAT, "a FLOAT"));
    }

    @Override
    public double getDouble(int column) {
        return Double.longBitsToDouble(slot(column, Cells.DOUBLE, "a DOUBLE"));
    }

    @Override
    public BigDecimal getDecimal(int column) {
        return isCompactDecimal(column)
                ? BigDecimal.valueOf(slot(column), tag(column) - Cells.DECIMAL)
                : object(column, BigDecimal.class, "a DECIMAL");
    }

    @Override
    public boolean isCompactDecimal(int column) {
        return tag(column) >= Cells.DECIMAL && tag(column) < Cells.STRING;
    }

    @Override
    public long getUnscaledLong(int column) {
        if (!isCompactDecimal(column)) {
            throw isNot(column, "a compact DECIMAL");
        }
        return slot(column);
    }

    @Override
    public String getString(int column) {
        if (tag(column) == Cells.STRING) {
            return string(column);
        }
        boolean ascii = tag(column) == Cells.ASCII;
        long slot = ascii ? slot(column) : slot(column, Cells.UTF8, "text");
        demand.noteString(column);
        return Utf8.toString(data, Cells.offset(slot), Cells.length(slot), ascii);
    }

    @Override
    public byte[] getBytes(int column) {
        long slot = bytesSlot(column);
        return tag(column) == Cells.STRING
                ? string(column).getBytes(UTF_8)
                : Arrays.copyOfRange(data, Cells.offset(slot), Cells.offset(slot) + Cells.length(slot));
    }

    @Override
    public int getByteLength(int column) {
        return Cells.length(bytesSlot(column));
    }

    @Override
    @SuppressWarnings("deprecation") // For ASCII, this method is exact and allocates nothing.
    public int copyBytes(int column, byte[] target, int offset) {
        long slot = bytesSlot(column);
        if (tag(column) != Cells.STRING) {
            System.arraycopy(data, Cells.offset(slot), target, offset, Cells.length(slot));
        } else if (string(column).length() == Cells.length(slot)) {
            string(column).getBytes(0, Cells.length(slot), target, offset);
        } else {
            System.arraycopy(getBytes(column), 0, target, offset, Cells.length(slot));
        }
        return Cells.length(slot);
    }

    @Override
    public long getEpochDay(int column) {
        return slot(column, Cells.DATE, "a DATE");
    }

    @Override
    public long getNanoOfDay(int column) {
        return slot(column, Cells.TIME, "a TIME");
    }

    @Override
    public long getEpochSecond(int column) {
        return tag(column) == Cells.TIMESTAMP
                ? Cells.epochSecond(slot(column))
                : object(column, Instant.class, "a timestamp").getEpochSecond();
    }

    @Override
    @SuppressWarnings("JavaInstantGetSecondsGetNano") // The seconds have their own getter.
    public int getNano(int column) {
        return tag(column) == Cells.TIMESTAMP
                ? Cells.nano(slot(column))
                : object(column, Instant.class, "a timestamp").getNano();
    }

    @Override
    public @Nullable Object get(int column) {
        if (!hasValue(column)) {
            return isNull(column) ? null : UNAVAILABLE;
        }
        DataType type = schema.type(column);
        return switch (type.kind()) {
            case BOOLEAN -> getBoolean(column);
            case TINYINT -> (byte) getLong(column);
            case SMALLINT -> (short) getLong(column);
            case INT -> (int) getLong(column);
            case BIGINT -> getLong(column);
            case FLOAT -> getFloat(column);
            case DOUBLE -> getDouble(column);
            case DECIMAL -> getDecimal(column);
            case CHAR, VARCHAR, STRING -> getString(column);
            case BINARY, VARBINARY, BYTES -> getBytes(column);
            case DATE -> LocalDate.ofEpochDay(getEpochDay(column));
            case TIME -> LocalTime.ofNanoOfDay(getNanoOfDay(column));
            case TIMESTAMP -> LocalDateTime.ofEpochSecond(getEpochSecond(column), getNano(column), ZoneOffset.UTC);
            case TIMESTAMP_LTZ -> Instant.ofEpochSecond(getEpochSecond(column), getNano(column));
            // Converting copies the value, and with it any byte arrays inside.
            default -> Values.convert(object(column, Object.class, "a nested value"), type);
        };
    }

    @Override
    public boolean sameCell(int column, Row other) {
        PackedRow that = (PackedRow) other;
        byte tag = tag(column);
        if (tag <= Cells.NULL) {
            return that.isNull(column);
        }
        if (tag >= Cells.STRING) {
            return that.tag(column) >= Cells.STRING && sameBytes(column, that);
        }
        return tag == that.tag(column)
                && switch (tag) {
                    case Cells.UNAVAILABLE -> true;
                    case Cells.OBJECT ->
                        sameObject(
                                object(column, Object.class, "a value"), that.object(column, Object.class, "a value"));
                    default -> slot(column) == that.slot(column);
                };
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof PackedRow that) || !schema.equals(that.schema)) {
            return false;
        }
        for (int i = 0; i < columns; i++) {
            if (!sameCell(i, that)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    @Override
    public String toString() {
        StringJoiner cells = new StringJoiner(", ", "{", "}");
        for (int i = 0; i < columns; i++) {
            Object cell = get(i);
            cells.add(schema.columns().get(i).name() + "=" + (hasValue(i) && cell != null ? Values.text(cell) : cell));
        }
        return cells.toString();
    }

    /** Where the slot of a column that has a value is in {@link #data}. */
    int slotOffset(int column) {
        return Cells.slotOffset(columns, column);
    }

    /** This row with a slot for each column. */
    PackedRow withEverySlot() {
        return this;
    }

    final long slot(int column) {
        return Words.get(data, slotOffset(column));
    }

    final byte tag(int column) {
        if (column >= columns) {
            throw new IndexOutOfBoundsException(column);
        }
        return data[column];
    }

    private long slot(int column, byte tag, String wanted) {
        if (tag(column) != tag) {
            throw isNot(column, wanted);
        }
        return slot(column);
    }

    private long bytesSlot(int column) {
        if (tag(column) < Cells.STRING) {
            throw isNot(column, "text or binary");
        } else if (tag(column) == Cells.STRING) {
            demand.noteBytes(column);
        }
        return slot(column);
    }

    private <T> T object(int column, Class<T> type, String wanted) {
        if (tag(column) != Cells.OBJECT || objects == null || !type.isInstance(objects[column])) {
            throw isNot(column, wanted);
        }
        return type.cast(objects[column]);
    }

    /** Lists and maps may hold byte arrays, which have no equality of their own. */
    private static boolean sameObject(Object one, Object other) {
        return one.equals(other)
                || ((one instanceof List || one instanceof Map)
                        && Values.text(one).equals(Values.text(other)));
    }

    private String string(int column) {
        return (String) Objects.requireNonNull(Objects.requireNonNull(objects)[column]);
    }

    private boolean sameBytes(int column, PackedRow that) {
        if (tag(column) == Cells.STRING || that.tag(column) == Cells.STRING) {
            return that.tag(column) != Cells.BYTES
                    && tag(column) != Cells.BYTES
                    && getString(column).equals(that.getString(column));
        }
        long slot = slot(column);
        long thatSlot = that.slot(column);
        int from = Cells.offset(slot);
        int thatFrom = Cells.offset(thatSlot);
        return Arrays.equals(
                data, from, from + Cells.length(slot), that.data, thatFrom, thatFrom + Cells.length(thatSlot));
    }

    private IllegalStateException isNot(int column, String wanted) {
        String found = hasValue(column) ? "" : isNull(column) ? " null," : " unavailable,";
        return new IllegalStateException(schema.columns().get(column) + " is" + found + " not " + wanted);
    }
}
