package dev.cdccodec.api.internal;

/**
 * The layout that {@link RowBuffer} writes and {@link PackedRow} reads: one array with a tag byte for each cell, then
 * an eight-byte slot for each, then the text and binary that slots point to. A row is thus one allocation and one copy.
 */
public final class Cells {
    /** Never written. It reads as null; only the buffer tells the two apart. */
    public static final byte ABSENT = 0;

    public static final byte NULL = 1;
    public static final byte UNAVAILABLE = 2;
    public static final byte BOOLEAN = 3;
    public static final byte INTEGER = 4;
    public static final byte FLOAT = 5;
    public static final byte DOUBLE = 6;
    public static final byte DATE = 7;
    public static final byte TIME = 8;

    /** Seconds above {@link #NANO_BITS} bits of nanoseconds, which covers the years 1698 to 2241. */
    public static final byte TIMESTAMP = 9;

    /** Whatever no slot holds, kept in an array beside the bytes. */
    public static final byte OBJECT = 10;

    /** An unscaled long's tag is this plus its scale, which spares a reader three loads from the schema. */
    public static final byte DECIMAL = 11;

    /**
     * Text that is kept beside the bytes as a string: long ASCII, which takes the same space either way, or what {@link
     * TextDemand} asks for. Its slot holds the length of its UTF-8.
     */
    public static final byte STRING = 64;

    // The slots of these three hold an offset above a length.
    public static final byte ASCII = 65;
    public static final byte UTF8 = 66;
    public static final byte BYTES = 67;

    public static final int NANO_BITS = 30;

    private Cells() {}

    public static int slotOffset(int columns, int column) {
        return columns + Long.BYTES * column;
    }

    public static int offset(long slot) {
        return (int) (slot >>> 32);
    }

    public static int length(long slot) {
        return (int) slot;
    }

    public static long epochSecond(long slot) {
        return slot >> NANO_BITS;
    }

    public static int nano(long slot) {
        return (int) slot & ((1 << NANO_BITS) - 1);
    }
}
