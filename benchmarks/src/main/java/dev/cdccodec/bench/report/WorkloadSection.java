package dev.cdccodec.bench.report;

import dev.cdccodec.bench.Contender;
import dev.cdccodec.bench.Contender.Role;
import dev.cdccodec.bench.Records;
import dev.cdccodec.bench.Standing;
import dev.cdccodec.bench.Standing.Score;
import dev.cdccodec.bench.Workload;
import dev.cdccodec.bench.Workload.Group;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** One group of the catalogue, in the steady state. */
record WorkloadSection(Group group, List<Workload> workloads, Jmh.Effort effort) implements Section {
    @Override
    public List<Row> rows() {
        return workloads.stream()
                .map(workload -> new Row(workload.name(), () -> measure(workload)))
                .toList();
    }

    @Override
    public String markdown(Results results) {
        List<String> columns = new ArrayList<>(List.of("workload", "bytes", "ns", "peers' ns", "speed", "target"));
        if (has(Role.OURS_UTF8)) {
            columns.add("UTF-8 getters");
        }
        if (has(Role.TABLE_CLASS)) {
            columns.add("over a table class");
        }
        columns.add("allocation");
        Markdown table = new Markdown(group.title, "", columns);
        for (Workload workload : workloads) {
            String title = workload.title() + " (`" + workload.name() + "`)";
            results.standing(workload.name(), workload)
                    .ifPresentOrElse(
                            standing -> table.row(cells(title, workload, standing, results)),
                            () -> table.unmeasured(title));
        }
        return table.toString();
    }

    private Map<String, Double> measure(Workload workload) throws Exception {
        Map<String, Double> figures = new HashMap<>();
        try (Jmh jmh = new Jmh(workload, effort)) {
            figures.put(Results.MESSAGE_BYTES, Records.meanValueBytes(jmh.records));
            figures.put(Results.BYTE_FACTOR, workload.byteFactor(jmh.records));
            // In turns, so that a busy spell on the host does not fall on one contender's JVMs alone.
            for (int turn = 0; turn < effort.forks(); turn++) {
                for (Contender contender : turn == 0 ? workload.contenders() : decisive(workload, figures)) {
                    Jmh.Cost cost = jmh.steady(contender, 1, 1);
                    figures.merge(Results.nanos(contender), cost.nanos(), Math::min);
                    figures.merge(Results.allocated(contender), cost.allocatedBytes(), Math::min);
                }
            }
        }
        return figures;
    }

    /** Those whose times may decide the ratio: ours, and each peer that has been near the fastest. */
    private static List<Contender> decisive(Workload workload, Map<String, Double> figures) {
        ToDoubleFunction<Contender> nanos = contender -> Objects.requireNonNull(figures.get(Results.nanos(contender)));
        double fastest = workload.contenders().stream()
                .filter(contender -> contender.role() == Role.PEER)
                .mapToDouble(nanos)
                .min()
                .orElse(0);
        return workload.contenders().stream()
                .filter(contender -> contender.role() == Role.OURS
                        || (contender.role() == Role.PEER && nanos.applyAsDouble(contender) < 1.5 * fastest))
                .toList();
    }

    private List<String> cells(String title, Workload workload, Standing standing, Results results) {
        Score ours = standing.ours();
        List<String> cells = new ArrayList<>(List.of(
                title,
                Markdown.number(results.find(workload.name()).orElseThrow().figure(Results.MESSAGE_BYTES)),
                Markdown.number(ours.nanos()),
                peers(standing, 1),
                Markdown.atLeast(standing.ratio(), workload.target()),
                Markdown.target(workload.target())));
        if (has(Role.OURS_UTF8)) {
            cells.add(standing.fastest(Role.OURS_UTF8)
                    .map(utf8 -> Markdown.times(standing.ratio(utf8)))
                    .orElse(""));
        }
        if (has(Role.TABLE_CLASS)) {
            cells.add(standing.fastest(Role.TABLE_CLASS)
                    .map(its -> Markdown.atLeast(its.nanos() / ours.nanos(), 1))
                    .orElse(""));
        }
        double share = ours.allocatedBytes() / standing.peer().allocatedBytes();
        String allocation = Markdown.number(ours.allocatedBytes()) + " B, " + Markdown.number(100 * share) + "%";
        cells.add(Markdown.judged(allocation, !group.limitsAllocation() || share <= 1.0 / 3));
        return cells;
    }

    /** Each peer's time, the fastest first, in units of this many nanoseconds. */
    static String peers(Standing standing, double unit) {
        return standing.scores().stream()
                .filter(score -> score.contender().role() == Role.PEER)
                .sorted((a, b) -> Double.compare(a.nanos(), b.nanos()))
                .map(score -> score.contender().name() + " " + Markdown.number(score.nanos() / unit))
                .collect(Collectors.joining("<br>"));
    }

    private boolean has(Role role) {
        return workloads.stream()
                .flatMap(workload -> workload.contenders().stream())
                .anyMatch(c -> c.role() == role);
    }
}
