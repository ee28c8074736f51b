package dev.cdccodec.trial;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cdccodec.api.Row;
import dev.cdccodec.api.Values;
import dev.cdccodec.json.KafkaPayloadConverter;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.RestartStrategyOptions;
import org.apache.flink.configuration.StateRecoveryOptions;
import org.apache.flink.core.execution.SavepointFormatType;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(Rig.class)
@Timeout(600)
class RecoveryTest {
    /** Fails its task at the first record that asks for it. */
    public static final class Crash implements KafkaPayloadConverter {
        static volatile CountDownLatch due = new CountDownLatch(0);

        @Override
        public byte[] convert(byte[] payload) {
            if (due.getCount() > 0 && new String(payload, UTF_8).contains("crash")) {
                due.countDown();
                throw new AssertionError("the planned crash");
            }
            return payload;
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void noRowIsLostOrDoubledByAFailureOrARescale(boolean distributed, @TempDir Path folder) throws Exception {
        String topic = "recovery-" + distributed;
        Rig.broker.createTopic(topic, 4);
        Configuration settings = LocalFlink.jobSettings();
        settings.set(RestartStrategyOptions.RESTART_STRATEGY, "fixed-delay");
        settings.set(RestartStrategyOptions.RESTART_STRATEGY_FIXED_DELAY_ATTEMPTS, 1);
        settings.set(RestartStrategyOptions.RESTART_STRATEGY_FIXED_DELAY_DELAY, Duration.ZERO);
        Crash.due = new CountDownLatch(1);

        try (Rig.Running job = start(topic, distributed, 2, settings)) {
            Rig.send(topic, 0, "{'id':0}");
            Rig.send(topic, 1, "{'id':1}");
            job.catchUp();
            // The commit's marker takes an offset, which must not be counted as a row below.
            while (Rig.read(topic + "-out").size() < 2) {
                Thread.sleep(50);
            }

            // After the last checkpoint a column is added, widened twice and written. Then the task fails.
            long committed = written(topic);
            Rig.send(
                    topic,
                    2,
                    "{'id':2,'n':2}",
                    "{'id':3,'n':9007199254740993}",
                    "{'id':4,'n':4.5}",
                    "{'id':5,'n':5.25}");
            while (written(topic) < committed + 4) {
                Thread.sleep(50);
            }
            Rig.send(topic, 2, "{'id':6,'n':6,'note':'crash'}");
            Crash.due.await();
            job.catchUp();

            String savepoint = Rig.flink
                    .cluster()
                    .stopWithSavepoint(job.id, folder.toUri().toString(), false, SavepointFormatType.CANONICAL)
                    .get();
            settings.set(StateRecoveryOptions.SAVEPOINT_PATH, savepoint);
        }
        // A restart would only hide why the restored job had failed.
        settings.set(RestartStrategyOptions.RESTART_STRATEGY, "none");
        Rig.send(topic, 0, "{'id':7,'n':7}");
        Rig.send(topic, 1, "{'id':8,'n':8.125}");
        Rig.send(topic, 3, "{'id':9,'n':9,'late':true}");
        try (Rig.Running job = start(topic, distributed, 3, settings)) {
            job.catchUp();
        }

        List<Row> rows = Rig.rows(Rig.read(topic + "-out"));
        assertThat(rows.stream().map(RecoveryTest::cells))
                .containsExactlyInAnyOrder(
                        "id=0",
                        "id=1",
                        "id=2 n=2",
                        "id=3 n=9007199254740993",
                        "id=4 n=4.5",
                        "id=5 n=5.25",
                        "id=6 n=6 note=crash",
                        "id=7 n=7",
                        "id=8 n=8.125",
                        "id=9 n=9 late=true");
    }

    private static Rig.Running start(String topic, boolean distributed, int parallelism, Configuration settings) {
        String source = "value.format: json|scan.max.pre.fetch.records: 0|scan.distributed-tables: " + distributed
                + "|json.decode.converter-class: " + Crash.class.getName();
        String sink = "topic: " + topic + "-out|sink.delivery-guarantee: exactly-once";
        return new Rig.Running(Rig.job(Rig.yaml(topic, source, sink, "parallelism: " + parallelism)), settings);
    }

    /** The sink's offset, which counts records that are not committed yet. */
    private static long written(String topic) throws Exception {
        TopicPartition partition = new TopicPartition(topic + "-out", 0);
        return Rig.broker
                .admin()
                .listOffsets(Map.of(partition, OffsetSpec.latest()))
                .partitionResult(partition)
                .get()
                .offset();
    }

    private static String cells(Row row) {
        StringBuilder cells = new StringBuilder();
        for (int i = 0; i < row.schema().size(); i++) {
            if (row.hasValue(i)) {
                String text = Values.text(row.get(i));
                cells.append(' ').append(row.schema().columns().get(i).name()).append('=');
                cells.append(
                        row.get(i) instanceof Number
                                ? new BigDecimal(text).stripTrailingZeros().toPlainString()
                                : text);
            }
        }
        return cells.substring(1);
    }
}
