package dev.cdccodec.bench.report;

import dev.cdccodec.bench.Contender;
import dev.cdccodec.bench.Workload;
import dev.cdccodec.bench.contenders.Ours;
import java.util.List;
import java.util.Map;

/** Our decoder on two threads, and over a long life. */
record ScalingSection(List<Workload> workloads, Jmh.Effort effort) implements Section {
    private static final String ROW = "scaling-";
    private static final String ONE_THREAD = "one thread, ns";
    private static final String TWO_THREADS = "each of two threads, ns";
    private static final String SHORT_LIFE = "10,000 messages, ns";
    private static final String LONG_LIFE = "10,000,000 messages, ns";

    @Override
    public List<Row> rows() {
        return workloads.stream()
                .map(workload -> new Row(ROW + workload.name(), () -> measure(workload)))
                .toList();
    }

    @Override
    public String markdown(Results results) {
        Markdown table = new Markdown(
                "Threads and long runs",
                "Two decoders on two threads should do 1.8 times the work of one. A decoder's time per message over ten"
                        + " million should be at most 10% above that over ten thousand.",
                List.of("workload", "two threads", "ns over 10,000", "ns over 10,000,000"));
        for (Workload workload : workloads) {
            String title = workload.title() + " (`" + ROW + workload.name() + "`)";
            results.find(ROW + workload.name())
                    .ifPresentOrElse(
                            entry -> table.row(
                                    title,
                                    Markdown.atLeast(2 * entry.figure(ONE_THREAD) / entry.figure(TWO_THREADS), 1.8),
                                    Markdown.number(entry.figure(SHORT_LIFE)),
                                    Markdown.judged(
                                            Markdown.number(entry.figure(LONG_LIFE)),
                                            entry.figure(LONG_LIFE) <= 1.1 * entry.figure(SHORT_LIFE))),
                            () -> table.unmeasured(title));
        }
        return table.toString();
    }

    private Map<String, Double> measure(Workload workload) throws Exception {
        Contender ours = workload.contender(Ours.NAME);
        try (Jmh jmh = new Jmh(workload, effort)) {
            return Map.of(
                    ONE_THREAD, jmh.steady(ours, 1, effort.forks()).nanos(),
                    TWO_THREADS, jmh.steady(ours, 2, effort.forks()).nanos(),
                    SHORT_LIFE, jmh.overLifetime(ours, 10_000),
                    LONG_LIFE, jmh.overLifetime(ours, 10_000_000));
        }
    }
}
