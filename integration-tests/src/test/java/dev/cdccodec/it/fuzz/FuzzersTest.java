package dev.cdccodec.it.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The long runs are made by hand. This keeps their targets working, and their seeds worth starting from. */
class FuzzersTest {
    private static final int FIRST = 24;

    @Test
    void streamsStartFromRecordsThatDecode() throws IOException {
        for (Streams streams : List.of(TemplateFuzzer.STREAMS, CanalPacketFuzzer.STREAMS, LogGroupFuzzer.STREAMS)) {
            assertThat(streams.seeds().stream()
                            .limit(FIRST)
                            .filter(seed -> streams.decode(seed).size() > 1))
                    .hasSizeGreaterThan(FIRST / 2);
        }
        TemplateFuzzer.fuzzerTestOneInput(TemplateFuzzer.STREAMS.seeds().get(0));
    }

    @Test
    void grammarsAndSnapshotsPassTheirOwnSeeds() {
        assertThat(GrammarFuzzer.seeds()).isNotEmpty().allSatisfy(GrammarFuzzer::fuzzerTestOneInput);
        assertThat(SnapshotFuzzer.seeds().subList(0, FIRST)).allSatisfy(SnapshotFuzzer::fuzzerTestOneInput);
    }
}
