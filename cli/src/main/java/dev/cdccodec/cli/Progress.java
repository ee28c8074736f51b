package dev.cdccodec.cli;

import java.io.PrintStream;
import java.util.Locale;
import java.util.concurrent.TimeUnit;

/** A line on a terminal that counts the records of a long run, and is gone when the run ends. */
final class Progress implements AutoCloseable {
    static final String ERASE_LINE = "\r\u001B[K";

    private static final long FIRST_AFTER_NANOS = TimeUnit.SECONDS.toNanos(2);
    private static final long EVERY_NANOS = TimeUnit.MILLISECONDS.toNanos(250);
    private static final int RECORDS_PER_LOOK = 256;

    private final PrintStream err;
    private final boolean wanted;
    private final long started = System.nanoTime();
    private long due = started + FIRST_AFTER_NANOS;
    private long records;
    private boolean shown;

    Progress(PrintStream err, boolean wanted) {
        this.err = err;
        this.wanted = wanted;
    }

    void countRecord() {
        if (++records % RECORDS_PER_LOOK == 0) {
            showIfDue();
        }
    }

    void showIfDue() {
        long now = System.nanoTime();
        if (wanted && now - due >= 0) {
            long seconds = TimeUnit.NANOSECONDS.toSeconds(now - started);
            err.print(ERASE_LINE + String.format(Locale.ROOT, "%,d records in %d s", records, seconds));
            due = now + EVERY_NANOS;
            shown = true;
        }
    }

    @Override
    public void close() {
        if (shown) {
            err.print(ERASE_LINE);
        }
    }
}
