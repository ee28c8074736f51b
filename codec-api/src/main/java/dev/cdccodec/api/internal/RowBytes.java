package dev.cdccodec.api.internal;

import dev.cdccodec.api.Row;

/** Where a row keeps its text and binary cells, for encoders that check each byte as they copy it. */
public final class RowBytes {
    private RowBytes() {}

    /** The row's own array, which must not be changed. */
    public static byte[] array(Row row) {
        return ((PackedRow) row).data;
    }

    /** Where a cell starts in that array, or -1 if it lies elsewhere. {@link Row#getByteLength} gives its length. */
    public static int offset(Row row, int column) {
        PackedRow packed = (PackedRow) row;
        return packed.tag(column) >= Cells.ASCII ? Cells.offset(packed.slot(column)) : -1;
    }

    /** An equal row whose array has a slot for each column, as {@link Cells} lays out. Most rows are their own. */
    public static Row withEverySlot(Row row) {
        return ((PackedRow) row).withEverySlot();
    }
}
