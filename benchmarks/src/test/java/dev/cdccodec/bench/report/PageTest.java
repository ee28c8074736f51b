package dev.cdccodec.bench.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cdccodec.bench.Catalogue;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PageTest {
    private static final String PAGE = "above\n" + Page.START + "\nstale\n" + Page.END + "\nbelow\n";

    private final Catalogue catalogue = new Catalogue();
    private final Results results = new Results(new TreeMap<>());

    @Test
    void theRatioIsAgainstTheFastestPeerAndAMissIsShown() throws IOException {
        put(
                "capture-canal-json",
                Map.of("cdc-codec, ns", 500.0, "fastjson2, ns", 2000.0, "fastjson2 FlatMessage, ns", 999.0));
        put("logs-go", Map.of("cdc-codec, ns", 100.0, "fastjson2, ns", 250.0));

        assertThat(line("capture-canal-json")).contains("| **1.99x, missed** | 2x |");
        assertThat(line("logs-go")).contains("| 2.50x | 2x |");
        assertThat(Chart.svg(catalogue.all(), results)).contains(">1.99x<", ">2.50x<");
    }

    @Test
    void aRowThatLacksAPeerHasNoRatio() throws IOException {
        put("capture-canal-json", Map.of("cdc-codec, ns", 500.0, "fastjson2, ns", 2000.0));

        assertThat(line("capture-canal-json")).contains("not measured");
    }

    @Test
    void optionsAreComparedPerByte() throws IOException {
        put("option-json-keys", Map.of("cdc-codec, ns", 200.0, "plain case, ns", 100.0, Results.BYTE_FACTOR, 1.5));

        assertThat(line("option-json-keys")).contains("| 0.75x | 0.7x |");
    }

    @Test
    void proseAndEarlierFiguresSurvive(@TempDir Path folder) throws IOException {
        put("logs-go", Map.of("cdc-codec, ns", 100.0, "fastjson2, ns", 250.0));
        results.write(folder.resolve("results.json"));

        assertThat(Results.read(folder.resolve("results.json"))).isEqualTo(results);
        assertThat(page())
                .startsWith("above\n")
                .endsWith("\nbelow\n")
                .contains("a test machine")
                .doesNotContain("stale");
    }

    private void put(String row, Map<String, Double> figures) {
        results.put(row, "a test machine", figures);
    }

    private String page() throws IOException {
        return Page.filled(PAGE, Report.sections(catalogue, new Jmh.Effort(1, 1)), results);
    }

    private String line(String row) throws IOException {
        return page().lines()
                .filter(line -> line.contains("`" + row + "`"))
                .findFirst()
                .orElseThrow();
    }
}
