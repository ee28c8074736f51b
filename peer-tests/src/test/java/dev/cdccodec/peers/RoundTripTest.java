package dev.cdccodec.peers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cdccodec.Codecs;
import dev.cdccodec.api.ChangeEvent;
import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import dev.cdccodec.api.DataType.Kind;
import dev.cdccodec.api.Encoder;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.SchemaChange;
import dev.cdccodec.api.TableId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Where a format carries types, decoding what was encoded gives the same events, in the types that it has. */
class RoundTripTest {
    /** A ZonedTimestamp says nothing of its digits, so more than six would come as a later schema change. */
    @Provide
    Arbitrary<History> upToMicroInstants() {
        return new Histories(type -> type.kind() != Kind.TIMESTAMP_LTZ || type.precision() <= 6, value -> true)
                .histories();
    }

    @Provide
    Arbitrary<History> histories() {
        return new Histories(type -> true, value -> true).histories();
    }

    @Property(tries = 150, seed = "9")
    void debeziumWithSchemas(@ForAll("upToMicroInstants") History history, @ForAll boolean fullTableId) {
        assertRoundTrip(
                history,
                Map.of(
                        "debezium-json.include-schema.enabled",
                        "true",
                        "debezium-json.emit.full-table-id.enabled",
                        Boolean.toString(fullTableId)),
                Map.of(),
                RoundTripTest::inConnect);
    }

    @Property(tries = 150, seed = "10")
    void canal(@ForAll("histories") History history, @ForAll boolean packets, @ForAll boolean changedOnly) {
        String format = packets ? "canal-protobuf" : "canal-json";
        Map<String, String> both = Map.of("value.format", format, "local-time-zone", "+05:45");
        Map<String, String> encoding = new HashMap<>(both);
        encoding.put("canal-json.encode.dialect", "canal");
        encoding.put("canal-json.serialize.update.keep-changed-fields-only", Boolean.toString(changedOnly));
        Map<String, String> decoding = new HashMap<>(both);
        decoding.put(format + ".mysql.treat-mysql-timestamp-as-datetime-enabled", "false");

        assertRoundTrip(history, encoding, decoding, RoundTripTest::inMySql);
    }

    @Example
    void aColumnThatWasOnlyNullStillGetsItsType() {
        TableId table = TableId.of("d", "t");
        Schema untyped = Schema.of(List.of(new Column("n", DataType.NULL)), List.of());
        Schema typed = Schema.of(List.of(new Column("n", DataType.INT)), List.of());
        for (String format : List.of("debezium-json", "canal-json", "canal-protobuf")) {
            Encoder encoder = Codecs.encoder(Map.of(
                    "value.format", format,
                    "debezium-json.include-schema.enabled", "true",
                    "canal-json.encode.dialect", "canal"));
            List<ChangeEvent> events = List.of(
                    new SchemaChange.CreateTable(table, untyped),
                    new RowChange.Insert(table, Row.of(untyped, (Object) null)),
                    new SchemaChange.AlterColumnType(table, typed.columns().get(0), DataType.NULL),
                    new RowChange.Insert(table, Row.of(typed, 5)));
            List<RawRecord> records = new ArrayList<>();
            events.forEach(event -> encoder.encode(event, records::add));

            assertThat(History.images(History.decode(Codecs.decoder(Map.of("value.format", format)), records)))
                    .isEqualTo(History.images(events));
        }
    }

    private static void assertRoundTrip(
            History history,
            Map<String, String> encoding,
            Map<String, String> decoding,
            UnaryOperator<DataType> carried) {
        Encoder encoder = Codecs.encoder(encoding);
        List<RawRecord> records = new ArrayList<>();
        events(history, history.schema()).forEach(event -> encoder.encode(event, records::add));

        List<ChangeEvent> decoded = History.decode(Codecs.decoder(decoding), records);

        Schema schema = ((SchemaChange.CreateTable) decoded.get(0)).schema();
        assertThat(schema.primaryKey()).isEqualTo(history.schema().primaryKey());
        assertThat(retyped(schema.columns(), type -> type))
                .isEqualTo(retyped(history.schema().columns(), carried));
        assertThat(decoded.get(0).table()).isEqualTo(history.table());
        assertThat(decoded.stream().skip(1).toList())
                .isEqualTo(events(history, schema).stream().skip(1).toList());
    }

    private static List<ChangeEvent> events(History history, Schema schema) {
        List<ChangeEvent> events = new ArrayList<>(List.of(new SchemaChange.CreateTable(history.table(), schema)));
        for (RowChange change : history.changes()) {
            Row before = change.before() == null ? null : change.before().convertTo(schema);
            Row after = change.after() == null ? null : change.after().convertTo(schema);
            long millis = change.sourceMillis();
            events.add(
                    before == null
                            ? new RowChange.Insert(change.table(), after, millis)
                            : after == null
                                    ? new RowChange.Delete(change.table(), before, millis)
                                    : new RowChange.Update(change.table(), before, after, millis));
        }
        events.add(new SchemaChange.TruncateTable(history.table()));
        return events;
    }

    private static DataType inConnect(DataType type) {
        int digits = type.precision() <= 3 ? 3 : type.precision() <= 6 ? 6 : 9;
        return switch (type.kind()) {
            case TINYINT -> DataType.SMALLINT;
            case CHAR, VARCHAR -> DataType.STRING;
            case BINARY, VARBINARY -> DataType.BYTES;
            case TIME -> DataType.time(Math.max(digits, 6));
            case TIMESTAMP -> DataType.timestamp(digits);
            case TIMESTAMP_LTZ -> DataType.timestampLtz(6);
            case ARRAY -> DataType.array(inConnect(type.elementType()));
            case MAP -> DataType.map(inConnect(type.keyType()), inConnect(type.valueType()));
            case ROW -> DataType.row(retyped(type.fields(), RoundTripTest::inConnect));
            default -> type;
        };
    }

    private static DataType inMySql(DataType type) {
        if (type.kind().isNested() || type.length() > 65_535) {
            return type.kind().isBinary() ? DataType.BYTES : DataType.STRING;
        }
        return type.kind() == Kind.CHAR && type.length() > 255 ? DataType.varchar(type.length()) : type;
    }

    private static List<Column> retyped(List<Column> columns, UnaryOperator<DataType> types) {
        return columns.stream()
                .map(column -> new Column(column.name(), types.apply(column.type())))
                .toList();
    }
}
