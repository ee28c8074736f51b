package dev.cdccodec.inference;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import dev.cdccodec.api.DataType.Kind;
import dev.cdccodec.api.internal.NumberScanner;
import dev.cdccodec.api.internal.ShortestDecimal;
import dev.cdccodec.api.internal.Words;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads a value as the type that was declared for it, where that loses nothing: "12" as an INT, 0.1 as a FLOAT. What
 * cannot be read so is left as it is, and will widen its column. Numbers come out as {@code Long}, {@code Float},
 * {@code Double} or {@code BigDecimal}, unless only text can hold them.
 */
final class Coercion {
    private static final String ZERO_TIMESTAMP = "0000-00-00 00:00:00.000000000";

    private final ZoneId zone;
    private final boolean sourceTypes;
    private final NumberScanner numbers = new NumberScanner();
    private final TemporalScanner temporals = new TemporalScanner();

    /** Takes {@code sourceTypes} if the types are the source's own, and not the user's. */
    Coercion(ZoneId zone, boolean sourceTypes) {
        this.zone = zone;
        this.sourceTypes = sourceTypes;
    }

    /** The value as {@code type}, or by its own nature if that is NULL. Null for null and for MySQL's zero date. */
    @Nullable
    Object read(@Nullable Object value, DataType type) {
        Kind kind = type.kind();
        if (value == null || kind.isText()) {
            return value;
        } else if (value instanceof String text) {
            return fromText(text, kind);
        } else if (value instanceof Number number) {
            return fromNumber(number, kind);
        } else if (value instanceof List<?> elements && kind == Kind.ARRAY) {
            List<@Nullable Object> read = new ArrayList<>(elements.size());
            elements.forEach(element -> read.add(read(element, type.elementType())));
            return read;
        } else if (value instanceof Map<?, ?> entries && (kind == Kind.MAP || kind == Kind.ROW)) {
            return fromMap(entries, type);
        }
        return fromTemporal(value, kind);
    }

    /** The date, time or timestamp that the text spells, or else the text. */
    Object guess(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        return temporals.scan(Words.withPadding(bytes), 0) == bytes.length ? temporals.toObject() : text;
    }

    static Map<String, DataType> fieldTypes(DataType row) {
        Map<String, DataType> types = new HashMap<>();
        for (Column field : row.fields()) {
            types.put(field.name(), field.type());
        }
        return types;
    }

    /** Whether it is MySQL's zero date, alone or at a midnight with any digits of a second. */
    private static boolean isZeroDate(String text) {
        int length = text.length();
        return (length == 10 || length == 19 || length > 20) && ZERO_TIMESTAMP.startsWith(text.replace('T', ' '));
    }

    private @Nullable Object fromText(String text, Kind kind) {
        if (kind.isTemporal()) {
            return kind != Kind.TIME && isZeroDate(text) ? null : fromTemporal(guess(text), kind);
        } else if (kind.isBinary()) {
            return fromBase64(text);
        } else if (kind == Kind.BOOLEAN && (text.equals("true") || text.equals("false"))) {
            return Boolean.valueOf(text);
        } else if (kind != Kind.BOOLEAN && !kind.isNumber()) {
            return text;
        }
        boolean floating = kind == Kind.FLOAT || kind == Kind.DOUBLE;
        if (floating && (text.equals("NaN") || text.equals("Infinity") || text.equals("-Infinity"))) {
            return fromNumber(Double.valueOf(text), kind);
        }
        byte[] bytes = text.getBytes(UTF_8);
        NumberText number = new NumberText(text);
        // In an integer column, "12e3" and "-0" are more likely codes than numbers.
        boolean plain = numbers.scan(Words.withPadding(bytes), 0) == bytes.length
                && (floating || kind == Kind.DECIMAL || (number.isIntegral() && !text.equals("-0")));
        return plain ? fromNumber(number, kind) : text;
    }

    private static Object fromBase64(String text) {
        try {
            byte[] bytes = Base64.getDecoder().decode(text);
            return Base64.getEncoder().encodeToString(bytes).equals(text) ? bytes : text;
        } catch (IllegalArgumentException notBase64) {
            return text;
        }
    }

    private Object fromTemporal(Object value, Kind kind) {
        if (value instanceof OffsetDateTime offset) {
            return offset.toInstant();
        } else if (value instanceof ZonedDateTime zoned) {
            return zoned.toInstant();
        } else if (value instanceof LocalDateTime wall && kind == Kind.TIMESTAMP_LTZ) {
            // A wall clock that the zone skipped is no instant.
            return zone.getRules().getValidOffsets(wall).isEmpty()
                    ? wall
                    : wall.atZone(zone).toInstant();
        }
        return value;
    }

    private Map<?, ?> fromMap(Map<?, ?> entries, DataType type) {
        Map<@Nullable Object, @Nullable Object> read = new LinkedHashMap<>();
        if (type.kind() == Kind.ROW) {
            Map<String, DataType> types = fieldTypes(type);
            entries.forEach((name, value) -> read.put(name, read(value, types.getOrDefault(name, DataType.NULL))));
        } else {
            entries.forEach((key, value) -> read.put(read(key, type.keyType()), read(value, type.valueType())));
        }
        // Keys that are spelled apart must stay apart.
        return read.size() == entries.size() ? read : entries;
    }

    private Object fromNumber(Number number, Kind kind) {
        if (number instanceof Double || number instanceof Float) {
            return fromFloating(number, kind);
        }
        NumberText text = number instanceof NumberText own ? own : new NumberText(number.toString());
        BigDecimal exact = number instanceof BigDecimal decimal ? decimal : text.exact();
        if (exact == null || NumberText.isExtreme(exact)) {
            return text;
        }
        if (kind == Kind.FLOAT && spells(exact, text.floatValue())) {
            return text.floatValue();
        } else if ((kind == Kind.FLOAT || kind == Kind.DOUBLE) && spells(exact, text.doubleValue())) {
            return text.doubleValue();
        } else if (kind == Kind.DECIMAL) {
            return exact;
        }
        boolean wantsInteger = kind.isInteger() || kind == Kind.BOOLEAN;
        if (number instanceof BigDecimal && !wantsInteger) {
            return exact;
        }
        // An exponent is multiplied out only if a DECIMAL could hold the result; thousands of digits take very long.
        boolean small = exact.signum() == 0 || exact.precision() - exact.scale() <= DataType.MAX_DECIMAL_DIGITS;
        if (text.isIntegral()
                || (wantsInteger && small && exact.stripTrailingZeros().scale() <= 0)) {
            return fromInteger(exact.toBigInteger(), kind);
        }
        double nearest = text.doubleValue();
        return Double.isFinite(nearest) && ShortestDecimal.of(nearest).compareTo(exact) == 0 ? (Object) nearest : exact;
    }

    private Object fromFloating(Number number, Kind kind) {
        double value = number.doubleValue();
        if (!Double.isFinite(value)) {
            return kind == Kind.FLOAT ? (Object) number.floatValue() : number;
        }
        boolean asIs = kind == Kind.NULL
                || (kind == Kind.DOUBLE && number instanceof Double)
                || (kind == Kind.FLOAT && number instanceof Float);
        return asIs ? number : fromNumber(shortest(number), kind);
    }

    private static Object fromInteger(BigInteger integer, Kind kind) {
        if (integer.bitLength() >= Long.SIZE) {
            return new BigDecimal(integer);
        }
        long value = integer.longValue();
        return kind == Kind.BOOLEAN && (value == 0 || value == 1) ? (Object) (value == 1) : (Object) value;
    }

    /**
     * Whether a decimal spells its nearest float or double. Only the shortest spelling does, unless the source's own
     * type is binary: then any will that is right to within its last digit, as older JVMs print more digits than
     * needed.
     */
    private boolean spells(BigDecimal decimal, Number nearest) {
        double value = nearest.doubleValue();
        if (!Double.isFinite(value) || value == 0) {
            return decimal.signum() == 0;
        } else if (!sourceTypes) {
            return shortest(nearest).compareTo(decimal) == 0;
        }
        BigDecimal digits = decimal.stripTrailingZeros();
        return digits.subtract(new BigDecimal(value)).abs().compareTo(digits.ulp()) < 0;
    }

    private static BigDecimal shortest(Number floating) {
        return floating instanceof Float single
                ? ShortestDecimal.of(single.floatValue())
                : ShortestDecimal.of(floating.doubleValue());
    }
}
