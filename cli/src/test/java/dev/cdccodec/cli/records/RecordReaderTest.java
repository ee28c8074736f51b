package dev.cdccodec.cli.records;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.RawRecord;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class RecordReaderTest {
    private static final int LIMIT = 200_000;

    @Test
    void ignoresWhatEditorsAdd() throws IOException {
        assertThat(read("\uFEFF{\"a\":1}\r\n\r\n \t\n\uFEFF{\"a\":2}", 1))
                .containsExactly("1:{\"a\":1}", "4:{\"a\":2}");
    }

    @Test
    void joinsPrettyPrintedMessages() throws IOException {
        String object = "{\r\n  \"a\": \"}\\\"\",\r\n\r\n  \"b\": [\r\n    {}\r\n  ]\r\n}";
        String array = "[\n{\"a\":1},\n{\"a\":2}\n]";
        String typed = "{\"a\": 1,\n \"b\": 2}";

        assertThat(read(object + "\r\n" + array + "\n" + typed + "\n{}", 3))
                .containsExactly("1:" + object, "8:" + array, "12:" + typed, "14:{}");
    }

    @Test
    void aCutOffMessageSwallowsNoOther() throws IOException {
        for (String cut : List.of("{", "{\"a\":1,", "{\"a\":[", "{\"a\":", "{\"a\":\"x,", "{\n  \"a\": [")) {
            assertThat(read(cut + "\n{\"b\":2}\n{\"b\":3}\n", 5))
                    .map(message -> message.substring(2))
                    .containsExactly(cut, "{\"b\":2}", "{\"b\":3}");
        }
    }

    @Property(seed = "1", tries = 40)
    void linesOfAnyLengthSurviveAnySplitIntoReads(
            @ForAll @Size(max = 8) List<@IntRange(min = 1, max = 3 * LIMIT) Integer> lengths,
            @ForAll @IntRange(min = 7, max = 1 << 18) int bytesPerRead)
            throws IOException {
        StringBuilder text = new StringBuilder();
        List<String> expected = new ArrayList<>();
        for (int length : lengths) {
            String line = String.valueOf(expected.size()).repeat(length);
            text.append(line).append("\r\n");
            expected.add(expected.size() + 1 + ":" + (length > LIMIT ? "too long" : line));
        }

        assertThat(read(text.toString(), bytesPerRead).equals(expected)).isTrue();
    }

    @Test
    void aLineAtTheLimitIsRead() throws IOException {
        String line = "x".repeat(LIMIT);

        assertThat(read(line + "\r\n" + line + "x", 1000)).containsExactly("1:" + line, "2:too long");
    }

    @Test
    void anEndlessLineIsRefusedAtTheLimit() {
        InputStream endless = new InputStream() {
            @Override
            public int read() {
                return ' ';
            }

            @Override
            public int read(byte[] target, int offset, int length) {
                return length;
            }
        };

        assertThatExceptionOfType(DecodeException.class)
                .isThrownBy(RecordReader.ofValues(endless, "t", LIMIT)::next)
                .withMessageContaining("limits.max-record-bytes");
    }

    @Test
    void namesAnotherEncoding() {
        assertThatIOException()
                .isThrownBy(RecordReader.ofValues(new ByteArrayInputStream("{}".getBytes(UTF_16)), "t", LIMIT)::next)
                .withMessageContaining("UTF-16");
    }

    /** Each message behind the number of its line. */
    private static List<String> read(String text, int bytesPerRead) throws IOException {
        InputStream in = new ByteArrayInputStream(text.getBytes(UTF_8)) {
            @Override
            public synchronized int read(byte[] target, int offset, int length) {
                return super.read(target, offset, Math.min(length, bytesPerRead));
            }
        };
        RecordReader reader = RecordReader.ofValues(in, "t", LIMIT);
        List<String> messages = new ArrayList<>();
        while (true) {
            try {
                RawRecord record = reader.next();
                if (record == null) {
                    return messages;
                }
                messages.add(record.offset() + ":" + new String(record.value(), UTF_8));
            } catch (DecodeException tooLong) {
                messages.add(reader.line() + ":too long");
            }
        }
    }
}
