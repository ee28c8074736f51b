package dev.cdccodec.bench.report;

import dev.cdccodec.api.RawRecord;
import dev.cdccodec.bench.Contender;
import dev.cdccodec.bench.Workload;
import dev.cdccodec.bench.jmh.FromScratch;
import dev.cdccodec.bench.jmh.RecordFile;
import dev.cdccodec.bench.jmh.SteadyState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Pattern;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs the JMH benchmarks on one workload, and sums up each one's iterations. */
final class Jmh implements AutoCloseable {
    /** How long to measure: the forks of each contender, and the time measured in each. */
    record Effort(int forks, double seconds) {}

    /** Time and allocation per message. */
    record Cost(double nanos, double allocatedBytes) {}

    private static final double ITERATION_SECONDS = 0.2;

    final RawRecord[] records;
    private final Workload workload;
    private final Effort effort;
    private final Path file;

    Jmh(Workload workload, Effort effort) throws IOException {
        this.workload = workload;
        this.effort = effort;
        this.records = workload.records().get();
        this.file = Files.createTempFile("cdc-codec-", ".records");
        RecordFile.write(records, file);
    }

    /** The time is that of the fastest iteration, since whatever else runs on the host can only add to it. */
    Cost steady(Contender contender, int threads, int forks) throws RunnerException {
        RunResult result = run(options(SteadyState.class, contender)
                .forks(forks)
                .measurementIterations((int) Math.ceil(effort.seconds() / ITERATION_SECONDS))
                .threads(threads)
                .addProfiler(GCProfiler.class));
        Result<?> allocated =
                Objects.requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm"));
        return new Cost(result.getPrimaryResult().getStatistics().getMin(), median(allocated));
    }

    /** The nanoseconds that a new JVM takes to build the contender and run it for a thousand messages. */
    double cold(Contender contender) throws RunnerException {
        return median(run(options(FromScratch.class, contender).forks(3 * effort.forks()))
                .getPrimaryResult());
    }

    /** The nanoseconds per message of a newly built contender in a warm JVM, over this many messages. */
    double overLifetime(Contender contender, int messages) throws RunnerException {
        ChainedOptionsBuilder options = options(FromScratch.class, contender)
                .param("messages", String.valueOf(messages))
                .forks(effort.forks())
                .warmupIterations(Math.max(1, 3_000_000 / messages))
                .measurementIterations(Math.max(1, 1_000_000 / messages));
        return median(run(options).getPrimaryResult()) / messages;
    }

    @Override
    public void close() throws IOException {
        Files.delete(file);
    }

    private ChainedOptionsBuilder options(Class<?> benchmark, Contender contender) {
        return new OptionsBuilder()
                .include(Pattern.quote(benchmark.getName()))
                .param("workload", workload.name())
                .param("contender", contender.name())
                .param("file", file.toString())
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
    }

    private static RunResult run(ChainedOptionsBuilder options) throws RunnerException {
        return new Runner(options.build()).runSingle();
    }

    private static double median(Result<?> result) {
        return result.getStatistics().getPercentile(50);
    }
}
