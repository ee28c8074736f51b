package dev.cdccodec.bench.data;

import dev.cdccodec.api.RawRecord;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.connect.data.Decimal;
import org.apache.kafka.connect.data.Schema;
import org.apache.kafka.connect.data.SchemaBuilder;
import org.apache.kafka.connect.data.Struct;
import org.apache.kafka.connect.json.JsonConverter;
import org.jspecify.annotations.Nullable;

/** Writes changes as Debezium's MySQL connector does: its structures, through Kafka Connect's converter. */
public final class DebeziumProducer {
    /** The converter's settings. */
    public enum Style {
        BARE(false, "NUMERIC"),
        SCHEMA(true, "NUMERIC"),
        SCHEMA_BASE64(true, "BASE64");

        private final boolean schemas;
        private final String decimals;

        Style(boolean schemas, String decimals) {
            this.schemas = schemas;
            this.decimals = decimals;
        }

        public JsonConverter converter() {
            JsonConverter converter = new JsonConverter();
            converter.configure(
                    Map.of("schemas.enable", schemas, "decimal.format", decimals, "replace.null.with.default", false),
                    false);
            return converter;
        }
    }

    private static final Schema SNAPSHOT = SchemaBuilder.string()
            .optional()
            .name("io.debezium.data.Enum")
            .version(1)
            .parameter("allowed", "true,first,first_in_data_collection,last_in_data_collection,last,false,incremental")
            .defaultValue("false")
            .build();
    private static final Schema SOURCE = SchemaBuilder.struct()
            .name("io.debezium.connector.mysql.Source")
            .version(1)
            .field("version", Schema.STRING_SCHEMA)
            .field("connector", Schema.STRING_SCHEMA)
            .field("name", Schema.STRING_SCHEMA)
            .field("ts_ms", Schema.INT64_SCHEMA)
            .field("snapshot", SNAPSHOT)
            .field("db", Schema.STRING_SCHEMA)
            .field("sequence", Schema.OPTIONAL_STRING_SCHEMA)
            .field("ts_us", Schema.OPTIONAL_INT64_SCHEMA)
            .field("ts_ns", Schema.OPTIONAL_INT64_SCHEMA)
            .field("table", Schema.OPTIONAL_STRING_SCHEMA)
            .field("server_id", Schema.INT64_SCHEMA)
            .field("gtid", Schema.OPTIONAL_STRING_SCHEMA)
            .field("file", Schema.STRING_SCHEMA)
            .field("pos", Schema.INT64_SCHEMA)
            .field("row", Schema.INT32_SCHEMA)
            .field("thread", Schema.OPTIONAL_INT64_SCHEMA)
            .field("query", Schema.OPTIONAL_STRING_SCHEMA)
            .build();
    private static final Schema TRANSACTION = SchemaBuilder.struct()
            .optional()
            .name("event.block")
            .version(1)
            .field("id", Schema.STRING_SCHEMA)
            .field("total_order", Schema.INT64_SCHEMA)
            .field("data_collection_order", Schema.INT64_SCHEMA)
            .build();

    private DebeziumProducer() {}

    /** One record for each change, on its table's topic, without a key. */
    public static RawRecord[] records(List<Change> changes, Style style) {
        JsonConverter converter = style.converter();
        Map<String, Schema> envelopes = new HashMap<>();
        return changes.stream()
                .map(change -> {
                    String topic = topic(change.table());
                    Schema schema = envelopes.computeIfAbsent(topic, unused -> envelopeSchema(change.table()));
                    return RawRecord.of(
                            topic, null, converter.fromConnectData(topic, schema, envelope(schema, change)));
                })
                .toArray(RawRecord[]::new);
    }

    public static Schema rowSchema(Table table) {
        SchemaBuilder row = SchemaBuilder.struct().optional().name(topic(table) + ".Value");
        for (Field field : table.fields()) {
            SchemaBuilder type = columnSchema(field);
            row.field(field.name(), (field.nullPercent() > 0 ? type.optional() : type).build());
        }
        return row.build();
    }

    public static @Nullable Struct row(Schema schema, @Nullable Map<String, @Nullable Object> image) {
        if (image == null) {
            return null;
        }
        Struct row = new Struct(schema);
        image.forEach((name, value) -> {
            if (value instanceof LocalDateTime time) {
                row.put(name, time.toInstant(ZoneOffset.UTC).toEpochMilli());
            } else {
                row.put(name, value instanceof Instant ? value.toString() : value);
            }
        });
        return row;
    }

    private static String topic(Table table) {
        return "prod." + Table.DATABASE + "." + table.name();
    }

    private static SchemaBuilder columnSchema(Field field) {
        return switch (field.type()) {
            case BIGINT -> SchemaBuilder.int64();
            case INT -> SchemaBuilder.int32();
            case DECIMAL ->
                Decimal.builder(field.scale()).parameter("connect.decimal.precision", String.valueOf(field.size()));
            case DOUBLE -> SchemaBuilder.float64();
            case BOOLEAN -> SchemaBuilder.bool();
            case DATETIME ->
                SchemaBuilder.int64().name("io.debezium.time.Timestamp").version(1);
            case TIMESTAMP ->
                SchemaBuilder.string().name("io.debezium.time.ZonedTimestamp").version(1);
            case VARCHAR, TEXT -> SchemaBuilder.string();
        };
    }

    private static Schema envelopeSchema(Table table) {
        Schema row = rowSchema(table);
        return SchemaBuilder.struct()
                .name(topic(table) + ".Envelope")
                .version(2)
                .field("before", row)
                .field("after", row)
                .field("source", SOURCE)
                .field("transaction", TRANSACTION)
                .field("op", Schema.STRING_SCHEMA)
                .field("ts_ms", Schema.OPTIONAL_INT64_SCHEMA)
                .field("ts_us", Schema.OPTIONAL_INT64_SCHEMA)
                .field("ts_ns", Schema.OPTIONAL_INT64_SCHEMA)
                .build();
    }

    private static Struct envelope(Schema schema, Change change) {
        Schema row = schema.field("after").schema();
        return new Struct(schema)
                .put("before", row(row, change.before()))
                .put("after", row(row, change.after()))
                .put("source", source(change))
                .put("op", change.operation().debezium)
                .put("ts_ms", change.capturedNanos() / 1_000_000)
                .put("ts_us", change.capturedNanos() / 1000)
                .put("ts_ns", change.capturedNanos());
    }

    private static Struct source(Change change) {
        return new Struct(SOURCE)
                .put("version", "3.2.0.Final")
                .put("connector", "mysql")
                .put("name", "prod")
                .put("ts_ms", change.committedMillis())
                .put("snapshot", "false")
                .put("db", Table.DATABASE)
                .put("ts_us", change.committedMillis() * 1000)
                .put("ts_ns", change.committedMillis() * 1_000_000)
                .put("table", change.table().name())
                .put("server_id", 184_054L)
                .put("gtid", change.gtid())
                .put("file", change.logFile())
                .put("pos", change.logPosition())
                .put("row", 0)
                .put("thread", 100 + change.capturedNanos() % 60);
    }
}
