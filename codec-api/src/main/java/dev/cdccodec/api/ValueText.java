package dev.cdccodec.api;

import dev.cdccodec.api.internal.ShortestDecimal;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Spells values for STRING columns, the same on every JDK. */
final class ValueText {
    /** Past this scale a decimal keeps its exponent, so that a short number never expands enormously. */
    private static final int MOST_PLAIN_SCALE = 1000;

    private ValueText() {}

    static String of(Object value, TimestampFormat timestamps) {
        if (value instanceof BigDecimal decimal) {
            return Math.abs((long) decimal.scale()) <= MOST_PLAIN_SCALE ? decimal.toPlainString() : decimal.toString();
        } else if (value instanceof Double number && number != 0 && Double.isFinite(number)) {
            return floating(ShortestDecimal.of(number.doubleValue()));
        } else if (value instanceof Float number && number != 0 && Float.isFinite(number)) {
            return floating(ShortestDecimal.of(number.floatValue()));
        } else if (value instanceof byte[] bytes) {
            return Base64.getEncoder().encodeToString(bytes);
        } else if (value instanceof LocalTime time) {
            return DateTimeFormatter.ISO_LOCAL_TIME.format(time);
        } else if (value instanceof LocalDateTime wall) {
            return wall.toLocalDate().toString() + timestamps.separator() + of(wall.toLocalTime(), timestamps);
        } else if (value instanceof Instant instant) {
            return of(LocalDateTime.ofInstant(instant, ZoneOffset.UTC), timestamps) + "Z";
        } else if (value instanceof List || value instanceof Map) {
            StringBuilder json = new StringBuilder();
            appendJson(json, value, timestamps);
            return json.toString();
        }
        return value.toString();
    }

    private static String floating(BigDecimal shortest) {
        int wholeDigits = shortest.precision() - shortest.scale();
        return wholeDigits > -6 && wholeDigits <= 21 ? shortest.toPlainString() : shortest.toString();
    }

    private static void appendJson(StringBuilder json, @Nullable Object value, TimestampFormat timestamps) {
        if (value instanceof List<?> elements) {
            json.append('[');
            for (Object element : elements) {
                appendJson(json, element, timestamps);
                json.append(',');
            }
            json.setLength(json.length() - (elements.isEmpty() ? 0 : 1));
            json.append(']');
        } else if (value instanceof Map<?, ?> members) {
            json.append('{');
            for (Map.Entry<?, ?> member : members.entrySet()) {
                appendQuoted(json, member.getKey() == null ? "null" : of(member.getKey(), timestamps));
                appendJson(json.append(':'), member.getValue(), timestamps);
                json.append(',');
            }
            json.setLength(json.length() - (members.isEmpty() ? 0 : 1));
            json.append('}');
        } else if (value == null) {
            json.append("null");
        } else if (value instanceof Boolean || isJsonNumber(value)) {
            json.append(of(value, timestamps));
        } else {
            appendQuoted(json, of(value, timestamps));
        }
    }

    private static boolean isJsonNumber(Object value) {
        boolean floating = value instanceof Double || value instanceof Float;
        return value instanceof Number number && (!floating || Double.isFinite(number.doubleValue()));
    }

    private static void appendQuoted(StringBuilder json, String text) {
        json.append('"');
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            int escape = "\"\\\b\f\n\r\t".indexOf(c);
            if (escape >= 0) {
                json.append('\\').append("\"\\bfnrt".charAt(escape));
            } else if (c < ' ') {
                json.append("\\u").append(HexFormat.of().withUpperCase().toHexDigits(c));
            } else {
                json.append(c);
            }
        }
        json.append('"');
    }
}
