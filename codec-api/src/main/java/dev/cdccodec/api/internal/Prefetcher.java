package dev.cdccodec.api.internal;

/**
 * Brings the start of an array into the processor's cache. A record or row that waited in a batch has left it. These
 * loads need not wait for the array's length to arrive, as a copy's must, so all the lines are fetched at once.
 */
public final class Prefetcher {
    private static final int LINE = 64;

    /** The processor's own prefetching has started by here. */
    private static final int MOST_BYTES = 2048;

    @SuppressWarnings("UnusedVariable") // Written so that the compiler keeps the loads.
    private int sum;

    public void touch(byte[] bytes) {
        int read = 0;
        for (int at = 3 * LINE; at < bytes.length && at <= MOST_BYTES; at += 3 * LINE) {
            read += bytes[at - 2 * LINE] + bytes[at - LINE] + bytes[at];
        }
        sum = read;
    }
}
