package dev.cdccodec.api.internal;

import static dev.cdccodec.api.internal.Words.HIGH_BITS;
import static dev.cdccodec.api.internal.Words.ONES;

import java.math.BigDecimal;
import java.math.BigInteger;

/**
 * Reads numbers in JSON's grammar, eight digits at a time. Each scan returns its end, or -1 and leaves no result. The
 * input must have {@link Words#PADDING}.
 */
public final class NumberScanner {
    public static final int MOST_LONG_DIGITS = 18;
    private static final long[] POWERS_OF_TEN = new long[MOST_LONG_DIGITS + 1];

    static {
        POWERS_OF_TEN[0] = 1;
        for (int i = 1; i < POWERS_OF_TEN.length; i++) {
            POWERS_OF_TEN[i] = 10 * POWERS_OF_TEN[i - 1];
        }
    }

    /** The digits without sign or point; after {@link #scanInteger}, the signed value. */
    public long digits;

    /** Whether {@link #digits} holds them all. */
    public boolean compact;

    public boolean negative;
    public boolean hasExponent;

    /** At least as many digits as precede the point. */
    public int whole;

    /** The number is {@link #digits} divided by ten to this power. */
    public int scale;

    /** Ten to a power from 0 to 18. */
    public static long powerOfTen(int exponent) {
        return POWERS_OF_TEN[exponent];
    }

    /** Scans a number that has no fraction or exponent and fits a long, other than -0 and the least long. */
    public int scanInteger(byte[] b, int from) {
        long word = Words.get(b, from);
        boolean minus = (byte) word == '-';
        int start = minus ? from + 1 : from;
        word = minus ? Words.get(b, start) : word;
        int count = leadingDigits(word);
        long value = valueOf(word, count);
        int end = start + count;
        if (count == Long.BYTES) {
            end = scanDigits(b, end, value);
            value = end - start > MOST_LONG_DIGITS + 1 ? -1 : digits;
        }
        int next = b[end];
        if (count == 0 || value < 0 || next == '.' || (next | 0x20) == 'e' || ((byte) word == '0' && end - from > 1)) {
            return -1;
        }
        digits = minus ? -value : value;
        return end;
    }

    public int scan(byte[] b, int from) {
        long word = Words.get(b, from);
        negative = (byte) word == '-';
        int start = negative ? from + 1 : from;
        word = negative ? Words.get(b, start) : word;
        int count = leadingDigits(word);
        // Arithmetic, since whether a number starts with 0 is hard to predict.
        int leadingZero = (((int) word & 0x0F) - 1) >>> 31;
        if (count == 0 || count * leadingZero > 1) {
            return -1;
        }
        int point = start + count;
        int end;
        if (count < Long.BYTES && b[point] == '.') {
            // With the point squeezed out, most amounts are one word of digits.
            long before = (1L << (8 * count)) - 1;
            long squeezed = (word & before) | (Words.get(b, start + 1) & ~before);
            int total = leadingDigits(squeezed);
            digits = valueOf(squeezed, total);
            end = total < Long.BYTES ? start + total + 1 : scanDigits(b, start + total + 1, digits);
        } else {
            point = scanDigits(b, start, 0);
            end = b[point] == '.' ? scanDigits(b, point + 1, digits) : point;
        }
        whole = point - start - leadingZero;
        scale = Math.max(end - point - 1, 0);
        compact = whole + scale <= MOST_LONG_DIGITS || isCompact(b, start, end);
        hasExponent = (b[end] | 0x20) == 'e';
        return end == point + 1 ? -1 : hasExponent ? scanExponent(b, end + 1) : end;
    }

    /** Drops zeros from the end of a compact number, which keeps its value. */
    public void stripZeros() {
        while (digits % 10 == 0 && digits != 0) {
            digits /= 10;
            scale--;
        }
        scale = digits == 0 ? 0 : scale;
    }

    /** The number just scanned, which has no exponent and at most 38 digits, with {@code zeros} more appended. */
    public BigDecimal toWideDecimal(byte[] b, int from, int to, int zeros) {
        long high = 0;
        long low = 0;
        for (int at = negative ? from + 1 : from, pending = zeros; at < to || pending > 0; ) {
            int count;
            long chunk = 0;
            if (at < to) {
                long word = Words.get(b, at);
                count = leadingDigits(word);
                chunk = valueOf(word, count);
                at += count < Long.BYTES ? count + 1 : count;
            } else {
                count = Math.min(pending, MOST_LONG_DIGITS);
                pending -= count;
            }
            long factor = POWERS_OF_TEN[count];
            long product = low * factor;
            high = high * factor + Math.multiplyHigh(low, factor) + ((low >> 63) & factor);
            low = product + chunk;
            high += Long.compareUnsigned(low, product) < 0 ? 1 : 0;
        }
        byte[] magnitude = new byte[2 * Long.BYTES];
        Words.set(magnitude, 0, Long.reverseBytes(high));
        Words.set(magnitude, Long.BYTES, Long.reverseBytes(low));
        return new BigDecimal(new BigInteger(negative ? -1 : 1, magnitude), scale + zeros);
    }

    /** Appends the digits at {@code from}, if any, to {@code before}. The result wraps if there are too many. */
    private int scanDigits(byte[] b, int from, long before) {
        long value = before;
        for (int at = from; ; at += Long.BYTES) {
            long word = Words.get(b, at);
            int count = leadingDigits(word);
            value = value * POWERS_OF_TEN[count] + valueOf(word, count);
            if (count < Long.BYTES) {
                digits = value;
                return at + count;
            }
        }
    }

    public static int leadingDigits(long word) {
        return Words.firstMarked(((word + 0x46 * ONES) | (word - '0' * ONES)) & HIGH_BITS);
    }

    /** The value of a word's first {@code count} digits, summed in pairs, then fours, then all eight. */
    public static long valueOf(long word, int count) {
        // Two shifts, since one of 64 bits would shift nothing.
        int half = 32 - 4 * count;
        long value = (word & (0x0F * ONES)) << half << half;
        value = ((value * (1 + (10 << 8))) >>> 8) & 0x00FF00FF00FF00FFL;
        value = ((value * (1 + (100 << 16))) >>> 16) & 0x0000FFFF0000FFFFL;
        return (value * (1 + (10000L << 32))) >>> 32;
    }

    private static boolean isCompact(byte[] b, int start, int end) {
        int first = start;
        while (first < end && (b[first] == '0' || b[first] == '.')) {
            first++;
        }
        return end - first <= MOST_LONG_DIGITS;
    }

    private int scanExponent(byte[] b, int from) {
        int sign = b[from];
        int start = sign == '-' || sign == '+' ? from + 1 : from;
        long mantissa = digits;
        int end = scanDigits(b, start, 0);
        boolean small = end - start <= 4;
        int exponent = small ? (int) (sign == '-' ? -digits : digits) : 0;
        digits = mantissa;
        compact &= small;
        whole += exponent;
        scale -= exponent;
        return end == start ? -1 : end;
    }
}
