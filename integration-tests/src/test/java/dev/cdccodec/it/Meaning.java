package dev.cdccodec.it;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.io.NumberOutput;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.cdccodec.api.Row;
import dev.cdccodec.it.feed.Literal;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Judges whether a cell, however it is typed and spelled, has a value. Only Jackson and the JDK take part. */
final class Meaning {
    static final ObjectMapper JACKSON = new ObjectMapper().enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);

    private static final List<Function<String, Object>> MOMENTS = List.of(
            text -> LocalDate.parse(text).atStartOfDay(),
            LocalTime::parse,
            LocalDateTime::parse,
            text -> OffsetDateTime.parse(text).toInstant());

    private Meaning() {}

    /**
     * Whether the cell has the value. A {@code Float} or {@code Double} stands for a source's binary number, and any
     * other number for exactly itself. MySQL's zero date may be null.
     */
    static boolean isKept(Object value, Object cell) {
        if (cell == null && value instanceof String text) {
            return text.startsWith("0000-00-00");
        } else if (value == null || cell == null || value == Row.UNAVAILABLE || cell == Row.UNAVAILABLE) {
            return value == cell;
        } else if (value instanceof Map || value instanceof List) {
            return isNestedKept(value, cell instanceof String json ? parse(json) : cell);
        } else if (value instanceof Float single) {
            return single.equals(Float.valueOf(digits(cell)));
        } else if (value instanceof Double number) {
            return number.equals(Double.valueOf(digits(cell)));
        } else if (value instanceof Number || value instanceof Literal) {
            return new BigDecimal(digits(value)).compareTo(new BigDecimal(digits(cell))) == 0;
        } else if (value instanceof Boolean) {
            return digits(value).equals(digits(cell)) || isKept(new BigDecimal(digits(value)), cell);
        }
        String text = text(value);
        // Under a declared type, text may spell a number or a boolean.
        boolean spelled = cell instanceof Number || cell instanceof Boolean;
        return text.equals(text(cell))
                || (spelled && isKept(new BigDecimal(digits(text)), cell))
                || moment(text).equals(moment(text(cell)));
    }

    static Object parse(String json) {
        try {
            return JACKSON.readValue(json, Object.class);
        } catch (JsonProcessingException fault) {
            throw new AssertionError(json, fault);
        }
    }

    /** The date, time or timestamp that the text spells, or else the text. */
    static Object moment(String text) {
        for (Function<String, Object> parser : MOMENTS) {
            try {
                return parser.apply(text.replaceFirst("(?<=\\d) (?=\\d)", "T"));
            } catch (DateTimeException ofAnotherKind) {
                // The next parser may know it.
            }
        }
        return text;
    }

    private static boolean isNestedKept(Object value, Object cell) {
        if (value instanceof List<?> values && cell instanceof List<?> cells) {
            return values.size() == cells.size()
                    && IntStream.range(0, values.size()).allMatch(i -> isKept(values.get(i), cells.get(i)));
        }
        return value instanceof Map<?, ?> values
                && cell instanceof Map<?, ?> cells
                && values.keySet().stream().allMatch(name -> isKept(values.get(name), cells.get(name)))
                && cells.keySet().stream().allMatch(name -> values.containsKey(name) || cells.get(name) == null);
    }

    private static String digits(Object value) {
        if (value instanceof Double number) {
            return NumberOutput.toString(number.doubleValue(), true);
        } else if (value instanceof Float single) {
            return NumberOutput.toString(single.floatValue(), true);
        }
        String text = value instanceof Literal number ? number.text() : value.toString();
        return text.equals("true") ? "1" : text.equals("false") ? "0" : text;
    }

    private static String text(Object value) {
        return value instanceof byte[] bytes ? Base64.getEncoder().encodeToString(bytes) : value.toString();
    }
}
