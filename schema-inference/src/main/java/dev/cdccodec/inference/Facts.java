package dev.cdccodec.inference;

import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * All that a column's values and declarations say about its type. Immutable.
 *
 * <p>{@link #join} is commutative, associative and idempotent, which makes inference order-free; and {@link #type} only
 * widens as facts are joined. A change to either must keep both true. Snapshots store the bits below.
 */
final class Facts {
    /** A boolean that no message declared. Unlike a {@link #FLAG}, it is not a number. */
    static final int BOOLEAN = 1;

    /** A declared boolean, such as MySQL's {@code tinyint(1)}, which may turn out to be an integer. */
    static final int FLAG = 1 << 1;

    // Each width includes the bits of the narrower ones.
    static final int INT8 = 1 << 2;
    static final int INT16 = INT8 | (1 << 3);
    static final int INT32 = INT16 | (1 << 4);
    static final int INT64 = INT32 | (1 << 5);

    static final int FLOAT = 1 << 6;
    static final int DOUBLE = 1 << 7;
    static final int DECIMAL = 1 << 8;

    /** An integer beyond 2^53, which a double would round. */
    static final int BEYOND_DOUBLE = 1 << 9;

    /** NaN or an infinity, which no DECIMAL holds. */
    static final int NOT_FINITE = 1 << 10;

    static final int CHAR = 1 << 11;
    static final int VARCHAR = 1 << 12;
    static final int BINARY = 1 << 13;
    static final int VARBINARY = 1 << 14;
    static final int DATE = 1 << 15;
    static final int TIME = 1 << 16;
    static final int TIMESTAMP = 1 << 17;
    static final int INSTANT = 1 << 18;

    /** A date or time that was recognised in an undeclared string. */
    static final int GUESSED = 1 << 19;

    static final int ARRAY = 1 << 20;
    static final int MAP = 1 << 21;
    static final int ROW = 1 << 22;

    private static final int NUMBERS = FLAG | INT64 | FLOAT | DOUBLE | DECIMAL | BEYOND_DOUBLE | NOT_FINITE;

    /** Kinds that share a type other than STRING. */
    private static final int[] FAMILIES = {
        BOOLEAN | FLAG,
        NUMBERS,
        CHAR | VARCHAR,
        BINARY | VARBINARY,
        DATE | TIMESTAMP | GUESSED,
        TIME | GUESSED,
        INSTANT | GUESSED,
        ARRAY,
        MAP,
        ROW
    };

    /** Digit counts stop here: they are past any DECIMAL, so more would tell nothing new. */
    static final int TOO_MANY_DIGITS = DataType.MAX_DECIMAL_DIGITS + 1;

    static final Facts NONE = new Facts(0, 0, 0, 0, Map.of());

    /** STRING, which holds anything. */
    static final Facts ANYTHING = new Facts(VARCHAR, 0, 0, Integer.MAX_VALUE, Map.of());

    final int kinds;

    /** The most digits before a number's point. */
    final int whole;

    /** The most digits after a number's point. */
    final int scale;

    /** The greatest length of text or binary, or the most fraction digits of a time. */
    final int size;

    /** The facts of a nested type's {@link DataType#fields}. */
    final Map<String, Facts> parts;

    private Facts(int kinds, int whole, int scale, int size, Map<String, Facts> parts) {
        this.kinds = kinds;
        this.whole = whole;
        this.scale = scale;
        this.size = size;
        this.parts = parts;
    }

    /** Facts in their one normal form, without what can no longer affect the type. */
    static Facts of(int kinds, int whole, int scale, int size, Map<String, Facts> parts) {
        if (!isOneFamily(kinds) || ((kinds & VARCHAR) != 0 && size == Integer.MAX_VALUE)) {
            return ANYTHING;
        }
        boolean floating = (kinds & (FLOAT | DOUBLE)) != 0;
        if ((kinds & DECIMAL) != 0 || (floating && (kinds & BEYOND_DOUBLE) != 0)) {
            boolean fits = (kinds & NOT_FINITE) == 0 && (long) whole + scale < TOO_MANY_DIGITS;
            return fits ? new Facts(DECIMAL, whole, scale, 0, parts) : ANYTHING;
        }
        return new Facts(kinds, Math.min(whole, TOO_MANY_DIGITS), Math.min(scale, TOO_MANY_DIGITS), size, parts);
    }

    static Facts number(int kinds, int whole, int scale) {
        return of(kinds, whole, scale, 0, Map.of());
    }

    static Facts sized(int kinds, int size) {
        return of(kinds, 0, 0, size, Map.of());
    }

    static Facts nested(int kind, Map<String, Facts> parts) {
        return of(kind, 0, 0, 0, parts);
    }

    /** The least facts whose type is this one. */
    static Facts of(DataType type) {
        return switch (type.kind()) {
            case NULL -> NONE;
            case BOOLEAN -> number(FLAG, 1, 0);
            case TINYINT -> number(INT8, 3, 0);
            case SMALLINT -> number(INT16, 5, 0);
            case INT -> number(INT32, 10, 0);
            case BIGINT -> number(INT64, 19, 0);
            case FLOAT -> number(FLOAT, 0, 0);
            case DOUBLE -> number(DOUBLE, 0, 0);
            case DECIMAL -> number(DECIMAL, type.precision() - type.scale(), type.scale());
            case CHAR -> sized(CHAR, type.length());
            case VARCHAR, STRING -> sized(VARCHAR, type.length());
            case BINARY -> sized(BINARY, type.length());
            case VARBINARY, BYTES -> sized(VARBINARY, type.length());
            case DATE -> sized(DATE, 0);
            case TIME -> sized(TIME, type.precision());
            case TIMESTAMP -> sized(TIMESTAMP, type.precision());
            case TIMESTAMP_LTZ -> sized(INSTANT, type.precision());
            case ARRAY -> nested(ARRAY, partsOf(type));
            case MAP -> nested(MAP, partsOf(type));
            case ROW -> nested(ROW, partsOf(type));
        };
    }

    Facts join(Facts other) {
        if (other.kinds == 0 || kinds == 0) {
            return kinds == 0 ? other : this;
        }
        Map<String, Facts> joined = parts;
        if (!other.parts.isEmpty()) {
            joined = new LinkedHashMap<>(parts);
            for (Map.Entry<String, Facts> part : other.parts.entrySet()) {
                joined.merge(part.getKey(), part.getValue(), Facts::join);
            }
        }
        return of(
                kinds | other.kinds,
                Math.max(whole, other.whole),
                Math.max(scale, other.scale),
                Math.max(size, other.size),
                joined);
    }

    /** Whether the other facts tell nothing new. */
    boolean covers(Facts other) {
        return join(other).equals(this);
    }

    boolean has(int kind) {
        return (kinds & kind) == kind;
    }

    /**
     * Whether values and declarations could have given these facts, as a damaged snapshot's may not.
     *
     * @throws IllegalArgumentException if they make no type at all
     */
    boolean isPossible() {
        DataType type = type();
        Facts least = of(type);
        boolean numeric = (kinds & NUMBERS & ~FLAG) != 0;
        int width = kinds & INT64;
        return size == least.size
                && parts.keySet().equals(least.parts.keySet())
                && (numeric || (scale == 0 && whole == (has(FLAG) ? 1 : 0)))
                && (width == 0 || width == INT8 || width == INT16 || width == INT32 || width == INT64)
                && (type.kind() == DataType.Kind.DOUBLE || type.kind() == DataType.Kind.BOOLEAN || has(least.kinds));
    }

    DataType type() {
        if (kinds == 0) {
            return DataType.NULL;
        } else if ((kinds & (NUMBERS & ~FLAG)) != 0) {
            return numberType();
        } else if ((kinds & (BOOLEAN | FLAG)) != 0) {
            return DataType.BOOLEAN;
        } else if ((kinds & (CHAR | VARCHAR)) != 0) {
            return has(VARCHAR) ? DataType.varchar(size) : DataType.fixedChar(size);
        } else if ((kinds & (BINARY | VARBINARY)) != 0) {
            return has(VARBINARY) ? DataType.varbinary(size) : DataType.binary(size);
        } else if ((kinds & (ARRAY | MAP | ROW)) != 0) {
            return nestedType();
        } else if (has(TIMESTAMP)) {
            return DataType.timestamp(size);
        }
        return has(INSTANT) ? DataType.timestampLtz(size) : has(TIME) ? DataType.time(size) : DataType.DATE;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Facts that
                && kinds == that.kinds
                && whole == that.whole
                && scale == that.scale
                && size == that.size
                && parts.equals(that.parts);
    }

    @Override
    public int hashCode() {
        return Objects.hash(kinds, whole, scale, size, parts);
    }

    private DataType numberType() {
        if (has(DECIMAL)) {
            return DataType.decimal(Math.max(whole + scale, 1), scale);
        } else if (has(DOUBLE) || has(FLOAT)) {
            return kinds == FLOAT || kinds == (FLOAT | NOT_FINITE) ? DataType.FLOAT : DataType.DOUBLE;
        } else if (has(INT32)) {
            return has(INT64) ? DataType.BIGINT : DataType.INT;
        }
        return has(INT16) ? DataType.SMALLINT : DataType.TINYINT;
    }

    private DataType nestedType() {
        if (has(ARRAY)) {
            return DataType.array(partType("element"));
        } else if (has(MAP)) {
            return DataType.map(partType("key"), partType("value"));
        }
        List<Column> fields = new ArrayList<>();
        parts.forEach((name, part) -> fields.add(new Column(name, part.type())));
        return DataType.row(fields);
    }

    private DataType partType(String name) {
        return parts.getOrDefault(name, NONE).type();
    }

    private static Map<String, Facts> partsOf(DataType type) {
        Map<String, Facts> parts = new LinkedHashMap<>();
        for (Column field : type.fields()) {
            parts.put(field.name(), of(field.type()));
        }
        return parts;
    }

    private static boolean isOneFamily(int kinds) {
        for (int family : FAMILIES) {
            if ((kinds & ~family) == 0) {
                return true;
            }
        }
        return false;
    }
}
