package dev.cdccodec.api;

import dev.cdccodec.api.internal.ShortestDecimal;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Cell values as Java objects, and the conversions between types that lose nothing.
 *
 * <p>The classes are {@code Boolean}; {@code Byte}, {@code Short}, {@code Integer} and {@code Long} for the integers;
 * {@code Float}, {@code Double} and {@code BigDecimal}; {@code String}; {@code byte[]}; {@code LocalDate},
 * {@code LocalTime}, {@code LocalDateTime}, and {@code Instant} for TIMESTAMP_LTZ; {@code List} for ARRAY; and
 * {@code Map} for MAP, and for ROW with the field names as keys. A float or double stands for its shortest spelling.
 */
public final class Values {
    private Values() {}

    /**
     * The same value in the class of another type. Nested values are copied.
     *
     * @throws IllegalArgumentException if the type cannot hold the value exactly
     */
    public static Object convert(Object value, DataType type) {
        Object converted;
        try {
            converted = exactly(value, type);
        } catch (ArithmeticException inexact) {
            converted = null;
        }
        if (converted == null) {
            throw new IllegalArgumentException(
                    type + " cannot hold this " + value.getClass().getSimpleName());
        }
        return converted;
    }

    /**
     * What a value becomes in a STRING column: plain digits for a decimal, Base64 for bytes, SQL's spelling for dates
     * and times (an instant in UTC, with {@code Z}), and compact JSON for a list or map.
     */
    public static String text(Object value) {
        return text(value, TimestampFormat.SQL);
    }

    /** As {@link #text(Object)}, with a choice of how timestamps are spelled. */
    public static String text(Object value, TimestampFormat timestamps) {
        return value instanceof String text ? text : ValueText.of(value, timestamps);
    }

    private static @Nullable Object exactly(Object value, DataType type) {
        return switch (type.kind()) {
            case NULL -> null;
            case BOOLEAN -> value instanceof Boolean ? value : null;
            case TINYINT -> decimal(value).byteValueExact();
            case SMALLINT -> decimal(value).shortValueExact();
            case INT -> decimal(value).intValueExact();
            case BIGINT -> decimal(value).longValueExact();
            case FLOAT -> value instanceof Float ? value : toFloat(value);
            case DOUBLE -> value instanceof Double ? value : toDouble(value);
            case DECIMAL -> toDecimal(decimal(value), type);
            case CHAR, VARCHAR, STRING -> toText(text(value), type.length());
            case BINARY, VARBINARY, BYTES ->
                value instanceof byte[] bytes && bytes.length <= type.length() ? bytes.clone() : null;
            case DATE -> value instanceof LocalDate ? value : null;
            case TIME -> value instanceof LocalTime time && holdsFraction(type, time) ? value : null;
            case TIMESTAMP ->
                value instanceof LocalDate date
                        ? date.atStartOfDay()
                        : value instanceof LocalDateTime wall && holdsFraction(type, wall) ? value : null;
            case TIMESTAMP_LTZ -> value instanceof Instant at && hasDate(at) && holdsFraction(type, at) ? value : null;
            case ARRAY -> value instanceof List<?> list ? toArray(list, type) : null;
            case MAP -> value instanceof Map<?, ?> map ? toMap(map, type) : null;
            case ROW -> value instanceof Map<?, ?> map ? toRow(map, type) : null;
        };
    }

    private static BigDecimal decimal(Object value) {
        if (value instanceof BigDecimal decimal) {
            return decimal;
        } else if (value instanceof Long
                || value instanceof Integer
                || value instanceof Short
                || value instanceof Byte) {
            return BigDecimal.valueOf(((Number) value).longValue());
        } else if (value instanceof BigInteger integer) {
            return new BigDecimal(integer);
        } else if (value instanceof Double number && Double.isFinite(number)) {
            return ShortestDecimal.of(number.doubleValue());
        } else if (value instanceof Float number && Float.isFinite(number)) {
            return ShortestDecimal.of(number.floatValue());
        } else if (value instanceof Boolean flag) {
            return flag ? BigDecimal.ONE : BigDecimal.ZERO;
        }
        throw new ArithmeticException("not a finite number");
    }

    private static @Nullable Float toFloat(Object value) {
        if (value instanceof Double number && (number == 0 || !Double.isFinite(number))) {
            return number.floatValue();
        }
        BigDecimal exact = decimal(value);
        Float nearest = Float.valueOf(exact.toString());
        return decimal(nearest).compareTo(exact) == 0 ? nearest : null;
    }

    private static @Nullable Double toDouble(Object value) {
        if (value instanceof Float number && (number == 0 || !Float.isFinite(number))) {
            return number.doubleValue();
        }
        BigDecimal exact = decimal(value);
        Double nearest = Double.valueOf(exact.toString());
        return decimal(nearest).compareTo(exact) == 0 ? nearest : null;
    }

    private static @Nullable BigDecimal toDecimal(BigDecimal value, DataType type) {
        if (value.signum() == 0) {
            return BigDecimal.valueOf(0, type.scale());
        }
        // Checked before rescaling, which a huge exponent would make endless.
        long wholeDigits = (long) value.precision() - value.scale();
        boolean inRange = wholeDigits <= type.precision() - type.scale() && wholeDigits > -type.scale();
        return inRange ? value.setScale(type.scale()) : null;
    }

    private static @Nullable String toText(String text, int length) {
        int codePoints = 0;
        for (int i = 0; i < text.length(); codePoints++) {
            int codePoint = text.codePointAt(i);
            if (codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE) {
                throw new IllegalArgumentException("text with an unpaired surrogate is not Unicode");
            }
            i += Character.charCount(codePoint);
        }
        return codePoints <= length ? text : null;
    }

    /** Instants reach a year further than dates do, and those could not be spelled. */
    private static boolean hasDate(Instant at) {
        return !at.isBefore(LocalDateTime.MIN.toInstant(ZoneOffset.UTC))
                && !at.isAfter(LocalDateTime.MAX.toInstant(ZoneOffset.UTC));
    }

    private static boolean holdsFraction(DataType type, TemporalAccessor time) {
        return time.get(ChronoField.NANO_OF_SECOND) % (int) Math.pow(10, 9 - type.precision()) == 0;
    }

    private static List<?> toArray(List<?> elements, DataType type) {
        List<@Nullable Object> copy = new ArrayList<>(elements.size());
        for (Object element : elements) {
            copy.add(nullable(element, type.elementType()));
        }
        return Collections.unmodifiableList(copy);
    }

    private static @Nullable Map<?, ?> toMap(Map<?, ?> entries, DataType type) {
        Map<@Nullable Object, @Nullable Object> copy = new LinkedHashMap<>();
        entries.forEach((key, value) -> copy.put(nullable(key, type.keyType()), nullable(value, type.valueType())));
        return copy.size() == entries.size() ? Collections.unmodifiableMap(copy) : null;
    }

    private static @Nullable Map<?, ?> toRow(Map<?, ?> fields, DataType type) {
        Map<String, @Nullable Object> copy = new LinkedHashMap<>();
        for (Column field : type.fields()) {
            copy.put(field.name(), nullable(fields.get(field.name()), field.type()));
        }
        return copy.keySet().containsAll(fields.keySet()) ? Collections.unmodifiableMap(copy) : null;
    }

    private static @Nullable Object nullable(@Nullable Object value, DataType type) {
        return value == null ? null : convert(value, type);
    }
}
