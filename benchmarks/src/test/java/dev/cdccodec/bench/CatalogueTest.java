package dev.cdccodec.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cdccodec.api.RawRecord;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CatalogueTest {
    private static final Catalogue SMALL = new Catalogue(200);

    static Stream<Named<Workload>> workloads() {
        return SMALL.all().stream().map(workload -> Named.of(workload.name(), workload));
    }

    @ParameterizedTest
    @MethodSource("workloads")
    void everyContenderSeesTheSameRows(Workload workload) throws Exception {
        RawRecord[] records = workload.records().get();
        long expected = rowsInTwoPasses(workload.contenders().get(0), records);

        assertThat(expected).isPositive().isGreaterThanOrEqualTo(2L * records.length);
        for (Contender contender : workload.contenders()) {
            assertThat(rowsInTwoPasses(contender, records)).as(contender.name()).isEqualTo(expected);
        }
        assertThat(workload.contenders()).extracting(Contender::name).doesNotHaveDuplicates();
        assertThat(workload.contenders())
                .extracting(Contender::role)
                .contains(Contender.Role.OURS, Contender.Role.PEER);
    }

    @Test
    void workloadsAreTheSameEachTime() {
        for (String name : new String[] {"debezium-32-tables", "logs-python", "worst-canal-shuffled"}) {
            assertThat(Records.values(new Catalogue(200).named(name).records().get()))
                    .isDeepEqualTo(Records.values(SMALL.named(name).records().get()));
        }
    }

    @Test
    void namesSelectWorkloads() {
        assertThat(SMALL.all()).extracting(Workload::name).doesNotHaveDuplicates();
        assertThat(Commands.select(List.of("logs-*-flat"), SMALL.all(), Workload::name))
                .extracting(Workload::name)
                .containsExactly("logs-python-flat", "logs-go-flat");
        assertThatThrownBy(() -> SMALL.named("logs")).hasMessageContaining("no workload is named logs");
    }

    /** Timing replays the input, so the second pass must work as the first does. */
    private static long rowsInTwoPasses(Contender contender, RawRecord[] records) throws Exception {
        Task task = contender.start(records);
        Sink sink = new Sink();
        for (int i = 0; i < 2 * records.length; i++) {
            task.run(i % records.length, sink);
        }
        return sink.rows();
    }
}
