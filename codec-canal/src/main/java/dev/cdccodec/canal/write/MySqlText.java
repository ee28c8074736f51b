package dev.cdccodec.canal.write;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.TimestampFormat;
import dev.cdccodec.api.Values;
import dev.cdccodec.canal.mysql.MySqlType;
import dev.cdccodec.canal.mysql.MySqlType.Family;
import dev.cdccodec.json.write.CellWriter;
import dev.cdccodec.json.write.JsonCells;
import dev.cdccodec.json.write.JsonText;
import dev.cdccodec.json.write.NumberText;
import dev.cdccodec.json.write.Output;
import dev.cdccodec.json.write.Quoted;
import dev.cdccodec.json.write.TimeText;
import dev.cdccodec.json.write.TimestampText;
import java.math.BigInteger;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneRules;
import java.util.Objects;

/** How Canal numbers each MySQL type and spells its values. */
final class MySqlText {
    private static final JsonCells JSON = new JsonCells(TimestampFormat.SQL);

    private MySqlText() {}

    /** A column under a MySQL type that is read as its own type. */
    static CanalColumn column(Column column, MySqlType mysql, ZoneId zone) {
        DataType type = column.type();
        DataType.Kind kind = type.kind();
        CellWriter text;
        CellWriter json;
        if (kind.isNested() || (kind.isBinary() && mysql.family() != Family.BIT)) {
            text = (out, row, position) -> out.put(anyText(row, position));
            json = (out, row, position) -> JsonText.put(out, anyText(row, position));
        } else if (kind.isText() && mysql.labels().isEmpty()) {
            text = Output::putBytes;
            json = JSON.of(type);
        } else {
            text = kind.isText() ? numbered(new Labels(mysql)) : plainText(type, mysql.family(), zone);
            json = new Quoted(text);
        }
        return new CanalColumn(column.name(), mysql.text(), sqlType(mysql), text, json);
    }

    /** Binary has one character for each byte, and a nested value is JSON. */
    private static String anyText(Row row, int column) {
        Object value = Objects.requireNonNull(row.get(column));
        return value instanceof byte[] bytes ? new String(bytes, ISO_8859_1) : Values.text(value);
    }

    /** The text of the types whose values never need escaping. */
    private static CellWriter plainText(DataType type, Family family, ZoneId zone) {
        int digits = type.precision();
        return switch (type.kind()) {
            case BOOLEAN -> (out, row, column) -> out.put(row.getBoolean(column) ? '1' : '0');
            case INT -> family == Family.YEAR ? (out, row, column) -> putYear(out, row.getLong(column)) : JSON.of(type);
            case FLOAT -> (out, row, column) -> NumberText.putFloat(out, row.getFloat(column));
            case DOUBLE -> (out, row, column) -> NumberText.putDouble(out, row.getDouble(column));
            case BINARY -> (out, row, column) -> putUnsigned(out, new BigInteger(1, row.getBytes(column)).longValue());
            case DATE -> (out, row, column) -> TimeText.putDate(out, row.getEpochDay(column));
            case TIME -> (out, row, column) -> TimeText.putTime(out, row.getNanoOfDay(column), digits);
            case TIMESTAMP -> wallClock(ZoneOffset.UTC.getRules(), digits);
            case TIMESTAMP_LTZ -> wallClock(zone.getRules(), digits);
            default -> JSON.of(type);
        };
    }

    private static CellWriter wallClock(ZoneRules zone, int digits) {
        TimestampText text = new TimestampText(' ', digits);
        boolean fixed = zone.isFixedOffset();
        int usualOffset = zone.getOffset(Instant.EPOCH).getTotalSeconds();
        return (out, row, column) -> {
            long second = row.getEpochSecond(column);
            int offset = fixed
                    ? usualOffset
                    : zone.getOffset(Instant.ofEpochSecond(second)).getTotalSeconds();
            text.put(out, second + offset, row.getNano(column));
        };
    }

    private static CellWriter numbered(Labels labels) {
        return (out, row, column) -> putUnsigned(out, Objects.requireNonNull(labels.number(row.getString(column))));
    }

    private static void putUnsigned(Output out, long value) {
        if (value >= 0) {
            NumberText.putLong(out, value);
        } else {
            out.put(Long.toUnsignedString(value));
        }
    }

    private static void putYear(Output out, long year) {
        if (year == 0) {
            out.put("0000");
        } else {
            NumberText.putLong(out, year);
        }
    }

    /** Canal moves an unsigned type up for its large values only. Here it always is, so that the number is steady. */
    private static int sqlType(MySqlType type) {
        boolean unsigned = type.unsigned();
        return switch (type.family()) {
            case TINYINT -> unsigned ? 5 : -6;
            case SMALLINT -> unsigned ? 4 : 5;
            case MEDIUMINT, ENUM -> 4;
            case INT -> unsigned ? -5 : 4;
            case BIGINT -> unsigned ? 3 : -5;
            case DECIMAL -> 3;
            case FLOAT -> type.sizes().size() == 1 && type.size(0, 0) > 24 ? 8 : 7;
            case DOUBLE -> 8;
            case BIT, SET -> -7;
            case CHAR -> 1;
            case VARCHAR, YEAR, JSON, UNKNOWN -> 12;
            case TEXT -> 2005;
            case BINARY, VARBINARY, BLOB -> 2004;
            case DATE -> 91;
            case TIME -> 92;
            case DATETIME, TIMESTAMP -> 93;
        };
    }
}
