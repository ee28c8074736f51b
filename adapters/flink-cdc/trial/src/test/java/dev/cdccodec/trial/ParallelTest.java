package dev.cdccodec.trial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cdccodec.api.Row;
import dev.cdccodec.api.Values;
import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One table over four partitions, at parallelism 2, with no sample to warn of what is coming. */
@ExtendWith(Rig.class)
@Timeout(300)
class ParallelTest {
    private static final String BIG = "9007199254740993";

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anIntegerThatOneSubtaskHasSeenIsNotRoundedByAnothersFraction(boolean distributed) throws Exception {
        String topic = "big-first-" + distributed;
        try (Rig.Running job = start(topic, distributed)) {
            // The second of these changes no type, so only its own subtask knows of it.
            Rig.send(topic, 0, "{'n':1}", "{'n':" + BIG + "}");
            job.catchUp();
            Rig.send(topic, 1, "{'n':1.5}");
            job.catchUp();
            Rig.send(topic, 2, "{'n':" + BIG + "}");
            job.catchUp();
        }

        List<Row> rows = Rig.rows(Rig.read(topic + "-out"));
        assertThat(numbers(rows)).containsExactly("1", BIG, "1.5", BIG);
        assertThat(rows).allSatisfy(row -> assertThat(row.get("n")).isInstanceOf(Number.class));
    }

    @Test
    void anIntegerThatComesAfterAnothersFractionIsNotRoundedEither() throws Exception {
        try (Rig.Running job = start("fraction-first", true)) {
            Rig.send("fraction-first", 0, "{'n':1}");
            job.catchUp();
            Rig.send("fraction-first", 1, "{'n':1.5}");
            job.catchUp();
            Rig.send("fraction-first", 0, "{'n':" + BIG + "}");
            job.catchUp();
        }

        assertThat(numbers(Rig.rows(Rig.read("fraction-first-out")))).containsExactly("1", "1.5", BIG);
    }

    private static Rig.Running start(String topic, boolean distributed) {
        Rig.broker.createTopic(topic, 4);
        String source = "value.format: json|scan.max.pre.fetch.records: 0|scan.distributed-tables: " + distributed;
        String sink = "topic: " + topic + "-out|debezium-json.include-schema.enabled: true";
        return new Rig.Running(Rig.job(Rig.yaml(topic, source, sink, "parallelism: 2")), LocalFlink.jobSettings());
    }

    private static List<String> numbers(List<Row> rows) {
        return rows.stream()
                .map(row -> new BigDecimal(Values.text(row.get("n")))
                        .stripTrailingZeros()
                        .toPlainString())
                .toList();
    }
}
