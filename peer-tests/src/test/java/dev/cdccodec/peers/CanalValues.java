package dev.cdccodec.peers;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.cdccodec.api.DataType;
import dev.cdccodec.api.Values;
import java.math.BigDecimal;
import java.sql.Types;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** Values as Canal spells them and as its adapters read them, written here with the JDK's own formatters. */
final class CanalValues {
    private CanalValues() {}

    static String mysqlType(DataType type) {
        return switch (type.kind()) {
            case BOOLEAN -> "bit(1)";
            case STRING -> "longtext";
            case BYTES -> "longblob";
            case TIMESTAMP -> "datetime(" + type.precision() + ")";
            case TIMESTAMP_LTZ -> "timestamp(" + type.precision() + ")";
            case ARRAY, MAP, ROW -> "json";
            default -> type.toString().toLowerCase(Locale.ROOT).replace(" ", "");
        };
    }

    static int sqlType(DataType type) {
        return switch (type.kind()) {
            case BOOLEAN -> Types.BIT;
            case TINYINT -> Types.TINYINT;
            case SMALLINT -> Types.SMALLINT;
            case INT -> Types.INTEGER;
            case BIGINT -> Types.BIGINT;
            case FLOAT -> Types.REAL;
            case DOUBLE -> Types.DOUBLE;
            case DECIMAL -> Types.DECIMAL;
            case CHAR -> Types.CHAR;
            case VARCHAR, ARRAY, MAP, ROW -> Types.VARCHAR;
            case NULL, STRING -> Types.CLOB;
            case BINARY, VARBINARY, BYTES -> Types.BLOB;
            case DATE -> Types.DATE;
            case TIME -> Types.TIME;
            case TIMESTAMP, TIMESTAMP_LTZ -> Types.TIMESTAMP;
        };
    }

    static String text(Object value, DataType type) {
        if (value == null) {
            return null;
        }
        String clock = "HH:mm:ss" + (type.precision() == 0 ? "" : "." + "S".repeat(Math.min(type.precision(), 9)));
        DateTimeFormatter timestamp = DateTimeFormatter.ofPattern("uuuu-MM-dd " + clock, Locale.ROOT);
        return switch (type.kind()) {
            case BOOLEAN -> (Boolean) value ? "1" : "0";
            case DECIMAL -> ((BigDecimal) value).toPlainString();
            case BINARY, VARBINARY, BYTES -> new String((byte[]) value, ISO_8859_1);
            case TIME -> DateTimeFormatter.ofPattern(clock, Locale.ROOT).format((LocalTime) value);
            case TIMESTAMP -> timestamp.format((LocalDateTime) value);
            case TIMESTAMP_LTZ -> timestamp.withZone(ZoneOffset.UTC).format((Instant) value);
            case ARRAY, MAP, ROW -> Values.text(value);
            default -> value.toString();
        };
    }

    /** Goes by the message's types alone. */
    static Object parse(String text, int sqlType, String mysqlType) {
        if (text == null) {
            return null;
        }
        return switch (sqlType) {
            case Types.BIT -> Byte.parseByte(text) != 0;
            case Types.TINYINT -> Byte.valueOf(text);
            case Types.SMALLINT -> Short.valueOf(text);
            case Types.INTEGER -> Integer.valueOf(text);
            case Types.BIGINT -> Long.valueOf(text);
            case Types.REAL -> Float.valueOf(text);
            case Types.DOUBLE -> Double.valueOf(text);
            case Types.DECIMAL -> new BigDecimal(text);
            case Types.BLOB -> text.getBytes(ISO_8859_1);
            case Types.DATE -> LocalDate.parse(text);
            case Types.TIME -> LocalTime.parse(text);
            case Types.TIMESTAMP -> {
                LocalDateTime wall = LocalDateTime.parse(text.replace(' ', 'T'));
                yield mysqlType.startsWith("timestamp") ? wall.toInstant(ZoneOffset.UTC) : wall;
            }
            default -> text;
        };
    }
}
