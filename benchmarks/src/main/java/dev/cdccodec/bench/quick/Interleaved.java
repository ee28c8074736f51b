package dev.cdccodec.bench.quick;

import com.sun.management.ThreadMXBean;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.bench.Contender;
import dev.cdccodec.bench.Records;
import dev.cdccodec.bench.Sink;
import dev.cdccodec.bench.Standing;
import dev.cdccodec.bench.Standing.Score;
import dev.cdccodec.bench.Task;
import dev.cdccodec.bench.WarmUp;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/**
 * Times contenders in short turns on one thread, by that thread's CPU time, so that other load on the machine touches
 * all alike. A turn is whole passes over the input, and a contender's time is that of its median turn.
 */
final class Interleaved {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final long TURN_NANOS = 15_000_000;

    private final List<Runner> runners = new ArrayList<>();
    private final Random random = new Random(1);

    Interleaved(List<Contender> contenders, RawRecord[] records) throws Exception {
        for (Contender contender : contenders) {
            runners.add(new Runner(contender, contender.start(records), records.length));
        }
    }

    void warmUp(double leastSeconds, double mostSeconds) throws Exception {
        if (!WarmUp.untilCompiled(this::round, leastSeconds, mostSeconds)) {
            System.out.println("The JIT compiler had not finished, so these figures are rough. Is the machine busy?");
        }
    }

    List<Score> measure(double seconds) throws Exception {
        runners.forEach(runner -> runner.turns.clear());
        WarmUp.repeat(this::round, seconds);
        return runners.stream().map(Runner::median).toList();
    }

    static void print(Standing standing, RawRecord[] records) {
        double bytes = Records.meanValueBytes(records);
        System.out.printf("%-24s %12s %8s %14s %8s%n", "", "ns/message", "MB/s", "bytes allocated", "speed");
        for (Score score : standing.scores()) {
            System.out.printf(
                    Locale.ROOT,
                    "%-24s %,12.0f %,8.0f %,15.0f %7.2fx%n",
                    score.contender().name(),
                    score.nanos(),
                    1000 * bytes / score.nanos(),
                    score.allocatedBytes(),
                    standing.ratio(score));
        }
    }

    private void round() throws Exception {
        List<Runner> order = new ArrayList<>(runners);
        Collections.shuffle(order, random);
        for (Runner runner : order) {
            runner.turn();
        }
    }

    private static final class Runner {
        private final Contender contender;
        private final Task task;
        private final int messages;
        private final Sink sink = new Sink();
        private final List<Score> turns = new ArrayList<>();
        private long passes = 1;

        Runner(Contender contender, Task task, int messages) {
            this.contender = contender;
            this.task = task;
            this.messages = messages;
        }

        void turn() throws Exception {
            long allocated = THREADS.getCurrentThreadAllocatedBytes();
            long start = THREADS.getCurrentThreadCpuTime();
            for (long pass = 0; pass < passes; pass++) {
                for (int message = 0; message < messages; message++) {
                    task.run(message, sink);
                }
            }
            long nanos = THREADS.getCurrentThreadCpuTime() - start;
            allocated = THREADS.getCurrentThreadAllocatedBytes() - allocated;
            double count = (double) passes * messages;
            if (nanos > 0) { // Some systems' CPU clocks tick only every few milliseconds.
                turns.add(new Score(contender, nanos / count, allocated / count));
            }
            passes = Math.max(1, Math.min(2 * passes, passes * TURN_NANOS / Math.max(1, nanos)));
        }

        Score median() {
            turns.sort((a, b) -> Double.compare(a.nanos(), b.nanos()));
            return turns.get(turns.size() / 2);
        }
    }
}
