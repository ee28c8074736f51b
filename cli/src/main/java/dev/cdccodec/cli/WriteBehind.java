package dev.cdccodec.cli;

import dev.cdccodec.api.ChangeEvent;
import dev.cdccodec.api.EncodeException;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.RowChange;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;

/**
 * Writes events in order on a thread of its own, as writing takes about as long as decoding. What the writer throws
 * comes out of a later call, and nothing after it is written.
 */
final class WriteBehind {
    private static final int BATCH_BYTES = 1 << 18;
    private static final int BYTES_BEHIND = 4 << 20;
    private static final int CELL_BYTES = 16;
    private static final int EVENT_BYTES = 128;

    private record Item(Entry origin, ChangeEvent event) {}

    private record Batch(Future<?> written, long bytes) {}

    private final Consumer<ChangeEvent> writer;
    private final ExecutorService thread = Executors.newSingleThreadExecutor(work -> {
        Thread daemon = new Thread(work, "cdc-codec-writer");
        daemon.setDaemon(true);
        return daemon;
    });
    private final Queue<Batch> underway = new ArrayDeque<>();
    private CompletableFuture<?> last = CompletableFuture.completedFuture(null);
    private long bytesUnderway;
    private List<Item> pending = new ArrayList<>();
    private long pendingBytes;

    WriteBehind(Consumer<ChangeEvent> writer) {
        this.writer = writer;
    }

    void add(Entry origin, ChangeEvent event) {
        pending.add(new Item(origin, event));
        // A sparse record is much smaller than its row.
        Row row =
                event instanceof RowChange change ? (change.after() == null ? change.before() : change.after()) : null;
        pendingBytes += EVENT_BYTES
                + (row == null ? 0 : (long) CELL_BYTES * row.schema().size());
    }

    /** Ends a record's events. It waits if the writer is too far behind. */
    void endRecord(Entry entry) {
        pendingBytes += entry.weight();
        if (pendingBytes >= BATCH_BYTES) {
            handOver();
            awaitUntilBehindBy(BYTES_BEHIND);
        }
    }

    /** Waits until everything is written. Until the next {@link #add}, the writer's output is then the caller's. */
    void drain() {
        handOver();
        awaitUntilBehindBy(0);
    }

    /** Drains, and ends the thread. */
    void finish() {
        try {
            drain();
        } finally {
            thread.shutdown();
        }
    }

    private void handOver() {
        if (!pending.isEmpty()) {
            List<Item> items = pending;
            last = last.thenRunAsync(() -> items.forEach(this::write), thread);
            underway.add(new Batch(last, pendingBytes));
            bytesUnderway += pendingBytes;
            pending = new ArrayList<>();
        }
        pendingBytes = 0;
    }

    private void awaitUntilBehindBy(long bytes) {
        while (bytesUnderway > bytes) {
            Batch oldest = underway.remove();
            bytesUnderway -= oldest.bytes();
            try {
                oldest.written().get();
            } catch (ExecutionException failed) {
                if (failed.getCause() instanceof Error error) {
                    throw error;
                }
                throw failed.getCause() instanceof RuntimeException thrown ? thrown : new IllegalStateException(failed);
            } catch (InterruptedException stopped) {
                throw Failure.interrupted();
            }
        }
    }

    private void write(Item item) {
        try {
            writer.accept(item.event());
        } catch (EncodeException refusal) {
            throw Failure.of(String.valueOf(refusal.getMessage()))
                    .at(item.origin().place());
        } catch (OutOfMemoryError full) {
            throw Failure.outOfMemory().at(item.origin().place());
        }
    }
}
