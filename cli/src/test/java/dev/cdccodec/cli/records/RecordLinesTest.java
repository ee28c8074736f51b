package dev.cdccodec.cli.records;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.Header;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.json.write.Output;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordLinesTest {
    @Test
    void readsALineOfKcat() {
        RawRecord record = parse("""
                {"topic":"t","partition":3,"offset":42,"tstype":"logappend","ts":1700000000123,"broker":1,
                 "headers":["a","b","a",null],"extra":{"x":["}"]},"key":null,"payload":"{\\"a\\":\\"\\u00e9\\/\\"}"}
                """.getBytes(UTF_8));

        assertThat(record).hasToString("topic t, partition 3, offset 42");
        assertThat(record.timestamp()).isEqualTo(1700000000123L);
        assertThat(record.timestampType()).isEqualTo(RawRecord.TimestampType.LOG_APPEND_TIME);
        assertThat(record.headers()).containsExactly(new Header("a", new byte[] {'b'}), new Header("a", null));
        assertThat(record.key()).isNull();
        assertThat(record.value()).asString(UTF_8).isEqualTo("{\"a\":\"é/\"}");
    }

    @Test
    void keepsTheBytesThatKcatCopiesUnchecked() {
        RawRecord record = parse("{\"topic\":\"t\",\"payload\":\"\\u0018\u00ff\u00c3\"}".getBytes(ISO_8859_1));

        assertThat(record.value()).containsExactly(0x18, 0xFF, 0xC3);
    }

    @Test
    void takesAPayloadThatIsJsonItself() {
        RawRecord record = parse("{\"payload\":{\"a\":[1.50,\"]\"]},\"topic\":\"t\"}".getBytes(UTF_8));

        assertThat(record.value()).asString(UTF_8).isEqualTo("{\"a\":[1.50,\"]\"]}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"payload":"x"}                        | found no "topic"
            {"topic":"t","partition":"0"}          | $.partition: expected a whole number
            {"topic":"t","partition":2147483648}   | $.partition: expected a number up to 2147483647
            {"topic":"t","payload":"ab             | $.payload: expected a closing quote, found the end of the line
            {"topic":"t","payload":"\\ud800x"}     | $.payload: expected both halves of a surrogate pair
            {"topic":"t","key_base64":"?"}         | $.key_base64: expected Base64
            {"topic":"t","headers":["a"]}          | $.headers: expected a value after each name
            {"topic":"t"}{"topic":"t"}             | expected one record on the line, found something else at byte 14
            """)
    void refusesWhatIsNoRecord(String line, String message) {
        assertThatExceptionOfType(DecodeException.class)
                .isThrownBy(() -> parse(line.getBytes(UTF_8)))
                .withMessageContaining(message);
    }

    @Property(seed = "1", tries = 500)
    void readsStringsAsJacksonWritesThem(@ForAll("texts") String text, @ForAll boolean ascii) throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        JsonFactory factory = JsonFactory.builder()
                .configure(JsonWriteFeature.ESCAPE_NON_ASCII, ascii)
                .build();
        try (JsonGenerator json = factory.createGenerator(line)) {
            json.writeStartObject();
            json.writeStringField("payload", text);
            json.writeStringField("topic", text);
            json.writeEndObject();
        }

        RawRecord record = parse(line.toByteArray());

        assertThat(record.topic()).isEqualTo(text);
        assertThat(record.value()).isEqualTo(text.getBytes(UTF_8));
    }

    @Property(seed = "2", tries = 500)
    void whatIsWrittenIsOneLineOfUtf8AndReadsBack(@ForAll("records") RawRecord record) throws IOException {
        byte[] line = write(record);

        assertThat(UTF_8.newDecoder().decode(ByteBuffer.wrap(line)).toString()).doesNotContain("\n");
        assertThat(parse(line)).usingRecursiveComparison().isEqualTo(record);
    }

    @Property(seed = "3", tries = 500)
    void aCutLineIsRefused(@ForAll("records") RawRecord record, @ForAll @IntRange(max = 9999) int cut) {
        byte[] line = write(record);

        // The rest of the line is still in the array, as it would be in the reader's buffer.
        assertThatExceptionOfType(DecodeException.class)
                .isThrownBy(() -> new RecordParser().parse(line, 0, cut % line.length));
    }

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.of("a", "bcdefgh", "\"", "\\", "/", "\n", "\t", "\0", "\u001f", "é", "中", "🎁", "#]")
                .list()
                .ofMaxSize(20)
                .map(pieces -> String.join("", pieces));
    }

    @Provide
    Arbitrary<RawRecord> records() {
        Arbitrary<byte[]> bytes = Arbitraries.oneOf(
                        texts().map(text -> text.getBytes(UTF_8)),
                        Arbitraries.bytes().array(byte[].class).ofMaxSize(20))
                .injectNull(0.1);
        Arbitrary<List<Header>> headers =
                Combinators.combine(texts(), bytes).as(Header::new).list().ofMaxSize(2);
        return Combinators.combine(
                        texts(), bytes, bytes, headers, Arbitraries.integers().greaterOrEqual(-1))
                .as((topic, key, value, list, number) -> RawRecord.builder(topic)
                        .key(key)
                        .value(value)
                        .headers(list)
                        .partition(number)
                        .offset(number)
                        .leaderEpoch(number)
                        .timestamp(number, RawRecord.TimestampType.CREATE_TIME)
                        .build());
    }

    private static byte[] write(RawRecord record) {
        Output out = new Output();
        new RecordWriter(out).write(record);
        return out.toBytes();
    }

    private static RawRecord parse(byte[] line) {
        return new RecordParser().parse(line, 0, line.length);
    }
}
