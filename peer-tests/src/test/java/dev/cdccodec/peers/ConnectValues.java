package dev.cdccodec.peers;

import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.kafka.connect.data.Decimal;
import org.apache.kafka.connect.data.Field;
import org.apache.kafka.connect.data.Schema;
import org.apache.kafka.connect.data.SchemaBuilder;
import org.apache.kafka.connect.data.Struct;

/** Converts types and values to and from Kafka Connect's, as Debezium's documentation defines its logical types. */
final class ConnectValues {
    private static final String TIME = "io.debezium.time.";
    private static final LocalDateTime EPOCH = LocalDateTime.of(1970, 1, 1, 0, 0);

    private ConnectValues() {}

    static Schema schema(DataType type) {
        String unit = type.precision() <= 3 ? "" : type.precision() <= 6 ? "Micro" : "Nano";
        SchemaBuilder schema = switch (type.kind()) {
            case BOOLEAN -> SchemaBuilder.bool();
            case TINYINT -> SchemaBuilder.int8();
            case SMALLINT -> SchemaBuilder.int16();
            case INT -> SchemaBuilder.int32();
            case BIGINT -> SchemaBuilder.int64();
            case FLOAT -> SchemaBuilder.float32();
            case DOUBLE -> SchemaBuilder.float64();
            case DECIMAL ->
                Decimal.builder(type.scale())
                        .parameter("connect.decimal.precision", Integer.toString(type.precision()));
            case NULL, CHAR, VARCHAR, STRING -> SchemaBuilder.string();
            case BINARY, VARBINARY, BYTES -> SchemaBuilder.bytes();
            case DATE -> SchemaBuilder.int32().name(TIME + "Date");
            case TIME -> (unit.isEmpty() ? SchemaBuilder.int32() : SchemaBuilder.int64()).name(TIME + unit + "Time");
            case TIMESTAMP -> SchemaBuilder.int64().name(TIME + unit + "Timestamp");
            case TIMESTAMP_LTZ -> SchemaBuilder.string().name(TIME + "ZonedTimestamp");
            case ARRAY -> SchemaBuilder.array(schema(type.elementType()));
            case MAP -> SchemaBuilder.map(schema(type.keyType()), schema(type.valueType()));
            case ROW -> SchemaBuilder.struct();
        };
        for (Column field : type.kind() == DataType.Kind.ROW ? type.fields() : List.<Column>of()) {
            schema.field(field.name(), schema(field.type()));
        }
        return schema.optional().build();
    }

    static Object toConnect(Object value, Schema schema) {
        if (value instanceof LocalDate date) {
            return (int) date.toEpochDay();
        } else if (value instanceof LocalTime time) {
            long count = unit(schema).between(LocalTime.MIDNIGHT, time);
            return schema.type() == Schema.Type.INT32 ? (Object) (int) count : (Object) count;
        } else if (value instanceof LocalDateTime wall) {
            long perSecond = 1_000_000_000 / unit(schema).getDuration().toNanos();
            return wall.toEpochSecond(ZoneOffset.UTC) * perSecond + unit(schema).between(wall.withNano(0), wall);
        } else if (value instanceof Instant instant) {
            return instant.toString();
        } else if (value instanceof List<?> list) {
            return list.stream()
                    .map(element -> toConnect(element, schema.valueSchema()))
                    .toList();
        } else if (value instanceof Map<?, ?> map && schema.type() == Schema.Type.STRUCT) {
            Struct struct = new Struct(schema);
            schema.fields().forEach(field -> struct.put(field, toConnect(map.get(field.name()), field.schema())));
            return struct;
        } else if (value instanceof Map<?, ?> map) {
            Map<Object, Object> entries = new HashMap<>();
            map.forEach((key, member) -> entries.put(key, toConnect(member, schema.valueSchema())));
            return entries;
        }
        return value;
    }

    /** Goes by the message's schema alone. */
    static Object fromConnect(Object value, Schema schema) {
        Map<Object, Object> members = new HashMap<>();
        if (value instanceof Struct struct) {
            for (Field field : schema.fields()) {
                members.put(field.name(), fromConnect(struct.get(field), field.schema()));
            }
            return members;
        } else if (value instanceof Map<?, ?> map) {
            map.forEach((key, member) -> members.put(key, fromConnect(member, schema.valueSchema())));
            return members;
        } else if (value instanceof List<?> list) {
            return list.stream()
                    .map(element -> fromConnect(element, schema.valueSchema()))
                    .toList();
        }
        return switch (value == null ? "" : Objects.toString(schema.name())) {
            case TIME + "Date" -> LocalDate.ofEpochDay((Integer) value);
            case TIME + "MicroTime", TIME + "NanoTime" -> LocalTime.MIDNIGHT.plus((Long) value, unit(schema));
            case TIME + "Timestamp", TIME + "MicroTimestamp", TIME + "NanoTimestamp" ->
                EPOCH.plus((Long) value, unit(schema));
            case TIME + "ZonedTimestamp" -> Instant.parse((String) value);
            default -> value;
        };
    }

    private static ChronoUnit unit(Schema schema) {
        return schema.name().contains("Nano")
                ? ChronoUnit.NANOS
                : schema.name().contains("Micro") ? ChronoUnit.MICROS : ChronoUnit.MILLIS;
    }
}
