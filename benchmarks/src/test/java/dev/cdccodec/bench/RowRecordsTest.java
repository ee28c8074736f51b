package dev.cdccodec.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cdccodec.api.RawRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RowRecordsTest {
    private static final Map<String, String> JSON = Map.of("value.format", "json");
    private static final String ROW = "{\"topic\":\"t\",\"offset\":7,\"payload\":\"{\\\"a\\\":1}\"}\n";
    private static final String TOMBSTONE = "{\"topic\":\"t\",\"offset\":8,\"key\":\"k\",\"payload\":null}\n";

    @TempDir
    Path folder;

    @Test
    void keepsOnlyRecordsWithRows() throws IOException {
        RowRecords input = new RowRecords(file(ROW + TOMBSTONE), true, JSON);

        assertThat(input.withRows()).extracting(RawRecord::offset).containsExactly(7L);
        assertThat(input.count()).isEqualTo(2);
        assertThat(input.isWholeFile()).isTrue();
    }

    @Test
    void readsOnlyTheStartOfALargeFile() throws IOException {
        RowRecords input = new RowRecords(file("{\"a\":1}\n".repeat(100_001)), false, JSON);

        assertThat(input.withRows())
                .hasSize(100_000)
                .extracting(RawRecord::topic)
                .containsOnly("app");
        assertThat(input.isWholeFile()).isFalse();
    }

    @Test
    void namesTheLineOfABadRecordUnlessErrorsAreIgnored() throws IOException {
        Path file = file(ROW + "nonsense\n" + ROW);
        Map<String, String> tolerant = Map.of("value.format", "json", "ingestion.ignore-errors", "true");

        assertThatThrownBy(() -> new RowRecords(file, true, JSON)).hasMessageContaining("app.log, line 2: ");
        assertThat(new RowRecords(file, true, tolerant).withRows()).hasSize(2);
    }

    @Test
    void doesNotTimeRecordLinesAsPlainJson() {
        assertThatThrownBy(() -> new RowRecords(file(ROW), false, JSON)).hasMessageContaining("add --records");
    }

    @Test
    void timesMessagesThatHaveATopicAndAPayloadOfTheirOwn() throws IOException {
        assertThat(new RowRecords(file("{\"topic\":\"t\",\"payload\":\"p\"}\n"), false, JSON).withRows())
                .hasSize(1);
    }

    private Path file(String text) throws IOException {
        return Files.writeString(folder.resolve("app.log"), text);
    }
}
