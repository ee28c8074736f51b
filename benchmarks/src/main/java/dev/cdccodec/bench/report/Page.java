package dev.cdccodec.bench.report;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;

/** Replaces the generated part of the performance page, and keeps the prose around it. */
final class Page {
    static final String START = "<!-- Written by benchmarks/report from here. -->";
    static final String END = "<!-- Written by benchmarks/report up to here. -->";

    private Page() {}

    static String filled(String page, List<Section> sections, Results results) throws IOException {
        int start = page.indexOf(START);
        int end = page.indexOf(END);
        if (start < 0 || end < start) {
            throw new IOException("the page needs the lines " + START + " and " + END);
        }
        String machines = results.rows().values().stream()
                .map(Results.Entry::machine)
                .distinct()
                .sorted()
                .collect(Collectors.joining("; and on "));
        String tables =
                sections.stream().map(section -> section.markdown(results)).collect(Collectors.joining());
        String lead = machines.isEmpty()
                ? ""
                : "![Speed over the fastest peer, by workload](performance.svg)\n\nMeasured on " + machines + ".\n\n";
        return page.substring(0, start) + START + "\n\n" + lead + tables + page.substring(end);
    }
}
