package dev.cdccodec.peers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cdccodec.Codecs;
import dev.cdccodec.api.ChangeEvent;
import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import dev.cdccodec.api.Encoder;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.SchemaChange;
import dev.cdccodec.api.TableId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.apache.kafka.connect.data.Field;
import org.apache.kafka.connect.data.Schema;
import org.apache.kafka.connect.data.SchemaBuilder;
import org.apache.kafka.connect.data.Struct;
import org.apache.kafka.connect.json.DecimalFormat;
import org.apache.kafka.connect.json.JsonConverter;

/** Kafka Connect's {@code JsonConverter}, against Debezium's messages with schemas. */
class ConnectTest {
    private static final Map<String, String> WITH_SCHEMA = Map.of("debezium-json.include-schema.enabled", "true");

    /** Connect's reader makes zero of any floating-point value that is not a JSON number, and drops a zero's sign. */
    @Provide
    Arbitrary<History> finiteHistories() {
        return new Histories(
                        type -> true,
                        value -> !(value instanceof Number number)
                                || (Double.isFinite(number.doubleValue())
                                        && !value.equals(-0.0)
                                        && !value.equals(-0.0f)))
                .histories();
    }

    @Provide
    Arbitrary<History> histories() {
        return new Histories(type -> true, value -> true).histories();
    }

    @Property(tries = 100, seed = "3")
    void connectReadsWhatWeWrite(@ForAll("finiteHistories") History history) {
        List<RawRecord> records = history.encode(WITH_SCHEMA);

        assertThat(records).hasSameSizeAs(history.changes());
        for (int i = 0; i < records.size(); i++) {
            RowChange change = history.changes().get(i);
            Struct envelope = read(records.get(i));
            assertThat(image(envelope, "before")).isEqualTo(History.comparable(change.before()));
            assertThat(image(envelope, "after")).isEqualTo(History.comparable(change.after()));
            assertThat(envelope.getString("op")).isEqualTo(op(change));
            Struct source = envelope.getStruct("source");
            assertThat(TableId.of(source.getString("db"), source.getString("table")))
                    .isEqualTo(history.table());
            assertThat(source.getInt64("ts_ms")).isEqualTo(change.sourceMillis());
        }
    }

    @Example
    void connectReadsTruncatesPartialImagesAndPlaceholders() {
        TableId table = TableId.of("t");
        var schema = dev.cdccodec.api.Schema.of(
                List.of(
                        new Column("id", DataType.INT),
                        new Column("body", DataType.STRING),
                        new Column("ranks", DataType.array(DataType.INT)),
                        new Column("unseen", DataType.NULL)),
                List.of("id"));
        Encoder encoder = Codecs.encoder(WITH_SCHEMA);
        List<Struct> envelopes = new ArrayList<>();
        List.<ChangeEvent>of(
                        new SchemaChange.TruncateTable(table),
                        new SchemaChange.CreateTable(table, schema),
                        new RowChange.Delete(table, Row.of(schema, null, "x", null, null)),
                        new RowChange.Update(table, null, Row.of(schema, 1, Row.UNAVAILABLE, Row.UNAVAILABLE, null)))
                .forEach(event -> encoder.encode(event, record -> envelopes.add(read(record))));

        assertThat(envelopes).extracting(envelope -> envelope.get("op")).containsExactly("t", "d", "u");
        assertThat(envelopes.get(1).getStruct("before").get("id")).isNull();
        Struct after = envelopes.get(2).getStruct("after");
        assertThat(after.schema().field("id").schema().isOptional()).isFalse();
        assertThat(after.getString("body")).isEqualTo("__debezium_unavailable_value");
        assertThat(after.<Integer>getArray("ranks")).startsWith(95, 95, 100);
    }

    @Property(tries = 100, seed = "4")
    void weReadWhatConnectWrites(@ForAll("histories") History history, @ForAll DecimalFormat decimals) {
        Schema row = ConnectValues.schema(DataType.row(history.schema().columns()));
        Schema source = SchemaBuilder.struct()
                .field("db", Schema.STRING_SCHEMA)
                .field("table", Schema.STRING_SCHEMA)
                .build();
        Schema envelope = SchemaBuilder.struct()
                .field("before", row)
                .field("after", row)
                .field("source", source)
                .field("op", Schema.STRING_SCHEMA)
                .build();
        List<RawRecord> records = new ArrayList<>();
        try (JsonConverter connect = converter(decimals)) {
            for (RowChange change : history.changes()) {
                Struct value = new Struct(envelope)
                        .put("before", struct(change.before(), row))
                        .put("after", struct(change.after(), row))
                        .put("source", new Struct(source).put("db", "d").put("table", "t"))
                        .put("op", op(change));
                records.add(RawRecord.of("topic", null, connect.fromConnectData("topic", envelope, value)));
            }
        }

        assertThat(History.images(History.decode(Codecs.decoder(Map.of()), records)))
                .isEqualTo(History.images(history.changes()));
    }

    private static Struct read(RawRecord record) {
        try (JsonConverter connect = converter(DecimalFormat.BASE64)) {
            Struct envelope = (Struct)
                    connect.toConnectData(record.topic(), record.value()).value();
            envelope.validate();
            return envelope;
        }
    }

    private static JsonConverter converter(DecimalFormat decimals) {
        JsonConverter converter = new JsonConverter(false);
        converter.configure(Map.of("schemas.enable", "true", "decimal.format", decimals.name()), false);
        return converter;
    }

    private static Object image(Struct envelope, String name) {
        return History.comparable(ConnectValues.fromConnect(
                envelope.get(name), envelope.schema().field(name).schema()));
    }

    private static Struct struct(Row row, Schema schema) {
        if (row == null) {
            return null;
        }
        Struct struct = new Struct(schema);
        for (Field field : schema.fields()) {
            struct.put(field, ConnectValues.toConnect(row.get(field.name()), field.schema()));
        }
        return struct;
    }

    private static String op(RowChange change) {
        return change.before() == null ? "c" : change.after() == null ? "d" : "u";
    }
}
