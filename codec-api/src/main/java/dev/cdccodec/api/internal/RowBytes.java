package dev.cdccodec.api.internal;

import dev.cdccodec.api.Row;

/** Where a row keeps its text and binary cells, for encoders that check each byte as they copy it. */
public final class RowBytes {
    private static final int CACHE_LINE = 64;
    private static final int MOST_PREFETCHED = 16 * CACHE_LINE;

    private RowBytes() {}

    /** The row's own array, which must not be changed. */
    public static byte[] array(Row row) {
        return ((PackedRow) row).data;
    }

    /** Where a cell starts in that array. {@link Row#getByteLength} checks that there is one, and gives its length. */
    public static int offset(Row row, int column) {
        return Cells.offset(Words.get(array(row), Cells.slotOffset(row.schema().size(), column)));
    }

    /**
     * Reads a byte of each of a row's cache lines, and returns a sum that the caller must keep. A row that waited in a
     * queue has left the cache; its lines then arrive together, and not one for each cell.
     */
    public static int prefetch(Row row) {
        byte[] bytes = array(row);
        int sum = 0;
        for (int at = CACHE_LINE; at < Math.min(bytes.length, MOST_PREFETCHED); at += CACHE_LINE) {
            sum += bytes[at];
        }
        return sum;
    }
}
