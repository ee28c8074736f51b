package dev.cdccodec.json.write;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import dev.cdccodec.api.EncodeException;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.TimestampFormat;
import dev.cdccodec.json.connect.ConnectSchema;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Predicate;

/** Types as Kafka Connect's schemas with Debezium's logical names, and cells in the forms that those promise. */
public final class ConnectCells extends JsonCells {
    private static final long NANOS_PER_SECOND = 1_000_000_000;
    private static final byte[] BASE64 =
            "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".getBytes(US_ASCII);

    /** Cells as {@code JsonConverter} reads them beside their schema. */
    public ConnectCells() {
        super(TimestampFormat.ISO_8601);
    }

    @Override
    public CellWriter of(DataType type) {
        return switch (type.kind()) {
            case DECIMAL -> ConnectCells::putDecimal;
            case DATE -> (out, row, column) -> NumberText.putLong(out, row.getEpochDay(column));
            case TIME -> time(timeUnit(type));
            case TIMESTAMP -> timestamp(Unit.holding(type));
            case MAP -> isWireString(type.keyType()) ? super.of(type) : NestedCells.mapAsPairs(type, this);
            default -> super.of(type);
        };
    }

    /** The schema of a struct without its braces and its {@code optional}, which the caller adds. */
    public static String struct(List<Column> fields, Predicate<String> required) {
        StringJoiner list = new StringJoiner(",", "\"type\":\"struct\",\"fields\":[", "]");
        for (Column field : fields) {
            String schema = schema(field.type(), !required.test(field.name()));
            list.add("{" + schema + ",\"field\":" + JsonText.quote(field.name()) + "}");
        }
        return list.toString();
    }

    private static String schema(DataType type, boolean optional) {
        return wireType(type) + ",\"optional\":" + optional + logicalType(type);
    }

    private static String wireType(DataType type) {
        return switch (type.kind()) {
            case BOOLEAN -> plain("boolean");
            case TINYINT, SMALLINT -> plain("int16");
            case INT, DATE -> plain("int32");
            case BIGINT, TIME, TIMESTAMP -> plain("int64");
            case FLOAT -> plain("float");
            case DOUBLE -> plain("double");
            case NULL, CHAR, VARCHAR, STRING, TIMESTAMP_LTZ -> plain("string");
            case DECIMAL, BINARY, VARBINARY, BYTES -> plain("bytes");
            case ARRAY -> plain("array") + ",\"items\":{" + schema(type.elementType(), true) + "}";
            case MAP ->
                plain("map") + ",\"keys\":{" + schema(type.keyType(), !isWireString(type.keyType())) + "},\"values\":{"
                        + schema(type.valueType(), true) + "}";
            case ROW -> struct(type.fields(), name -> false);
        };
    }

    /** Connect demands an object of a map with such keys, and pairs of any other. */
    private static boolean isWireString(DataType type) {
        return wireType(type).equals(plain("string"));
    }

    private static String logicalType(DataType type) {
        return switch (type.kind()) {
            case DECIMAL ->
                named("org.apache.kafka.connect.data.Decimal") + ",\"parameters\":{\"scale\":\"" + type.scale()
                        + "\",\"connect.decimal.precision\":\"" + type.precision() + "\"}";
            case DATE -> named("io.debezium.time.Date");
            case TIME -> named("io.debezium.time." + timeUnit(type).prefix + "Time");
            case TIMESTAMP -> named("io.debezium.time." + Unit.holding(type).prefix + "Timestamp");
            case TIMESTAMP_LTZ -> named("io.debezium.time.ZonedTimestamp");
            case NULL -> named(ConnectSchema.NO_TYPE_YET);
            default -> "";
        };
    }

    private static String plain(String type) {
        return "\"type\":\"" + type + "\"";
    }

    private static String named(String name) {
        return ",\"name\":\"" + name + "\",\"version\":1";
    }

    private static Unit timeUnit(DataType type) {
        return type.precision() <= 6 ? Unit.MICRO : Unit.NANO;
    }

    private static CellWriter time(Unit unit) {
        return (out, row, column) -> NumberText.putLong(out, row.getNanoOfDay(column) / unit.nanos);
    }

    private static CellWriter timestamp(Unit unit) {
        long perSecond = NANOS_PER_SECOND / unit.nanos;
        return (out, row, column) -> {
            long second = row.getEpochSecond(column);
            // Counted down from the next second before 1970, so that the earliest count does not overflow on its way.
            long borrowed = second < 0 ? 1 : 0;
            long fraction = row.getNano(column) / unit.nanos - borrowed * perSecond;
            try {
                NumberText.putLong(out, Math.addExact(Math.multiplyExact(second + borrowed, perSecond), fraction));
            } catch (ArithmeticException overflow) {
                throw new EncodeException("a value of " + row.schema().columns().get(column) + " is too far from 1970"
                        + " for Connect's 64-bit count; give it fewer fraction digits, or write no schema");
            }
        };
    }

    private static void putDecimal(Output out, Row row, int column) {
        if (row.isCompactDecimal(column)) {
            putUnscaled(out, row.getUnscaledLong(column));
        } else {
            putBase64(out, row.getDecimal(column).unscaledValue().toByteArray());
        }
    }

    /** Base64 of the fewest bytes of two's complement, without the three arrays that the JDK would build for it. */
    private static void putUnscaled(Output out, long unscaled) {
        int length = (72 - Long.numberOfLeadingZeros(unscaled ^ (unscaled >> 63))) / 8;
        long bits = unscaled << (Long.SIZE - 8 * length);
        byte[] bytes = out.reserve(0);
        int at = out.size();
        int padding = at + 1 + (8 * length + 5) / 6;
        int end = at + 1 + (length + 2) / 3 * 4;
        bytes[at++] = '"';
        for (; at < end; at++, bits <<= 6) {
            bytes[at] = at < padding ? BASE64[(int) (bits >>> 58)] : (byte) '=';
        }
        bytes[end] = '"';
        out.resize(end + 1);
    }

    private enum Unit {
        MILLI("", 1_000_000),
        MICRO("Micro", 1_000),
        NANO("Nano", 1);

        final String prefix;
        final int nanos;

        Unit(String prefix, int nanos) {
            this.prefix = prefix;
            this.nanos = nanos;
        }

        static Unit holding(DataType type) {
            return type.precision() <= 3 ? MILLI : type.precision() <= 6 ? MICRO : NANO;
        }
    }
}
