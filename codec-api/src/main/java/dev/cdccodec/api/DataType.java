package dev.cdccodec.api;

import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A column's type. Immutable; {@link #toString()} spells it as Flink SQL does. */
public final class DataType implements Serializable {
    private static final long serialVersionUID = 1;

    /** The most digits that a DECIMAL holds. */
    public static final int MAX_DECIMAL_DIGITS = 38;

    /** A type without its parameters. */
    public enum Kind {
        /** The type of a column that has only been null. */
        NULL,
        BOOLEAN,
        TINYINT,
        SMALLINT,
        INT,
        BIGINT,
        FLOAT,
        DOUBLE,
        DECIMAL,
        CHAR,
        VARCHAR,
        STRING,
        BINARY,
        VARBINARY,
        BYTES,
        DATE,
        TIME,
        TIMESTAMP,
        TIMESTAMP_LTZ,
        ARRAY,
        MAP,
        ROW;

        /** Whether this is TINYINT, SMALLINT, INT or BIGINT. */
        public boolean isInteger() {
            return this == TINYINT || this == SMALLINT || this == INT || this == BIGINT;
        }

        /** Whether this is an integer kind, FLOAT, DOUBLE or DECIMAL. */
        public boolean isNumber() {
            return isInteger() || this == FLOAT || this == DOUBLE || this == DECIMAL;
        }

        /** Whether this is CHAR, VARCHAR or STRING. */
        public boolean isText() {
            return this == CHAR || this == VARCHAR || this == STRING;
        }

        /** Whether this is BINARY, VARBINARY or BYTES. */
        public boolean isBinary() {
            return this == BINARY || this == VARBINARY || this == BYTES;
        }

        /** Whether this is DATE, TIME, TIMESTAMP or TIMESTAMP_LTZ. */
        public boolean isTemporal() {
            return this == DATE || this == TIME || this == TIMESTAMP || this == TIMESTAMP_LTZ;
        }

        /** Whether this is ARRAY, MAP or ROW. */
        public boolean isNested() {
            return this == ARRAY || this == MAP || this == ROW;
        }
    }

    public static final DataType NULL = sized(Kind.NULL, 0);
    public static final DataType BOOLEAN = sized(Kind.BOOLEAN, 0);
    public static final DataType TINYINT = sized(Kind.TINYINT, 0);
    public static final DataType SMALLINT = sized(Kind.SMALLINT, 0);
    public static final DataType INT = sized(Kind.INT, 0);
    public static final DataType BIGINT = sized(Kind.BIGINT, 0);
    public static final DataType FLOAT = sized(Kind.FLOAT, 0);
    public static final DataType DOUBLE = sized(Kind.DOUBLE, 0);
    public static final DataType STRING = sized(Kind.STRING, Integer.MAX_VALUE);
    public static final DataType BYTES = sized(Kind.BYTES, Integer.MAX_VALUE);
    public static final DataType DATE = sized(Kind.DATE, 0);

    private final Kind kind;
    private final int size;
    private final int scale;
    private final List<Column> fields;

    private DataType(Kind kind, int size, int scale, List<Column> fields) {
        this.kind = kind;
        this.size = size;
        this.scale = scale;
        this.fields = fields;
    }

    /** DECIMAL with 1 to 38 digits, of which {@code scale} follow the point. */
    public static DataType decimal(int precision, int scale) {
        within("DECIMAL precision", precision, 1, MAX_DECIMAL_DIGITS);
        return new DataType(Kind.DECIMAL, precision, within("DECIMAL scale", scale, 0, precision), List.of());
    }

    /** CHAR of at most {@code length} code points. Values are not padded. */
    public static DataType fixedChar(int length) {
        return bounded(Kind.CHAR, length);
    }

    /** VARCHAR of at most {@code length} code points; the largest length is STRING. */
    public static DataType varchar(int length) {
        return length == Integer.MAX_VALUE ? STRING : bounded(Kind.VARCHAR, length);
    }

    /** BINARY of at most {@code length} bytes. */
    public static DataType binary(int length) {
        return bounded(Kind.BINARY, length);
    }

    /** VARBINARY of at most {@code length} bytes; the largest length is BYTES. */
    public static DataType varbinary(int length) {
        return length == Integer.MAX_VALUE ? BYTES : bounded(Kind.VARBINARY, length);
    }

    /** A time of day with 0 to 9 fraction digits. */
    public static DataType time(int precision) {
        return fractional(Kind.TIME, precision);
    }

    /** A wall-clock date and time with 0 to 9 fraction digits. */
    public static DataType timestamp(int precision) {
        return fractional(Kind.TIMESTAMP, precision);
    }

    /** An instant with 0 to 9 fraction digits. */
    public static DataType timestampLtz(int precision) {
        return fractional(Kind.TIMESTAMP_LTZ, precision);
    }

    /** A list of nullable elements. */
    public static DataType array(DataType element) {
        return new DataType(Kind.ARRAY, 0, 0, List.of(new Column("element", element)));
    }

    /** A map with nullable values. */
    public static DataType map(DataType key, DataType value) {
        return new DataType(Kind.MAP, 0, 0, List.of(new Column("key", key), new Column("value", value)));
    }

    /** A structure of nullable fields with distinct names. */
    public static DataType row(List<Column> fields) {
        return new DataType(Kind.ROW, 0, 0, Schema.of(fields, List.of()).columns());
    }

    /** This type without its parameters. */
    public Kind kind() {
        return kind;
    }

    /** A DECIMAL's digits, or the fraction digits of a time or timestamp; otherwise 0. */
    public int precision() {
        return kind.isText() || kind.isBinary() ? 0 : size;
    }

    /** A DECIMAL's digits after the point; otherwise 0. */
    public int scale() {
        return scale;
    }

    /** The most code points or bytes of a text or binary type, {@link Integer#MAX_VALUE} if unbounded; otherwise 0. */
    public int length() {
        return kind.isText() || kind.isBinary() ? size : 0;
    }

    /** What a nested type is made of: an ARRAY's element, a MAP's key and value, or a ROW's fields. */
    public List<Column> fields() {
        return fields;
    }

    /** The type of an ARRAY's elements. */
    public DataType elementType() {
        return part(Kind.ARRAY, 0);
    }

    /** The type of a MAP's keys. */
    public DataType keyType() {
        return part(Kind.MAP, 0);
    }

    /** The type of a MAP's values. */
    public DataType valueType() {
        return part(Kind.MAP, 1);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DataType that
                && kind == that.kind
                && size == that.size
                && scale == that.scale
                && fields.equals(that.fields);
    }

    @Override
    public int hashCode() {
        return Objects.hash(kind, size, scale, fields);
    }

    @Override
    public String toString() {
        return switch (kind) {
            case DECIMAL -> "DECIMAL(" + size + ", " + scale + ")";
            case CHAR, VARCHAR, BINARY, VARBINARY, TIME, TIMESTAMP, TIMESTAMP_LTZ -> kind + "(" + size + ")";
            case ARRAY -> "ARRAY<" + elementType() + ">";
            case MAP -> "MAP<" + keyType() + ", " + valueType() + ">";
            case ROW -> fields.stream().map(Column::toString).collect(Collectors.joining(", ", "ROW<", ">"));
            default -> kind.name();
        };
    }

    private DataType part(Kind owner, int index) {
        if (kind != owner) {
            throw new IllegalStateException(this + " is not " + owner);
        }
        return fields.get(index).type();
    }

    private static DataType sized(Kind kind, int size) {
        return new DataType(kind, size, 0, List.of());
    }

    private static DataType bounded(Kind kind, int length) {
        return sized(kind, within("length", length, 1, Integer.MAX_VALUE));
    }

    private static DataType fractional(Kind kind, int precision) {
        return sized(kind, within("fraction digits", precision, 0, 9));
    }

    private static int within(String what, int value, int least, int most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(what + " must be from " + least + " to " + most + ", not " + value);
        }
        return value;
    }
}
