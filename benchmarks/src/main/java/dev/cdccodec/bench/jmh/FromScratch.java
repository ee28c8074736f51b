package dev.cdccodec.bench.jmh;

import dev.cdccodec.bench.Sink;
import dev.cdccodec.bench.Task;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The time to build a contender and run it for a number of messages. Without warm-up, this is a cold start. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(3)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
public class FromScratch {
    @Param("1000")
    public int messages;

    @Benchmark
    public Sink run(Input input) throws Exception {
        Sink sink = new Sink();
        Task task = input.start();
        for (int left = messages; left > 0; left -= input.records.length) {
            pass(task, Math.min(left, input.records.length), sink);
        }
        return sink;
    }

    private static void pass(Task task, int count, Sink sink) throws Exception {
        for (int message = 0; message < count; message++) {
            task.run(message, sink);
        }
    }
}
