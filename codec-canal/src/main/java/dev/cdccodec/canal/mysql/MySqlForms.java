package dev.cdccodec.canal.mysql;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cdccodec.api.DataType;
import dev.cdccodec.api.DecodeException;
import dev.cdccodec.inference.Declaration;
import dev.cdccodec.inference.ValueSink;
import dev.cdccodec.json.read.WireForm;
import java.time.DateTimeException;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.Arrays;

/**
 * How the values of each MySQL type are read from Canal's text, so that they equal those that Debezium gives. Most are
 * the plain spelling of their type, and need no more than its declaration.
 *
 * @param tinyint1AsBoolean whether {@code tinyint(1)} starts as BOOLEAN
 * @param timestampAsInstant whether {@code timestamp} is TIMESTAMP_LTZ
 * @param zone otherwise, the zone in which a {@code timestamp} that has an offset becomes a wall clock
 */
public record MySqlForms(boolean tinyint1AsBoolean, boolean timestampAsInstant, ZoneId zone) {
    /** The name for a column that has only been null. It holds no character, so a later type need not be text. */
    public static final String NO_TYPE_YET = "char(0)";

    private static final int LONGEST_BINARY = 255;
    private static final int WIDEST_BITS = 64;
    private static final byte[] JSON_FUNCTION = "JSON_".getBytes(US_ASCII);

    /** The form of a type's values. */
    public WireForm of(MySqlType type) {
        Declaration declaration = declaration(type);
        return switch (type.family()) {
            case BIT -> type.size(0, 1) > 1 ? CountForms.bits(declaration) : new WireForm(declaration);
            case ENUM -> CountForms.enumeration(declaration, type.labels());
            case SET -> CountForms.set(declaration, type.labels());
            case YEAR -> CountForms.year(declaration);
            case BINARY -> new Latin1Form(declaration, type.size(0, 0) <= LONGEST_BINARY ? type.size(0, 0) : 0);
            case VARBINARY, BLOB -> new Latin1Form(declaration, 0);
            case TEXT -> type.sizes().isEmpty() ? new WireForm(declaration) : Latin1Form.ofMistakenText(declaration);
            case JSON -> wholeJson(declaration);
            case TIMESTAMP -> timestampAsInstant ? new WireForm(declaration) : wallClock(declaration);
            default -> new WireForm(declaration);
        };
    }

    /** The type that a column of this MySQL type starts with. */
    public Declaration declaration(MySqlType type) {
        if (type.text().equals(NO_TYPE_YET)) {
            return Declaration.NONE_WITH_PLAIN_STRINGS;
        }
        if (type.family() != MySqlType.Family.DECIMAL) {
            return Declaration.of(dataType(type), type.text());
        }
        return type.sizes().isEmpty()
                ? Declaration.unsizedDecimal(type.text())
                : Declaration.decimal(type.size(0, 0), type.size(1, 0), type.text());
    }

    private DataType dataType(MySqlType type) {
        int size = type.size(0, 0);
        int fraction = Math.min(size, 9);
        return switch (type.family()) {
            case TINYINT ->
                type.unsigned()
                        ? DataType.SMALLINT
                        : size == 1 && tinyint1AsBoolean ? DataType.BOOLEAN : DataType.TINYINT;
            case SMALLINT -> type.unsigned() ? DataType.INT : DataType.SMALLINT;
            case MEDIUMINT, YEAR -> DataType.INT;
            case INT -> type.unsigned() ? DataType.BIGINT : DataType.INT;
            case BIGINT -> type.unsigned() ? DataType.decimal(20, 0) : DataType.BIGINT;
            // float(p) counts bits, and past a float's 24 it is a double.
            case FLOAT -> type.sizes().size() == 1 && size > 24 ? DataType.DOUBLE : DataType.FLOAT;
            case DOUBLE -> DataType.DOUBLE;
            // Without a width it starts as a flag, which widens to an integer if need be.
            case BIT -> size <= 1 ? DataType.BOOLEAN : DataType.binary((Math.min(size, WIDEST_BITS) + 7) / 8);
            case CHAR -> size == 0 ? DataType.STRING : DataType.fixedChar(size);
            case VARCHAR -> size == 0 ? DataType.STRING : DataType.varchar(size);
            case BINARY -> size == 0 ? DataType.BYTES : DataType.binary(size);
            case VARBINARY -> size == 0 ? DataType.BYTES : DataType.varbinary(size);
            case BLOB -> DataType.BYTES;
            case DATE -> DataType.DATE;
            case TIME -> DataType.time(fraction);
            case DATETIME -> DataType.timestamp(fraction);
            case TIMESTAMP -> timestampAsInstant ? DataType.timestampLtz(fraction) : DataType.timestamp(fraction);
            default -> DataType.STRING;
        };
    }

    /** With partial updates in the binlog, Canal sends an SQL expression in place of the document. */
    private static WireForm wholeJson(Declaration declaration) {
        return new WireForm(declaration, WireForm.Token.TEXT) {
            @Override
            public void text(byte[] utf8, int from, int to, boolean ascii, ValueSink out) {
                int end = Math.min(from + JSON_FUNCTION.length, to);
                if (Arrays.equals(utf8, from, end, JSON_FUNCTION, 0, JSON_FUNCTION.length)) {
                    throw new DecodeException(
                            "expected JSON, found a partial update of it; empty MySQL's binlog_row_value_options");
                }
                out.text(utf8, from, to, ascii);
            }
        };
    }

    /** Tencent's DTS writes a timestamp in UTC with {@code " +00:00"} after it, where Canal writes a wall clock. */
    private WireForm wallClock(Declaration declaration) {
        return new WireForm(declaration, WireForm.Token.OTHER_TEXT) {
            @Override
            public void text(byte[] utf8, int from, int to, boolean ascii, ValueSink out) {
                if (to - from >= 26 && utf8[to - 7] == ' ' && utf8[to - 3] == ':') {
                    out.value(inZone(new String(utf8, from, to - from, UTF_8)));
                } else {
                    out.text(utf8, from, to, ascii);
                }
            }
        };
    }

    private Object inZone(String text) {
        try {
            return OffsetDateTime.parse(text.replaceFirst(" ", "T").replace(" ", ""))
                    .atZoneSameInstant(zone)
                    .toLocalDateTime();
        } catch (DateTimeException notAnInstant) {
            return text.startsWith("0000-00-00") ? text.substring(0, text.length() - 7) : text;
        }
    }
}
