package dev.cdccodec.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cdccodec.broker.LocalBroker;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(90)
class LiveTopicTest {
    private static LocalBroker broker;

    @BeforeAll
    static void start() throws Exception {
        broker = LocalBroker.start();
        broker.createTopic("four", 1);
        send("four", "{\"a\":1}", "{\"a\":2,\"middle\":1}", "{\"a\":3}", "{\"a\":4.5}");
    }

    @AfterAll
    static void stop() throws Exception {
        broker.close();
    }

    @Test
    void schemaSamplesBothEndsAndExits() {
        assertThat(Call.of("", "schema", topic("four"), "-o", "scan.max.pre.fetch.records=1")
                        .lines())
                .containsExactly("CREATE TABLE `four` (", "  `a` DOUBLE", ");");
    }

    @Test
    void schemaSaysWhyASampleGaveNoTable() {
        Call call = Call.of("", "schema", topic("four"), "-o", "value.format=canal-json");

        assertThat(call.status()).isEqualTo(1);
        assertThat(call.err()).startsWith("cdc-codec: topic four, partition 0, offset 0: ");
    }

    @Test
    void decodeAndConvertReadToTheEnd() {
        assertThat(Call.of("", "decode", topic("four")).lines()).hasSize(5);
        assertThat(Call.of("", "convert", topic("four")).lines()).hasSize(4);
    }

    @Test
    void aFileBeatsTheBrokerThatAJobsOptionsName() {
        assertThat(Call.of("{\"b\":1}", "schema", topic("four"), "-").output()).contains("`stdin`");
    }

    @Test
    void aMissingTopicIsAnError() {
        Call call = Call.of("", "decode", topic("absent"));

        assertThat(call.status()).isEqualTo(1);
        assertThat(call.err()).hasLineCount(1).contains("absent");
    }

    @Test
    void followShowsNewRecordsAndSavesItsStateWhenStopped(@TempDir Path folder) throws Exception {
        broker.createTopic("growing", 1);
        Path state = folder.resolve("state");
        StopSignal stop = new StopSignal();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        CompletableFuture<Call> call = CompletableFuture.supplyAsync(() -> Call.until(
                stop, InputStream.nullInputStream(), out, "decode", topic("growing"), "--follow", "--state", state));

        for (String row : new String[] {"{\"a\":1}", "{\"a\":2}"}) {
            send("growing", row);
            await(out, row, call);
        }
        stop.request();

        assertThat(call.get().lines()).hasSize(3);
        assertThat(Call.of("", "schema", "-o", "value.format=json", "--state", state)
                        .output())
                .contains("`a` BIGINT");
    }

    @Test
    void followWaitsForAPatternsFirstTopic() throws Exception {
        StopSignal stop = new StopSignal();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        CompletableFuture<Call> call = CompletableFuture.supplyAsync(() -> Call.watched(
                stop,
                InputStream.nullInputStream(),
                out,
                err,
                "decode",
                reading("topic-pattern=late-.*"),
                "-o",
                "scan.topic-partition-discovery.interval=100 ms",
                "--follow"));

        await(err, "yet", call);
        send("late-1", "{\"a\":1}");
        await(out, "insert", call);
        stop.request();

        assertThat(call.get().lines()).hasSize(2);
        assertThat(call.get().err()).hasLineCount(1).contains("matches late-.* yet");
    }

    @Test
    void aPatternThatCouldNeverMatchIsAnError() {
        String[] never = reading("topic-pattern=never");
        for (Call call : List.of(
                Call.of("", "decode", never),
                Call.of("", "decode", never, "--follow", "-o", "scan.topic-partition-discovery.interval=0 ms"))) {
            assertThat(call.status()).isEqualTo(1);
            assertThat(call.err()).hasLineCount(1).contains("no topic whose whole name matches never");
        }
    }

    private static void await(ByteArrayOutputStream stream, String text, CompletableFuture<Call> call)
            throws InterruptedException {
        while (!stream.toString(UTF_8).contains(text) && !call.isDone()) {
            Thread.sleep(10);
        }
    }

    private static String[] topic(String name) {
        return reading("topic=" + name);
    }

    private static String[] reading(String topics) {
        return new String[] {
            "-o", "value.format=json", "-o", topics, "-o", "properties.bootstrap.servers=" + broker.address()
        };
    }

    private static void send(String topic, String... values) throws Exception {
        broker.send(Arrays.stream(values)
                .map(value -> new ProducerRecord<byte[], byte[]>(topic, value.getBytes(UTF_8)))
                .toList());
    }
}
