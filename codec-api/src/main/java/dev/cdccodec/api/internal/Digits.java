package dev.cdccodec.api.internal;

import static dev.cdccodec.api.internal.Words.HIGH_BITS;
import static dev.cdccodec.api.internal.Words.ONES;

/** Decimal digits, eight to a word. In a word of digits, each digit's byte is its value, and any other byte is more. */
public final class Digits {
    /** "00000000", which turns a word of digits into text and back. */
    public static final long ZEROS = '0' * ONES;

    /** "0000-00-", which does the same for the start of a date. */
    public static final long YEAR_AND_MONTH = 0x2D30302D30303030L;

    /** "00:00:00", which does the same for a time. */
    public static final long CLOCK = 0x30303A30303A3030L;

    private Digits() {}

    /** The eight bytes at a position, as a word of digits. */
    public static long at(byte[] b, int from) {
        return Words.get(b, from) ^ ZEROS;
    }

    /** Marks the first byte that is not a digit; later marks mean nothing. */
    public static long others(long digits) {
        return ((digits + 0x76 * ONES) | digits) & HIGH_BITS;
    }

    public static boolean startsWithMinus(long digits) {
        return (byte) digits == ('-' ^ '0');
    }

    /** Whether a word starts with a digit, which is not a zero before another. */
    public static boolean startsNumber(long digits, long others) {
        return (others & 0x80) == 0 && ((digits & 0xFF) | (others & 0x8000)) != 0;
    }

    /** 1 if a word starts with a zero, else 0. It is arithmetic, since that is hard to predict. */
    public static int leadingZeros(long digits) {
        return (((int) digits & 0xFF) - 1) >>> 31;
    }

    /** The value of eight digits, summed in pairs, then fours, then all. */
    public static long valueOf(long digits) {
        long value = ((digits * (1 + (10 << 8))) >>> 8) & 0x00FF00FF00FF00FFL;
        value = ((value * (1 + (100 << 16))) >>> 16) & 0x0000FFFF0000FFFFL;
        return (value * (1 + (10000L << 32))) >>> 32;
    }

    /** The value of the digits before the first mark, of which there must be one. */
    public static long valueBefore(long digits, long others) {
        // Two shifts, since one of 64 bits would shift nothing.
        return valueOf(digits << 8 << ~Long.numberOfTrailingZeros(others));
    }

    /** Where the digits at a position end. */
    public static int skip(byte[] b, int from) {
        for (int at = from; ; at += Long.BYTES) {
            long others = others(at(b, at));
            if (others != 0) {
                return at + Words.firstMarked(others);
            }
        }
    }
}
