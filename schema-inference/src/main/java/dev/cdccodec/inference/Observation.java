package dev.cdccodec.inference;

import dev.cdccodec.api.DataType;
import dev.cdccodec.api.Values;
import dev.cdccodec.api.internal.ShortestDecimal;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The facts that one value brings. They depend on the value and its declaration alone, never on what came before. */
final class Observation {
    static final long LARGEST_EXACT_DOUBLE = 1L << 53;

    /** Every undeclared number counts as a BIGINT too, which gives an inferred DECIMAL its 19 whole digits. */
    static final Facts UNDECLARED_NUMBER = Facts.of(DataType.BIGINT);

    private Observation() {}

    /**
     * The facts of a value that {@link Coercion} gave.
     *
     * @param holder the type that is meant to hold the value, or NULL if there is none
     */
    static Facts of(@Nullable Object value, DataType holder, Declaration declaration) {
        Facts declared = Facts.of(holder);
        if (value == null || declared.equals(Facts.ANYTHING)) {
            return declared;
        }
        if (holder.kind().isText()) {
            String text = Values.text(value);
            return text.codePointCount(0, text.length()) <= holder.length() ? declared : Facts.ANYTHING;
        }
        if (value instanceof Number number) {
            return (holder.kind() == DataType.Kind.NULL ? UNDECLARED_NUMBER : declared)
                    .join(ofNumber(number, holder, declaration));
        }
        return declared.join(ofOther(value, holder, declaration));
    }

    /** The facts that true and false bring. */
    static Facts ofBoolean(Declaration declaration) {
        return declaration.type() == null ? Facts.sized(Facts.BOOLEAN, 0) : Facts.of(DataType.BOOLEAN);
    }

    private static Facts ofNumber(Number number, DataType holder, Declaration declaration) {
        if (number instanceof Long integer) {
            return holder.kind() == DataType.Kind.DECIMAL
                    ? digits(Facts.DECIMAL, BigDecimal.valueOf(integer))
                    : ofInteger(integer);
        } else if (number instanceof BigDecimal decimal) {
            // The zeros of 12.50 show the scale that an unsized source column has.
            boolean showsScale = declaration.sizedByValues && holder.equals(declaration.type());
            return digits(Facts.DECIMAL, showsScale ? decimal : decimal.stripTrailingZeros());
        } else if (number instanceof Double value) {
            return Double.isFinite(value)
                    ? digits(Facts.DOUBLE, ShortestDecimal.of(value.doubleValue()))
                    : Facts.number(Facts.DOUBLE | Facts.NOT_FINITE, 0, 0);
        } else if (number instanceof Float value) {
            return Float.isFinite(value)
                    ? digits(Facts.FLOAT, ShortestDecimal.of(value.floatValue()))
                    : Facts.number(Facts.FLOAT | Facts.NOT_FINITE, 0, 0);
        }
        return Facts.ANYTHING;
    }

    private static Facts ofInteger(long value) {
        if (value == (int) value) {
            return Facts.of(
                    value == (byte) value
                            ? DataType.TINYINT
                            : value == (short) value ? DataType.SMALLINT : DataType.INT);
        }
        boolean exact = value >= -LARGEST_EXACT_DOUBLE && value <= LARGEST_EXACT_DOUBLE;
        return exact ? UNDECLARED_NUMBER : UNDECLARED_NUMBER.join(Facts.number(Facts.BEYOND_DOUBLE, 0, 0));
    }

    private static Facts digits(int kind, BigDecimal number) {
        int whole = number.signum() == 0 ? 0 : Math.max(number.precision() - number.scale(), 0);
        return Facts.number(kind, whole, Math.max(number.scale(), 0));
    }

    private static Facts ofOther(Object value, DataType holder, Declaration declaration) {
        if (value instanceof Boolean) {
            return ofBoolean(declaration);
        } else if (value instanceof byte[] bytes) {
            boolean fits = holder.kind().isBinary() && bytes.length <= holder.length();
            return fits ? Facts.NONE : Facts.of(DataType.BYTES);
        } else if (value instanceof LocalDate) {
            return Facts.sized(Facts.DATE, 0);
        } else if (value instanceof LocalTime time) {
            return ofTime(Facts.TIME, time, holder);
        } else if (value instanceof LocalDateTime wall) {
            return ofTime(Facts.TIMESTAMP, wall, holder);
        } else if (value instanceof Instant instant) {
            return ofTime(Facts.INSTANT, instant, holder);
        } else if (value instanceof List<?> elements && holder.kind() == DataType.Kind.ARRAY) {
            return Facts.nested(Facts.ARRAY, Map.of("element", ofAll(elements, holder.elementType(), declaration)));
        } else if (value instanceof Map<?, ?> entries && holder.kind() == DataType.Kind.MAP) {
            return Facts.nested(
                    Facts.MAP,
                    Map.of(
                            "key", ofAll(entries.keySet(), holder.keyType(), declaration),
                            "value", ofAll(entries.values(), holder.valueType(), declaration)));
        } else if (value instanceof Map<?, ?> fields && holder.kind() == DataType.Kind.ROW) {
            return ofRow(fields, holder, declaration);
        }
        return Facts.ANYTHING;
    }

    private static Facts ofTime(int kind, TemporalAccessor time, DataType holder) {
        int digits = 9;
        for (int nano = time.get(ChronoField.NANO_OF_SECOND); digits > 0 && nano % 10 == 0; nano /= 10) {
            digits--;
        }
        boolean fits = holder.kind().isTemporal() && digits <= holder.precision();
        return Facts.sized(kind, fits ? 0 : (digits + 2) / 3 * 3);
    }

    private static Facts ofAll(Collection<?> values, DataType holder, Declaration declaration) {
        Facts facts = Facts.NONE;
        for (Object value : values) {
            facts = facts.join(of(value, holder, declaration));
        }
        return facts;
    }

    private static Facts ofRow(Map<?, ?> fields, DataType holder, Declaration declaration) {
        Map<String, DataType> types = Coercion.fieldTypes(holder);
        Map<String, Facts> parts = new LinkedHashMap<>();
        for (Map.Entry<?, ?> field : fields.entrySet()) {
            // A member that the type lacks makes the whole value text, so that no row type grows without bound.
            if (!(field.getKey() instanceof String name) || !types.containsKey(name)) {
                return Facts.ANYTHING;
            }
            parts.put(name, of(field.getValue(), types.get(name), declaration));
        }
        return Facts.nested(Facts.ROW, parts);
    }
}
