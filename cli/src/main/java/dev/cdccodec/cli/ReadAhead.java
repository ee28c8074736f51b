package dev.cdccodec.cli;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Reads on a thread of its own, a few megabytes ahead. That overlaps reading with decoding, and is the only way to tell
 * a quiet pipe from one that has ended.
 */
final class ReadAhead implements AutoCloseable {
    private static final int BYTES_AHEAD = 4 << 20;
    private static final long POLL_MILLIS = 50;
    private static final long NOT_READING = Long.MIN_VALUE;

    /** What the reading thread does. It passes its streams through {@link #watch} and its records to {@link #add}. */
    interface Job {
        void run(ReadAhead ahead);
    }

    private record Batch(List<Entry> entries, int permits, boolean last) {}

    private final BlockingQueue<Batch> batches = new LinkedBlockingQueue<>();
    private final Semaphore room = new Semaphore(BYTES_AHEAD);
    private final Thread reader;
    private volatile long readingSince = NOT_READING;
    private volatile @Nullable Throwable failure;

    // The reading thread's.
    private List<Entry> pending = new ArrayList<>();
    private long pendingBytes;

    // The consumer's.
    private int permitsHeld;
    private Iterator<Entry> entries = Collections.emptyIterator();
    private boolean ended;

    ReadAhead(Job job) {
        reader = new Thread(() -> read(job), "cdc-codec-reader");
        reader.setDaemon(true);
        reader.start();
    }

    /** A view of the stream that hands over what was added so far before each read, as any read may block. */
    InputStream watch(InputStream stream) {
        return new FilterInputStream(stream) {
            @Override
            public int read(byte[] target, int offset, int length) throws IOException {
                if (Thread.currentThread().isInterrupted()) {
                    throw Failure.interrupted();
                }
                handOver();
                readingSince = System.nanoTime();
                try {
                    return in.read(target, offset, length);
                } finally {
                    readingSince = NOT_READING;
                }
            }
        };
    }

    void add(Entry entry) {
        pending.add(entry);
        pendingBytes += entry.weight();
        if (pendingBytes > BYTES_AHEAD / 4) {
            handOver();
        }
    }

    /** Whether {@link #next} would return at once. */
    boolean isReady() {
        return entries.hasNext() || ended || !batches.isEmpty();
    }

    /** Waits until {@link #next} would return at once, or the input has given no byte for so long. */
    boolean awaitUnlessQuiet(Duration quiet) {
        while (!entries.hasNext() && !ended) {
            long since = readingSince;
            if (!takeBatch() && since != NOT_READING && System.nanoTime() - since >= quiet.toNanos()) {
                return false;
            }
        }
        return true;
    }

    /** The next record, or null once the input has ended or failed. */
    @Nullable
    Entry next() {
        while (!entries.hasNext() && !ended) {
            takeBatch();
        }
        return entries.hasNext() ? entries.next() : null;
    }

    /** After the last record, throws what stopped the reading thread early, if anything did. */
    void throwIfFailed() {
        Throwable thrown = failure;
        if (thrown instanceof Error error) {
            throw error;
        } else if (thrown instanceof RuntimeException exception) {
            throw exception;
        }
    }

    @Override
    public void close() {
        reader.interrupt();
    }

    private void read(Job job) {
        try {
            job.run(this);
        } catch (RuntimeException | Error thrown) {
            failure = thrown;
        } finally {
            batches.add(new Batch(pending, 0, true));
        }
    }

    private void handOver() {
        if (pending.isEmpty()) {
            return;
        }
        int permits = (int) Math.min(pendingBytes, BYTES_AHEAD);
        try {
            room.acquire(permits);
        } catch (InterruptedException closed) {
            throw Failure.interrupted();
        }
        batches.add(new Batch(pending, permits, false));
        pending = new ArrayList<>();
        pendingBytes = 0;
    }

    private boolean takeBatch() {
        entries = Collections.emptyIterator();
        room.release(permitsHeld);
        permitsHeld = 0;
        Batch batch;
        try {
            batch = batches.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException stopped) {
            throw Failure.interrupted();
        }
        if (batch != null) {
            entries = batch.entries().iterator();
            permitsHeld = batch.permits();
            ended = batch.last();
        }
        return batch != null;
    }
}
