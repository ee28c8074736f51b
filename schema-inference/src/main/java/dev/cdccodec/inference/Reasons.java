package dev.cdccodec.inference;

import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import dev.cdccodec.api.TableId;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The words of causes and errors. They name kinds of value, and never the values. */
final class Reasons {
    static final String ONLY_NULL = "only null";
    static final String FIXED = "a fixed type";
    static final String TOLD = "declared by the user";
    static final String KEY = "a date or time in a primary key, which stays text";
    static final String STATIC_NULL = "only null when the static schema was fixed";

    private Reasons() {}

    static String declared(Declaration declaration) {
        String source = declaration.sourceType();
        return "declared as " + (source == null ? String.valueOf(declaration.type()) : source);
    }

    static String joining(DataType one, DataType other) {
        return "holds both " + one + " and " + other;
    }

    static String misfit(Column column, boolean fixed, @Nullable Object value) {
        return "column " + column + " cannot hold " + describe(value)
                + (fixed
                        ? "; widen its type in the fixed-types option"
                        : "; declare a wider type in scan.value.initial-schemas.ddls, raise scan.max.pre.fetch.records,"
                                + " or set schema.inference.strategy=continuous");
    }

    static String otherKey(TableId table, List<String> known, List<String> found) {
        return "table " + table + " has the primary key " + key(known) + ", but this record's is " + key(found)
                + ", so a sink could merge or miss rows; declare a PRIMARY KEY in scan.value.initial-schemas.ddls:"
                + " the first if it still identifies each row, or else the second, with no saved state and a new"
                + " destination";
    }

    static String describe(@Nullable Object value) {
        if (value instanceof String text) {
            return "text of length " + text.codePointCount(0, text.length());
        } else if (value instanceof Number number) {
            return describeNumber(number);
        } else if (value instanceof Boolean) {
            return "a boolean";
        } else if (value instanceof byte[] bytes) {
            return bytes.length + " bytes of binary";
        } else if (value instanceof LocalDate) {
            return "a date";
        } else if (value instanceof LocalTime) {
            return "a time of day";
        } else if (value instanceof LocalDateTime) {
            return "a timestamp without a zone";
        } else if (value instanceof Instant) {
            return "a timestamp with a zone";
        } else if (value instanceof List
                || (value instanceof JsonText text && text.json().startsWith("["))) {
            return "an array";
        }
        return value instanceof Map || value instanceof JsonText ? "an object" : "a value of another kind";
    }

    private static String key(List<String> columns) {
        return columns.stream().map(Column::quote).collect(Collectors.joining(", ", "(", ")"));
    }

    private static String describeNumber(Number number) {
        if (number instanceof Long integer) {
            boolean large = integer > Observation.LARGEST_EXACT_DOUBLE || integer < -Observation.LARGEST_EXACT_DOUBLE;
            return large ? "an integer beyond 2^53" : "an integer";
        } else if (number instanceof BigDecimal decimal) {
            return "a number with " + Math.max(decimal.precision() - decimal.scale(), 0) + " whole and "
                    + Math.max(decimal.scale(), 0) + " fraction digits";
        } else if (number instanceof NumberText) {
            return "a number of more than 38 digits";
        }
        return Double.isFinite(number.doubleValue()) ? "a number with a fraction or exponent" : "NaN or an infinity";
    }
}
