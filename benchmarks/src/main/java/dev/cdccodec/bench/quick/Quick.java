package dev.cdccodec.bench.quick;

import dev.cdccodec.api.RawRecord;
import dev.cdccodec.bench.Catalogue;
import dev.cdccodec.bench.Commands;
import dev.cdccodec.bench.Contender;
import dev.cdccodec.bench.Contender.Role;
import dev.cdccodec.bench.Records;
import dev.cdccodec.bench.Standing;
import dev.cdccodec.bench.Standing.Score;
import dev.cdccodec.bench.Workload;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code benchmarks/quick} command. */
@Command(
        name = "quick",
        description =
                "Times workloads of the catalogue for tuning: interleaved, by thread CPU time, each in a new JVM.",
        footer = {"%nExample: benchmarks/quick canal 'logs-*' --only fastjson2"})
public final class Quick implements Callable<Integer> {
    @Parameters(paramLabel = "WORKLOAD", description = "A name, in which * stands for any text.")
    private List<String> names = new ArrayList<>();

    @Option(names = "--list", description = "Lists the workloads.")
    private boolean list;

    @Option(
            names = "--warmup",
            paramLabel = "SECONDS",
            description = "The least; up to 15 times as long while the JIT compiler works. Default: 2.")
    private double warmup = 2;

    @Option(names = "--time", paramLabel = "SECONDS", description = "Time measured, for all together. Default: 2.")
    private double time = 2;

    @Option(names = "--only", paramLabel = "REGEX", description = "Runs cdc-codec, and only the others that match.")
    private Pattern only = Pattern.compile(".*");

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Shows this help.")
    boolean help;

    public static void main(String[] args) {
        Commands.run(new Quick(), args);
    }

    @Override
    public Integer call() throws Exception {
        Catalogue catalogue = new Catalogue();
        if (list || names.isEmpty()) {
            catalogue.all().forEach(w -> System.out.printf("%-36s %4sx  %s%n", w.name(), w.target(), w.title()));
            return 0;
        }
        List<Workload> workloads = Commands.select(names, catalogue.all(), Workload::name);
        if (workloads.size() == 1) {
            run(workloads.get(0));
            return 0;
        }
        int status = 0;
        for (Workload workload : workloads) {
            status = Math.max(status, fork(workload));
        }
        return status;
    }

    private void run(Workload workload) throws Exception {
        RawRecord[] records = workload.records().get();
        List<Contender> contenders = workload.contenders().stream()
                .filter(c -> c.role() == Role.OURS || only.matcher(c.name()).matches())
                .toList();
        System.out.printf(
                Locale.ROOT,
                "%s: %,d messages of %,.0f bytes%n",
                workload.name(),
                records.length,
                Records.meanValueBytes(records));
        Interleaved timer = new Interleaved(contenders, records);
        timer.warmUp(warmup, 15 * warmup);
        Standing standing = new Standing(timer.measure(time), workload.byteFactor(records));
        if (standing.fastest(Role.PEER).isEmpty()) {
            for (Score score : standing.scores()) {
                System.out.printf(
                        Locale.ROOT,
                        "%s: %,.0f ns, %,.0f bytes allocated%n",
                        score.contender().name(),
                        score.nanos(),
                        score.allocatedBytes());
            }
            return;
        }
        Interleaved.print(standing, records);
        String verdict = standing.ratio() >= workload.target() ? "meets" : "MISSES";
        System.out.printf(
                Locale.ROOT,
                "ratio: %.2f  %s %s %sx%n%n",
                standing.ratio(),
                workload.name(),
                verdict,
                workload.target());
    }

    /** In one JVM, what the JIT compiler learned from a workload would colour the next. */
    private int fork(Workload workload) throws Exception {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Quick.class.getName()));
        command.addAll(List.of(workload.name(), "--warmup=" + warmup, "--time=" + time, "--only=" + only));
        return new ProcessBuilder(command).inheritIO().start().waitFor();
    }
}
