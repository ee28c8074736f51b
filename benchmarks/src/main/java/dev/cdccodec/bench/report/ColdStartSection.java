package dev.cdccodec.bench.report;

import dev.cdccodec.bench.Contender;
import dev.cdccodec.bench.Contender.Role;
import dev.cdccodec.bench.Workload;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Building a reader and reading a thousand messages, in a new JVM. */
record ColdStartSection(List<Workload> workloads, Jmh.Effort effort) implements Section {
    private static final String ROW = "cold-";

    @Override
    public List<Row> rows() {
        return workloads.stream()
                .map(workload -> new Row(ROW + workload.name(), () -> measure(workload)))
                .toList();
    }

    @Override
    public String markdown(Results results) {
        Markdown table = new Markdown(
                "Cold start",
                "Building a reader and reading its first thousand messages in a new JVM, class loading included.",
                List.of("workload", "ms", "peers' ms", "speed", "target"));
        for (Workload workload : workloads) {
            String title = workload.title() + " (`" + ROW + workload.name() + "`)";
            results.standing(ROW + workload.name(), workload)
                    .ifPresentOrElse(
                            standing -> table.row(
                                    title,
                                    Markdown.number(standing.ours().nanos() / 1e6),
                                    WorkloadSection.peers(standing, 1e6),
                                    Markdown.atLeast(standing.ratio(), 1),
                                    Markdown.target(1)),
                            () -> table.unmeasured(title));
        }
        return table.toString();
    }

    private Map<String, Double> measure(Workload workload) throws Exception {
        Map<String, Double> figures = new HashMap<>();
        try (Jmh jmh = new Jmh(workload, effort)) {
            for (Contender contender : workload.contenders()) {
                if (contender.role() == Role.OURS || contender.role() == Role.PEER) {
                    figures.put(Results.nanos(contender), jmh.cold(contender));
                }
            }
        }
        return figures;
    }
}
