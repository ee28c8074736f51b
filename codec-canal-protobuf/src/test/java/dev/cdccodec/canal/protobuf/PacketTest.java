package dev.cdccodec.canal.protobuf;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import com.google.protobuf.CodedOutputStream;
import dev.cdccodec.Codecs;
import dev.cdccodec.api.ChangeEvent;
import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.Decoder;
import dev.cdccodec.api.EncodeException;
import dev.cdccodec.api.Encoder;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.SchemaChange;
import dev.cdccodec.api.TableId;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PacketTest {
    private static final TableId TABLE = TableId.of("d", "t");
    private static final Schema SCHEMA = Schema.of(
            List.of(new Column("id", DataType.BIGINT, "bigint"), new Column("b", DataType.BYTES, "blob")),
            List.of("id"));
    private static final Row ROW = Row.of(SCHEMA, 7, new byte[] {-1});
    private static final RowChange INSERT = new RowChange.Insert(TABLE, ROW, 1000);

    /** {@link #INSERT}, as Canal 1.1.8 builds it. */
    private static final String INSERT_HEX = "100118072a60125e0a1608012a055554462d3830e80738024201644a01745801"
            + "10021a4210015000623c1222080010fbffffffffffffffff011a02696420012801300042013752"
            + "06626967696e741216080110d40f1a0162280130004202c3bf5204626c6f62";

    @Test
    void readsWhatCanalBuilt() {
        List<ChangeEvent> events = decode(decoder(Map.of()), HexFormat.of().parseHex(INSERT_HEX));

        assertThat(((SchemaChange.CreateTable) events.get(0)).schema()).isEqualTo(SCHEMA);
        assertThat(events.subList(1, events.size())).containsExactly(INSERT);
    }

    @Test
    void followsADropAndANewShape() {
        Schema next = Schema.of(List.of(new Column("b", DataType.INT, "int")), List.of());
        List<ChangeEvent> events = List.of(
                INSERT,
                INSERT,
                new SchemaChange.TruncateTable(TABLE),
                new SchemaChange.DropTable(TABLE),
                new SchemaChange.CreateTable(TABLE, next),
                new RowChange.Delete(TABLE, Row.of(next, 1)));
        Decoder decoder = decoder(Map.of());

        List<ChangeEvent> read = encode(SCHEMA, events).stream()
                .flatMap(packet -> decode(decoder, packet).stream())
                .toList();

        assertThat(read)
                .filteredOn(event -> !(event instanceof SchemaChange.CreateTable))
                .isEqualTo(events.stream()
                        .filter(event -> !(event instanceof SchemaChange.CreateTable))
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({"AUTO,TINYINT", "MYSQL_TYPE,BOOLEAN", "SQL_TYPE,TINYINT", "VALUES,STRING"})
    void theStrategySaysWhereTypesComeFrom(String strategy, String type) {
        Schema flags = Schema.of(List.of(new Column("f", DataType.BOOLEAN, "tinyint(1)")), List.of());
        byte[] packet = encode(flags, List.of(new RowChange.Insert(TABLE, Row.of(flags, true))))
                .get(0);

        List<ChangeEvent> events = decode(decoder(Map.of("canal-protobuf.infer-schema.strategy", strategy)), packet);

        assertThat(((SchemaChange.CreateTable) events.get(0)).schema().type(0)).hasToString(type);
    }

    @Test
    void filtersAndEmptyPacketsGiveNothing() {
        byte[] packet = HexFormat.of().parseHex(INSERT_HEX);

        assertThat(decode(decoder(Map.of("canal-protobuf.table.include", "other")), packet))
                .isEmpty();
        assertThat(decode(decoder(Map.of("canal-protobuf.database.include", "[a-d]")), packet))
                .hasSize(2);
        assertThat(decode(decoder(Map.of()), new byte[] {0x18, 7})).isEmpty();
        assertThat(decode(decoder(Map.of()), null)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "c3bf,ff20,$.messages[0].rowDatas[0].afterColumns[1]: expected UTF-8",
        "10011807,10011803,its type is 3",
        "10011807,20031807,$.compression",
        "10015000,10635000,$.messages[0].eventType",
        "10015000,10035000,beforeColumns: expected the row's columns",
        "626c6f62,'',damaged bytes"
    })
    void namesWhatIsWrongWithAPacket(String from, String to, String words) {
        byte[] packet = HexFormat.of().parseHex(INSERT_HEX.replace(from, to));

        assertThatExceptionOfType(DecodeException.class)
                .isThrownBy(() -> decode(decoder(Map.of()), packet))
                .withMessageContaining(words);
    }

    @ParameterizedTest
    @CsvSource({"1,false", "2,false", "3,false", "1,true"})
    void refusesAChangeThatWasLoggedAsAStatement(int eventType, boolean isDdl) throws IOException {
        byte[] packet = statement("d", eventType, isDdl);
        Decoder decoder = decoder(Map.of());
        decode(decoder, HexFormat.of().parseHex(INSERT_HEX));

        assertThatExceptionOfType(DecodeException.class)
                .isThrownBy(() -> decode(decoder, packet))
                .withMessageContainingAll("$.messages[0].sql", "binlog_format=ROW")
                .withMessageNotContaining("secret");
        Decoder skipping = decoder(Map.of("ingestion.ignore-errors", "true"));
        assertThat(decode(skipping, packet)).isEmpty();
        assertThat(skipping.counters().skipped()).isOne();
    }

    @Test
    void passesOverQueriesAndStatementsOnSystemAndFilteredTables() throws IOException {
        int query = 7;
        Decoder decoder = decoder(Map.of("canal-protobuf.database.include", "d|mysql"));

        assertThat(decode(decoder, statement("d", query, false))).isEmpty();
        assertThat(decode(decoder, statement("mysql", Protocol.INSERT, false))).isEmpty();
        assertThat(decode(decoder, statement("other", Protocol.INSERT, false))).isEmpty();
    }

    @Test
    void namesTheFormatOfAFlatMessage() {
        assertThatExceptionOfType(DecodeException.class)
                .isThrownBy(() -> decode(decoder(Map.of()), "{\"data\":[]}".getBytes(UTF_8)))
                .withMessageContaining("value.format=canal-json");
    }

    @Test
    void refusesWhatCanalCannotSay() {
        for (RowChange change : List.of(
                new RowChange.Update(TABLE, null, ROW),
                new RowChange.Update(TABLE, ROW, Row.of(SCHEMA, 7, Row.UNAVAILABLE)))) {
            assertThatExceptionOfType(EncodeException.class)
                    .isThrownBy(() -> encode(SCHEMA, List.of(change)))
                    .withMessageContaining("REPLICA IDENTITY FULL");
        }
    }

    @Test
    void aDecoderThatKnowsTheTableAgreesWithOneThatDoesNotOnDamagedPackets() {
        Schema schema = Schema.of(
                List.of(
                        new Column("id", DataType.INT),
                        new Column("fee", DataType.decimal(6, 2)),
                        new Column("day", DataType.DATE),
                        new Column("note", DataType.STRING)),
                List.of("id"));
        Row before = Row.of(schema, 1, new BigDecimal("2.5"), null, "é".repeat(70));
        Row after = Row.of(schema, 1, 3, LocalDate.of(2024, 3, 5), "");
        byte[] whole = encode(schema, List.of(new RowChange.Update(TABLE, before, after, 5)))
                .get(0);
        Random random = new Random(1);
        int onFastPath = 0;
        for (int i = 0; i < 800; i++) {
            byte[] damaged = Arrays.copyOf(whole, whole.length - (random.nextInt(20) == 0 ? random.nextInt(9) : 0));
            damaged[random.nextInt(damaged.length)] ^= (byte) (1 << random.nextInt(8));
            Decoder warm = decoder(Map.of());
            decode(warm, whole);
            Decoder cold = decoder(Map.of());
            cold.restore(warm.snapshot());

            Object outcome = outcome(warm, damaged);
            assertThat(outcome).isEqualTo(outcome(cold, damaged));
            onFastPath += outcome instanceof List && warm.counters().fastPathMisses() == 1 ? 1 : 0;
        }
        assertThat(onFastPath).isGreaterThan(100);
    }

    /** A packet of one entry that has SQL text and no rows. */
    private static byte[] statement(String database, int eventType, boolean isDdl) throws IOException {
        byte[] header = message(out -> {
            out.writeString(8, database);
            out.writeString(9, "t");
        });
        byte[] change = message(out -> {
            out.writeEnum(2, eventType);
            out.writeBool(10, isDdl);
            out.writeString(11, "secret");
        });
        byte[] entry = message(out -> {
            out.writeByteArray(1, header);
            out.writeByteArray(3, change);
        });
        return message(out -> {
            out.writeEnum(3, Protocol.MESSAGES);
            out.writeByteArray(5, message(body -> body.writeByteArray(2, entry)));
        });
    }

    private static byte[] message(Fields fields) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        CodedOutputStream out = CodedOutputStream.newInstance(bytes);
        fields.writeTo(out);
        out.flush();
        return bytes.toByteArray();
    }

    private interface Fields {
        void writeTo(CodedOutputStream out) throws IOException;
    }

    private static Object outcome(Decoder decoder, byte[] packet) {
        try {
            return decode(decoder, packet);
        } catch (DecodeException fault) {
            return fault.getMessage();
        }
    }

    private static Decoder decoder(Map<String, String> options) {
        Map<String, String> all = new HashMap<>(options);
        all.put("value.format", "canal-protobuf");
        return Codecs.decoder(all);
    }

    private static List<ChangeEvent> decode(Decoder decoder, byte[] packet) {
        List<ChangeEvent> events = new ArrayList<>();
        decoder.decode(RawRecord.of("topic", null, packet), events::add);
        return events;
    }

    private static List<byte[]> encode(Schema schema, List<ChangeEvent> events) {
        Encoder encoder = Codecs.encoder(Map.of("value.format", "canal-protobuf"));
        List<byte[]> packets = new ArrayList<>();
        encoder.encode(new SchemaChange.CreateTable(TABLE, schema), record -> packets.add(record.value()));
        events.forEach(event -> encoder.encode(event, record -> packets.add(record.value())));
        return packets;
    }
}
