package dev.cdccodec.trial;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cdccodec.Codecs;
import dev.cdccodec.api.ChangeEvent;
import dev.cdccodec.api.Decoder;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.broker.LocalBroker;
import dev.cdccodec.kafka.KafkaRecords;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.flink.api.common.JobID;
import org.apache.flink.cdc.composer.definition.PipelineDef;
import org.apache.flink.configuration.Configuration;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** The one broker and the one Flink that all test classes share, and short ways to use them. */
final class Rig implements BeforeAllCallback {
    static final Path PROJECT = Path.of("../../..");

    static LocalBroker broker;
    static LocalFlink flink;

    @Override
    public void beforeAll(ExtensionContext context) throws Exception {
        if (broker == null) {
            start(context.getRoot().getStore(ExtensionContext.Namespace.GLOBAL));
        }
    }

    private static void start(ExtensionContext.Store closedAtTheEnd) throws Exception {
        broker = LocalBroker.start();
        closedAtTheEnd.put("broker", broker);
        flink = new LocalFlink(3);
        closedAtTheEnd.put("flink", flink);
    }

    /** A job that reads a topic from its start. The three texts are the further lines of each block, split by "|". */
    static String yaml(String topic, String source, String sink, String pipeline) {
        String cluster = "type: kafka|properties.bootstrap.servers: ${kafka.bootstrap.servers}" + "|";
        return block("source", cluster + "scan.startup.mode: earliest-offset|topic: " + topic + "|" + source)
                + block("sink", cluster + sink)
                + block("pipeline", "name: " + topic + "|local-time-zone: UTC|" + pipeline);
    }

    static PipelineDef job(String yaml) {
        return new JobFile(yaml, note -> {}).on(broker.address());
    }

    /** Runs a job until it has caught up, and gives what it wrote. */
    static List<RawRecord> run(String yaml) throws Exception {
        try (Running running = new Running(job(yaml), LocalFlink.jobSettings())) {
            running.catchUp();
            return running.trial.output();
        }
    }

    static void send(String topic, int partition, String... values) {
        broker.send(Stream.of(values)
                .map(value -> new ProducerRecord<byte[], byte[]>(topic, partition, null, json(value)))
                .toList());
    }

    /** JSON written with single quotes. */
    static byte[] json(String text) {
        return text.replace('\'', '"').getBytes(UTF_8);
    }

    static List<RawRecord> read(String topic) {
        return broker.read(topic).stream().map(KafkaRecords::toRaw).toList();
    }

    static List<ChangeEvent> decode(String format, List<RawRecord> records) {
        Decoder decoder = Codecs.decoder(Map.of("value.format", format));
        List<ChangeEvent> events = new ArrayList<>();
        records.forEach(record -> decoder.decode(record, events::add));
        return events;
    }

    /** The new rows of Debezium messages. */
    static List<Row> rows(List<RawRecord> records) {
        return decode("debezium-json", records).stream()
                .flatMap(
                        event -> event instanceof RowChange change ? Stream.ofNullable(change.after()) : Stream.empty())
                .toList();
    }

    /** Each record's topic, key and value on a line. */
    static String lines(List<RawRecord> records) {
        return records.stream()
                .map(record -> record.topic() + " " + text(record.key()) + " " + text(record.value()) + "\n")
                .collect(Collectors.joining());
    }

    private static String text(byte[] bytes) {
        return bytes == null ? "null" : new String(bytes, UTF_8);
    }

    private static String block(String name, String lines) {
        return name + ":\n  " + lines.replace("|", "\n  ") + "\n";
    }

    /** A submitted job, which closing cancels. */
    static final class Running implements AutoCloseable {
        final Trial trial;
        final JobID id;

        Running(PipelineDef job, Configuration settings) {
            trial = new Trial(broker, flink, job);
            id = flink.submit(Operators.graph(job, settings));
        }

        void catchUp() throws Exception {
            trial.awaitCatchingUp(id, trial.ends());
        }

        @Override
        public void close() {
            flink.cancel(id);
        }
    }
}
