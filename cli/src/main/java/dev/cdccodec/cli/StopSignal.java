package dev.cdccodec.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Lets a run that has no end of its own finish in order on Ctrl-C, and save its state. Thread-safe. */
final class StopSignal {
    private static final long GRACE_SECONDS = 5;

    private final CountDownLatch ended = new CountDownLatch(1);
    private volatile boolean requested;
    private volatile boolean heeded;

    /** Whether to stop. A run that never asks is not waited for. */
    boolean poll() {
        heeded = true;
        return requested;
    }

    void runEnded() {
        ended.countDown();
    }

    /** Asks the run to stop, and gives it a few seconds. */
    void request() {
        requested = true;
        try {
            if (heeded) {
                ended.await(GRACE_SECONDS, TimeUnit.SECONDS);
            }
        } catch (InterruptedException impatient) {
            Thread.currentThread().interrupt();
        }
    }
}
