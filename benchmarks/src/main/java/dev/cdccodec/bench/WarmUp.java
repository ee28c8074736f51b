package dev.cdccodec.bench;

import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import javax.management.JMException;
import javax.management.ObjectName;

/** Runs code until the JIT compiler is done with it, which on a small or busy machine takes longer than one guesses. */
public final class WarmUp {
    private static final double STEP_SECONDS = 0.15;
    private static final int QUIET_STEPS = 3;
    private static final int QUIET_MILLIS = 10;

    /** A short piece of the code to warm. */
    @FunctionalInterface
    public interface Work {
        void run() throws Exception;
    }

    private WarmUp() {}

    /** Returns false if the time ran out while the compiler was still busy. */
    public static boolean untilCompiled(Work work, double leastSeconds, double mostSeconds) throws Exception {
        CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
        long start = System.nanoTime();
        int quiet = 0;
        while (secondsSince(start) < (quiet >= QUIET_STEPS ? leastSeconds : mostSeconds)) {
            long compiledMillis = compiler.getTotalCompilationTime();
            repeat(work, STEP_SECONDS);
            quiet = isCompiling() || compiler.getTotalCompilationTime() - compiledMillis > QUIET_MILLIS ? 0 : quiet + 1;
        }
        return quiet > 0;
    }

    /** Runs the work at least once, and until this much time has passed. */
    public static void repeat(Work work, double seconds) throws Exception {
        long start = System.nanoTime();
        do {
            work.run();
        } while (secondsSince(start) < seconds);
    }

    /** The total compilation time does not show a long compilation until it ends; the queue does. */
    private static boolean isCompiling() throws JMException {
        Object queue = ManagementFactory.getPlatformMBeanServer()
                .invoke(new ObjectName("com.sun.management:type=DiagnosticCommand"), "compilerQueue", null, null);
        return queue.toString().contains("::");
    }

    private static double secondsSince(long start) {
        return (System.nanoTime() - start) / 1e9;
    }
}
