package dev.cdccodec.bench.jmh;

import dev.cdccodec.bench.Sink;
import dev.cdccodec.bench.Task;
import dev.cdccodec.bench.WarmUp;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.CompilerControl;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The time per message of a warm contender that goes round and round its input. Each thread has its own. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 1, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init") // JMH calls start.
public class SteadyState {
    private static final double MOST_WARMUP_SECONDS = 15;

    private final Sink sink = new Sink();
    private Task task;
    private int messages;
    private int next;

    @Setup
    public void start(Input input) throws Exception {
        task = input.start();
        messages = input.records.length;
        WarmUp.untilCompiled(this::pass, 0, MOST_WARMUP_SECONDS);
    }

    @Benchmark
    public long message() throws Exception {
        step();
        return sink.sum();
    }

    /** Not inlined, so that JMH's loop runs the very code that was compiled in warm-up. */
    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    void step() throws Exception {
        task.run(next, sink);
        next = next + 1 == messages ? 0 : next + 1;
    }

    private void pass() throws Exception {
        for (int i = 0; i < messages; i++) {
            step();
        }
    }
}
