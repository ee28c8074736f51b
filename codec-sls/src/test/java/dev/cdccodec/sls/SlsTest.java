package dev.cdccodec.sls;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.google.protobuf.ByteString;
import com.google.protobuf.UnknownFieldSet;
import dev.cdccodec.Codecs;
import dev.cdccodec.api.ChangeEvent;
import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.Decoder;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.SchemaChange;
import dev.cdccodec.api.TableId;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Protobuf's own writer makes the messages. Since they concatenate, a message is its fields one after another. */
class SlsTest {
    private static final ByteString NOT_UTF8 = ByteString.copyFrom(new byte[] {'a', (byte) 0xD6, (byte) 0xD0});

    @Test
    void logsAreInsertsOfStringsAndNewKeysAreAppended() {
        Decoder decoder = decoder("project", "web", "logstore", "access");
        List<ChangeEvent> first = decode(decoder, log("status", "200", "day", "2024-03-05"), log("status", ""));
        assertThat(first.get(0).table()).isEqualTo(TableId.of("web", "access"));
        assertThat(rows(first)).containsExactly("{status=200, day=2024-03-05}", "{status=, day=null}");
        assertThat(((RowChange) first.get(1)).after().get("day")).isEqualTo("2024-03-05");

        List<ChangeEvent> second = decode(decoder, log("茶", "绿", "status", "404", "status", "500"));
        assertThat(second.get(0)).isInstanceOf(SchemaChange.AddColumn.class);
        assertThat(rows(second)).containsExactly("{status=500, day=null, 茶=绿}");

        assertThat(rows(decode(decoder, log("day", "x", "茶", "y")))).containsExactly("{status=null, day=x, 茶=y}");
        assertThat(decoder.counters().fastPathMisses()).isEqualTo(2);
    }

    @Test
    void theTopicStandsInForTheLogstore() {
        assertThat(decode(decoder(), log("a", "1")).get(0).table()).isEqualTo(TableId.of("logs"));
        assertThat(decode(decoder("project", "web"), log("a", "1")).get(0).table())
                .isEqualTo(TableId.of("web", "logs"));
    }

    @Test
    void fieldsNameTablesAndOrderIsKept() {
        Decoder decoder = decoder("decode.table-id.fields", "db, t");
        for (int i = 0; i < 2; i++) {
            assertThat(decode(
                            decoder,
                            log("db", "d", "t", "a"),
                            log("t", "b", "db", "d"),
                            log("db", "d", "t", "a", "n", "1")))
                    .filteredOn(RowChange.class::isInstance)
                    .map(event -> event.table().toString())
                    .containsExactly("d.a", "d.b", "d.a");
        }
        assertThat(decoder.counters().fastPathMisses()).isEqualTo(1);
        assertRefused(decoder, "$.Logs[1]: expected the field", log("db", "d", "t", "new"), log("db", "d"));
    }

    @Test
    void fixedTypesParseTheText() {
        Decoder decoder = decoder("fixed-types", "n BIGINT, price DECIMAL(5, 2)");
        RowChange insert =
                (RowChange) decode(decoder, log("n", "12", "price", "1.5")).get(1);
        assertThat(insert.after().get("n")).isEqualTo(12L);
        assertThat(insert.after().get("price")).isEqualTo(new BigDecimal("1.50"));
        assertRefused(decoder, "$.Logs[1].Contents[1].Value", log("n", "1"), log("price", "2", "n", "007"));
    }

    @Test
    void metadataComesFromTheLogAndItsGroup() {
        Decoder decoder = decoder("metadata.list", "__source__,__topic__,__timestamp__,__tag__,topic");
        ByteString nanos = field(4, UnknownFieldSet.Field.newBuilder().addFixed32(123_999_999));
        ByteString late =
                field(1, varint(1, 4_000_000_000L).concat(pair(2, "a", "1")).concat(nanos));
        for (int i = 0; i < 2; i++) {
            List<ChangeEvent> events = decode(
                    decoder, late, text(3, "nginx"), text(4, "host-" + i), text(5, "id"), pair(6, "zone", "z" + i));
            RowChange insert = (RowChange) events.get(events.size() - 1);
            assertThat(insert.sourceMillis()).isEqualTo(4_000_000_000_123L);
            assertThat(insert.after().get("__timestamp__")).isEqualTo(4_000_000_000L);
            assertThat(insert.after().get("__source__")).isEqualTo("host-" + i);
            assertThat(insert.after().get("__topic__")).isEqualTo("nginx");
            assertThat(insert.after().get("__tag__")).isEqualTo(Map.of("zone", "z" + i));
            assertThat(insert.after().get("topic")).isEqualTo("logs");
        }
        RowChange bare =
                (RowChange) decode(decoder, field(1, pair(2, "a", "1"))).get(0);
        assertThat(bare.sourceMillis()).isEqualTo(RowChange.UNKNOWN_TIME);
        assertThat(bare.after())
                .hasToString("{a=1, __source__=null, __topic__=null, __timestamp__=null, __tag__={}, topic=logs}");
        assertRefused(decoder, "$.LogTags[0]", late, field(6, text(1, "k").concat(field(2, NOT_UTF8))));
        assertRefused(decoder, "$.Source", late, field(4, NOT_UTF8));
    }

    @Test
    void logsShareTheirGroupsTagsAndNothingElse() {
        Decoder decoder = decoder("metadata.list", "__tag__,__timestamp__");
        for (int i = 0; i < 2; i++) {
            List<ChangeEvent> events =
                    decode(decoder, log("a", "1"), field(1, pair(2, "b", "2")), pair(6, "n", "" + i));
            assertThat(events)
                    .filteredOn(RowChange.class::isInstance)
                    .map(event -> ((RowChange) event).after())
                    .extracting(
                            row -> row.get("a"),
                            row -> row.get("b"),
                            row -> row.get("__tag__"),
                            row -> row.get("__timestamp__"))
                    .containsExactly(
                            tuple("1", null, Map.of("n", "" + i), 1_700_000_000L),
                            tuple(null, "2", Map.of("n", "" + i), null));
        }
    }

    @Test
    void fieldsMayComeInAnyOrderAndUnknownOnesAreSkipped() {
        ByteString backwards = field(2, text(2, "v").concat(varint(9, 1)).concat(text(1, "k")));
        ByteString withoutValue = field(2, text(1, "empty"));
        assertThat(rows(decode(
                        decoder(),
                        varint(9, 1),
                        field(
                                1,
                                backwards
                                        .concat(text(3, "x"))
                                        .concat(withoutValue)
                                        .concat(varint(1, 5))))))
                .containsExactly("{k=v, empty=}");
    }

    @Test
    void aGroupWithoutLogsGivesNoEvent() {
        assertThat(decode(decoder(), text(3, "topic"))).isEmpty();
        assertThat(decode(decoder())).isEmpty();
    }

    @Test
    void refusesOtherBytes() {
        Decoder decoder = decoder();
        decode(decoder, log("a", "1"));
        assertRefused(decoder, "looks like JSON", ByteString.copyFromUtf8("{\"a\":1}"));
        assertRefused(decoder, "none of its fields", ByteString.copyFromUtf8("hi"));
        assertRefused(decoder, "field 1 with wire type 2", field(1, log("a", "1")));
        assertRefused(decoder, "cut off", log("b", "1"), log("a", "12").substring(0, 12));
        assertRefused(decoder, "without a key", field(1, field(2, text(2, "v"))));
        assertRefused(
                decoder,
                "Contents[0].Value: expected UTF-8",
                field(1, field(2, text(1, "a").concat(field(2, NOT_UTF8)))));
        assertRefused(decoder, "Contents[0].Key: expected UTF-8", field(1, field(2, field(1, NOT_UTF8))));
        assertThat(decode(decoder("sls.ignore-parse-errors", "true"), NOT_UTF8)).isEmpty();
    }

    @Test
    void aSpoiltGroupTeachesNothing() {
        Decoder decoder = decoder();
        decode(decoder, log("a", "1"));
        assertRefused(decoder, "UTF-8", log("b", "2"), field(1, field(2, field(1, NOT_UTF8))));
        List<ChangeEvent> events = decode(decoder, log("b", "2"));
        assertThat(events.get(0)).isInstanceOf(SchemaChange.AddColumn.class);
        assertThat(rows(events)).containsExactly("{a=null, b=2}");
    }

    @Property(tries = 200, seed = "11")
    void everyValueIsKept(@ForAll long seed) {
        Random random = new Random(seed);
        Decoder decoder = decoder();
        for (int i = 0; i < 20; i++) {
            String[] contents = contents(random);
            Map<String, Object> expected = new HashMap<>();
            for (int at = 0; at < contents.length; at += 2) {
                expected.put(contents[at], contents[at + 1]);
            }
            List<ChangeEvent> events = decode(decoder, log(contents));
            var row = ((RowChange) events.get(events.size() - 1)).after();
            Map<String, Object> found = new HashMap<>();
            row.schema().columns().forEach(column -> found.compute(column.name(), (name, none) -> row.get(name)));
            assertThat(found).isEqualTo(expected);
        }
    }

    @Property(tries = 200, seed = "11")
    void theFastPathAgreesWithTheGeneralOneOnWholeAndDamagedGroups(@ForAll long seed) {
        Random random = new Random(seed);
        String[] options = {
            "metadata.list",
            "__tag__,__source__",
            "schema.inference.strategy",
            random.nextBoolean() ? "static" : "continuous"
        };
        Decoder taught = decoder(options);
        for (int i = 0; i < 20; i++) {
            byte[] group = ByteString.copyFrom(
                            List.of(log(contents(random)), log(contents(random)), text(4, "host"), pair(6, "k", "v")))
                    .toByteArray();
            if (random.nextInt(3) == 0) {
                group[random.nextInt(group.length)] = (byte) random.nextInt(256);
            } else if (random.nextInt(6) == 0) {
                group = Arrays.copyOf(group, random.nextInt(group.length));
            }
            Decoder fresh = decoder(options);
            fresh.restore(taught.snapshot());
            assertThat(outcome(taught, group)).isEqualTo(outcome(fresh, group));
        }
    }

    /** Lengths lie on both sides of 128, where a length takes a second byte. */
    private static String[] contents(Random random) {
        String[] contents = new String[2 * (1 + random.nextInt(5))];
        for (int at = 0; at < contents.length; at += 2) {
            contents[at] = "k".repeat(new int[] {1, 2, 8, 9, 17, 130}[random.nextInt(6)]);
            contents[at + 1] =
                    (random.nextBoolean() ? "v" : "茶").repeat(random.nextInt(random.nextBoolean() ? 9 : 140));
        }
        return contents;
    }

    private static Object outcome(Decoder decoder, byte[] group) {
        try {
            return decode(decoder, ByteString.copyFrom(group));
        } catch (DecodeException fault) {
            return fault.getMessage();
        }
    }

    private static void assertRefused(Decoder decoder, String words, ByteString... fields) {
        byte[] state = decoder.snapshot();
        long events = decoder.counters().events();
        assertThatThrownBy(() -> decode(decoder, fields))
                .isInstanceOf(DecodeException.class)
                .hasMessageContaining(words);
        assertThat(decoder.snapshot()).isEqualTo(state);
        assertThat(decoder.counters().events()).isEqualTo(events);
    }

    private static Decoder decoder(String... namesAndValues) {
        Map<String, String> options = new HashMap<>(Map.of("value.format", "sls"));
        for (int at = 0; at < namesAndValues.length; at += 2) {
            options.put(namesAndValues[at], namesAndValues[at + 1]);
        }
        return Codecs.decoder(options);
    }

    private static List<ChangeEvent> decode(Decoder decoder, ByteString... fields) {
        List<ChangeEvent> events = new ArrayList<>();
        decoder.decode(
                RawRecord.of("logs", null, ByteString.copyFrom(List.of(fields)).toByteArray()), events::add);
        return events;
    }

    private static List<String> rows(List<ChangeEvent> events) {
        return events.stream()
                .filter(RowChange.Insert.class::isInstance)
                .map(event -> ((RowChange) event).after().toString())
                .toList();
    }

    private static ByteString log(String... keysAndValues) {
        ByteString log = varint(1, 1_700_000_000);
        for (int at = 0; at < keysAndValues.length; at += 2) {
            log = log.concat(pair(2, keysAndValues[at], keysAndValues[at + 1]));
        }
        return field(1, log);
    }

    private static ByteString pair(int number, String key, String value) {
        return field(number, text(1, key).concat(text(2, value)));
    }

    private static ByteString text(int number, String text) {
        return field(number, ByteString.copyFrom(text, UTF_8));
    }

    private static ByteString varint(int number, long value) {
        return field(number, UnknownFieldSet.Field.newBuilder().addVarint(value));
    }

    private static ByteString field(int number, ByteString value) {
        return field(number, UnknownFieldSet.Field.newBuilder().addLengthDelimited(value));
    }

    private static ByteString field(int number, UnknownFieldSet.Field.Builder value) {
        return value.build().toByteString(number);
    }
}
