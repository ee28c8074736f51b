package dev.cdccodec.api.internal;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Access to byte arrays eight bytes at a time. The first byte is a word's lowest. */
public final class Words {
    /** The lowest bit of each byte; times a byte, that byte in all eight places. */
    public static final long ONES = 0x0101010101010101L;

    /** The highest bit of each byte. */
    public static final long HIGH_BITS = 0x8080808080808080L;

    /**
     * The room after its input, starting with a word of zeros, that lets a scanner read on with no test for the end.
     */
    public static final int PADDING = 32;

    private static final VarHandle WORD = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private Words() {}

    /** The eight bytes at a position that has eight. */
    public static long get(byte[] bytes, int at) {
        return (long) WORD.get(bytes, at);
    }

    /** Overwrites the eight bytes at a position. */
    public static void set(byte[] bytes, int at, long word) {
        WORD.set(bytes, at, word);
    }

    /** The eight bytes at a position, with zeros for those past the end. Zero ends every token, so scans stop there. */
    public static long padded(byte[] bytes, int at) {
        return at <= bytes.length - Long.BYTES ? get(bytes, at) : tail(bytes, at);
    }

    /** The index of the first byte that has a bit set, or 8 if none has. */
    public static int firstMarked(long marks) {
        return Long.numberOfTrailingZeros(marks) >>> 3;
    }

    /** A mask of the bytes before the first whose highest bit is set, of which there must be one. */
    public static long beforeMarked(long marks) {
        return (marks ^ (marks - 1)) >>> 8;
    }

    /** A mask of a word's first {@code count} bytes; any count is allowed. */
    public static long firstBytes(int count) {
        return count >= Long.BYTES ? -1L : (1L << (8 * Math.max(count, 0))) - 1;
    }

    /** It has no loop, which the compiler would unroll into every scanner. */
    private static long tail(byte[] bytes, int at) {
        byte[] whole = bytes.length < Long.BYTES ? Arrays.copyOf(bytes, Long.BYTES) : bytes;
        int last = whole.length - Long.BYTES;
        return at >= bytes.length ? 0 : get(whole, last) >>> (8 * (at - last));
    }

    /** A copy with {@link #PADDING} after it. */
    public static byte[] withPadding(byte[] bytes) {
        return Arrays.copyOf(bytes, bytes.length + PADDING);
    }

    /** Starts {@link #PADDING} at a position. */
    public static void pad(byte[] bytes, int at) {
        set(bytes, at, 0);
    }
}
