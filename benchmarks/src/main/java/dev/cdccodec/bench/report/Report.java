package dev.cdccodec.bench.report;

import dev.cdccodec.bench.Catalogue;
import dev.cdccodec.bench.Commands;
import dev.cdccodec.bench.Project;
import dev.cdccodec.bench.Workload;
import dev.cdccodec.bench.Workload.Group;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code benchmarks/report} command. */
@Command(
        name = "report",
        description = "Measures every row of docs/performance.md, or those named, and rewrites its tables and chart."
                + " Other rows keep their figures. Run it on an idle machine.",
        footer = {"%nExample: benchmarks/report canal 'cold-*' command"})
public final class Report implements Callable<Integer> {
    @Parameters(paramLabel = "ROW", description = "A name from the page's tables, in which * stands for any text.")
    private List<String> names = new ArrayList<>();

    @Option(
            names = "--forks",
            paramLabel = "N",
            description = "JVMs for cdc-codec and for each of its closest peers. Default: 1.")
    private int forks = 1;

    @Option(names = "--time", paramLabel = "SECONDS", description = "Measured in each JVM. Default: 1.")
    private double time = 1;

    @Option(names = "--missing", description = "Measures only rows that have no figures, as after an interrupted run.")
    private boolean missing;

    @Option(
            names = "--output",
            paramLabel = "FOLDER",
            description = "Keeps the figures and the page there, not in docs.")
    private Path output = Project.file("docs");

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Shows this help.")
    boolean help;

    private final Catalogue catalogue = new Catalogue();

    public static void main(String[] args) {
        Commands.run(new Report(), args);
    }

    @Override
    public Integer call() throws Exception {
        List<Section> sections = sections(catalogue, new Jmh.Effort(forks, time));
        List<Section.Row> all =
                sections.stream().flatMap(section -> section.rows().stream()).toList();
        Results results = Results.read(Files.createDirectories(output).resolve("performance.json"));
        results.rows().keySet().retainAll(all.stream().map(Section.Row::name).toList());
        List<Section.Row> rows =
                Commands.select(names.isEmpty() ? List.of("*") : names, all, Section.Row::name).stream()
                        .filter(row -> !missing || results.find(row.name()).isEmpty())
                        .toList();
        write(sections, results);
        String machine = machine();
        int status = 0;
        for (int i = 0; i < rows.size(); i++) {
            Section.Row row = rows.get(i);
            System.err.printf("%d/%d %s%n", i + 1, rows.size(), row.name());
            try {
                results.put(row.name(), machine, row.measure().call());
            } catch (Exception failure) {
                // One broken row should neither cost the rest of a long run, nor keep a figure that it no longer earns.
                System.err.println(row.name() + " failed: " + failure + "; benchmarks/quick shows a workload's faults");
                results.rows().remove(row.name());
                status = 1;
            }
            write(sections, results);
        }
        System.err.println("Wrote " + output.resolve("performance.md"));
        return status;
    }

    static List<Section> sections(Catalogue catalogue, Jmh.Effort effort) {
        List<Section> sections = new ArrayList<>();
        for (Group group : Group.values()) {
            List<Workload> workloads =
                    catalogue.all().stream().filter(w -> w.group() == group).toList();
            sections.add(new WorkloadSection(group, workloads, effort));
        }
        List<Workload> base = Stream.of("debezium", "debezium-schema", "canal", "json")
                .map(catalogue::named)
                .toList();
        sections.add(new ScalingSection(base, effort));
        sections.add(new ColdStartSection(base, effort));
        sections.add(new CommandSection(catalogue.named("debezium")));
        return sections;
    }

    private void write(List<Section> sections, Results results) throws IOException {
        String page = Page.filled(Files.readString(Project.file("docs/performance.md")), sections, results);
        Files.writeString(output.resolve("performance.md"), page);
        results.write(output.resolve("performance.json"));
        Files.writeString(output.resolve("performance.svg"), Chart.svg(catalogue.all(), results));
    }

    private static String machine() throws IOException {
        Path cpuInfo = Path.of("/proc/cpuinfo");
        String processor = (Files.exists(cpuInfo) ? Files.readAllLines(cpuInfo) : List.<String>of())
                .stream()
                        .filter(line -> line.startsWith("model name"))
                        .map(line -> line.substring(line.indexOf(':') + 1).strip())
                        .findFirst()
                        .orElse(System.getProperty("os.arch"));
        return "%d cores of %s, %s, %s %s"
                .formatted(
                        Runtime.getRuntime().availableProcessors(),
                        processor,
                        System.getProperty("os.name"),
                        System.getProperty("java.vm.name"),
                        System.getProperty("java.version"));
    }
}
