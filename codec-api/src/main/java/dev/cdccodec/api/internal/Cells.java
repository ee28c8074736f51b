package dev.cdccodec.api.internal;

/**
 * The layout that {@link RowBuffer} writes and {@link PackedRow} reads: one array with a tag byte for each cell, then
 * an eight-byte slot for each, then the text and binary that slots point to. A row is thus one allocation and one copy.
 */
final class Cells {
    /** Never written. It reads as null; only the buffer tells the two apart. */
    static final byte ABSENT = 0;

    static final byte NULL = 1;
    static final byte UNAVAILABLE = 2;
    static final byte BOOLEAN = 3;
    static final byte INTEGER = 4;
    static final byte FLOAT = 5;
    static final byte DOUBLE = 6;
    static final byte DECIMAL = 7;
    static final byte DATE = 8;
    static final byte TIME = 9;

    /** Seconds above {@link #NANO_BITS} bits of nanoseconds, which covers the years 1698 to 2241. */
    static final byte TIMESTAMP = 10;

    /** Whatever no slot holds, kept in an array beside the bytes. */
    static final byte OBJECT = 11;

    // The slots of these three hold an offset above a length.
    static final byte ASCII = 12;
    static final byte UTF8 = 13;
    static final byte BYTES = 14;

    static final int NANO_BITS = 30;

    private Cells() {}

    static int slotOffset(int columns, int column) {
        return columns + Long.BYTES * column;
    }

    static int offset(long slot) {
        return (int) (slot >>> 32);
    }

    static int length(long slot) {
        return (int) slot;
    }
}
