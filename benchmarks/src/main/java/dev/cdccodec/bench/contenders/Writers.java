package dev.cdccodec.bench.contenders;

import com.alibaba.fastjson2.JSON;
import com.alibaba.fastjson2.JSONArray;
import com.alibaba.fastjson2.JSONObject;
import com.alibaba.fastjson2.JSONReader;
import com.alibaba.fastjson2.JSONWriter;
import com.alibaba.otter.canal.protocol.FlatMessage;
import dev.cdccodec.bench.Contender;
import dev.cdccodec.bench.Sink;
import dev.cdccodec.bench.data.CanalPacket;
import dev.cdccodec.bench.data.CanalProducer;
import dev.cdccodec.bench.data.Change;
import dev.cdccodec.bench.data.DebeziumProducer;
import dev.cdccodec.bench.data.DebeziumProducer.Style;
import dev.cdccodec.bench.data.MaxwellProducer;
import dev.cdccodec.bench.data.Table;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.kafka.connect.data.Schema;
import org.apache.kafka.connect.data.SchemaBuilder;
import org.apache.kafka.connect.data.Struct;
import org.apache.kafka.connect.json.JsonConverter;
import org.jspecify.annotations.Nullable;

/**
 * The peers that encode, apart from Flink's. Each starts from its own model of the changes, built beforehand, and
 * writes a value no fuller than ours.
 */
public final class Writers {
    private Writers() {}

    /** fastjson2, from maps of typed values in the shape that we write. */
    public static Contender fastjson(Envelope envelope, Supplier<List<Change>> changes) {
        return writer("fastjson2", changes, change -> tree(envelope, change), Writers::json);
    }

    /** fastjson2, from the maps of what {@link #connect} writes with a schema, so with values already in wire form. */
    public static Contender fastjsonWithSchema(Table table, Supplier<List<Change>> changes) {
        return Contender.peer("fastjson2", records -> {
            Schema schema = envelopeSchema(table);
            JsonConverter converter = Style.SCHEMA_BASE64.converter();
            Map<Object, Object> schemas = new HashMap<>();
            Function<Change, Object> model = change -> {
                byte[] json = converter.fromConnectData(table.name(), schema, envelope(schema, change));
                JSONObject message = JSON.parseObject(json, JSONReader.Feature.UseDoubleForDecimals);
                message.put("schema", schemas.computeIfAbsent(message.get("schema"), first -> first));
                return message;
            };
            return writer("fastjson2", changes, model, Writers::json).start(records);
        });
    }

    /** fastjson2, from Canal's own class, whose values are already text. */
    public static Contender flatMessages(Supplier<List<Change>> changes) {
        Function<Change, FlatMessage> model = change -> {
            FlatMessage message = CanalProducer.message(List.of(change));
            message.setGtid(null);
            return message;
        };
        return writer("fastjson2 FlatMessage", changes, model, CanalProducer::bytes);
    }

    /** Canal's protobuf builders, from values that are already text. */
    public static Contender canalBuilders(Supplier<List<Change>> changes) {
        return writer(CanalClasses.NAME, changes, CanalPacket::new, CanalPacket::build);
    }

    /** Connect's converter, from Debezium envelopes whose {@code source} is as short as ours. */
    public static Contender connect(Style style, Table table, Supplier<List<Change>> changes) {
        return Contender.peer(Connect.NAME, records -> {
            Schema schema = envelopeSchema(table);
            JsonConverter converter = style.converter();
            Function<Struct, byte[]> write = struct -> converter.fromConnectData(table.name(), schema, struct);
            return writer(Connect.NAME, changes, change -> envelope(schema, change), write)
                    .start(records);
        });
    }

    static JSONObject debezium(
            @Nullable Object before, @Nullable Object after, String op, String database, String table) {
        return JSONObject.of(
                "before", before, "after", after, "op", op, "source", JSONObject.of("db", database, "table", table));
    }

    static byte[] json(Object tree) {
        return JSON.toJSONBytes(tree, JSONWriter.Feature.WriteNulls);
    }

    /** Counts a change as written if it gave bytes. */
    static void written(byte[] value, Sink sink) {
        sink.object(value);
        if (value.length > 0) {
            sink.row();
        }
    }

    private static <T> Contender writer(
            String name, Supplier<List<Change>> changes, Function<Change, T> model, Function<T, byte[]> write) {
        return Contender.peer(name, records -> {
            List<T> models = new ArrayList<>(changes.get().stream().map(model).toList());
            return (message, sink) -> written(write.apply(models.get(message)), sink);
        });
    }

    private static Object tree(Envelope envelope, Change change) {
        String table = change.table().name();
        Object row = members(change.row());
        Object old = change.before() == null || change.after() == null ? null : members(change.before());
        return switch (envelope) {
            case PLAIN -> row;
            case MAXWELL -> {
                JSONObject message = new JSONObject(MaxwellProducer.head(change)).fluentPut("data", row);
                if (old != null) {
                    message.put("old", members(MaxwellProducer.changed(change)));
                }
                yield message.fluentPut("primary_key_columns", JSONArray.of(Table.KEY));
            }
            case DEBEZIUM -> {
                boolean deleted = change.after() == null;
                yield debezium(
                        deleted ? row : old, deleted ? null : row, change.operation().debezium, Table.DATABASE, table);
            }
            case CANAL ->
                new JSONObject()
                        .fluentPut("old", old == null ? null : JSONArray.of(old))
                        .fluentPut("data", JSONArray.of(row))
                        .fluentPut("type", change.operation().name())
                        .fluentPut("database", Table.DATABASE)
                        .fluentPut("table", table)
                        .fluentPut("pkNames", JSONArray.of(Table.KEY));
        };
    }

    /** fastjson2 has a writer of its own for OffsetDateTime, but hands an Instant to the JDK's slower one. */
    private static JSONObject members(Map<String, @Nullable Object> image) {
        JSONObject members = new JSONObject(image);
        members.replaceAll((name, value) -> value instanceof Instant time ? time.atOffset(ZoneOffset.UTC) : value);
        return members;
    }

    private static Schema envelopeSchema(Table table) {
        Schema row = DebeziumProducer.rowSchema(table);
        Schema source = SchemaBuilder.struct()
                .field("db", Schema.STRING_SCHEMA)
                .field("table", Schema.STRING_SCHEMA)
                .build();
        return SchemaBuilder.struct()
                .field("before", row)
                .field("after", row)
                .field("op", Schema.STRING_SCHEMA)
                .field("source", source)
                .build();
    }

    private static Struct envelope(Schema schema, Change change) {
        Schema row = schema.field("after").schema();
        Struct source = new Struct(schema.field("source").schema())
                .put("db", Table.DATABASE)
                .put("table", change.table().name());
        return new Struct(schema)
                .put("before", DebeziumProducer.row(row, change.before()))
                .put("after", DebeziumProducer.row(row, change.after()))
                .put("op", change.operation().debezium)
                .put("source", source);
    }
}
