package dev.cdccodec.api.internal;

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

    /** After {@link #scan}, the 64 bits above {@link #digits}. */
    private long high;

    /** Ten to a power from 0 to 18. */
    public static long powerOfTen(int exponent) {
        return POWERS_OF_TEN[exponent];
    }

    /** Scans a number that has no fraction or exponent and fits a long, other than -0 and the least long. */
    public int scanInteger(byte[] b, int from) {
        long word = Digits.at(b, from);
        boolean minus = Digits.startsWithMinus(word);
        int start = minus ? from + 1 : from;
        word = minus ? Digits.at(b, start) : word;
        long others = Digits.others(word);
        int end;
        long value;
        if (others != 0) {
            end = start + Words.firstMarked(others);
            value = Digits.valueBefore(word, others);
        } else {
            end = scanDigits(b, start + Long.BYTES, Digits.valueOf(word));
            value = digits;
            if (end - start > MOST_LONG_DIGITS + 1 || value < 0) {
                return -1;
            }
        }
        int next = b[end];
        boolean goesOn = next > ',' && (next == '.' || (next | 0x20) == 'e');
        digits = minus ? -value : value;
        return !Digits.startsNumber(word, others) || goesOn || (minus && value == 0) ? -1 : end;
    }

    public int scan(byte[] b, int from) {
        negative = b[from] == '-';
        int start = negative ? from + 1 : from;
        long word = Digits.at(b, start);
        if (!Digits.startsNumber(word, Digits.others(word))) {
            return -1;
        }
        digits = 0;
        high = 0;
        int point = scanWideDigits(b, start);
        int end = b[point] == '.' ? scanWideDigits(b, point + 1) : point;
        whole = point - start - Digits.leadingZeros(word);
        scale = Math.max(end - point - 1, 0);
        compact = whole + scale <= MOST_LONG_DIGITS || isCompact(b, start, end);
        hasExponent = (b[end] | 0x20) == 'e';
        return end == point + 1 ? -1 : hasExponent ? scanExponent(b, end + 1) : end;
    }

    /** Appends the digits at a position, if any, to {@code before}. {@link #digits} wraps if there are too many. */
    public int scanDigits(byte[] b, int from, long before) {
        long value = before;
        for (int at = from; ; at += Long.BYTES) {
            long word = Digits.at(b, at);
            long others = Digits.others(word);
            if (others != 0) {
                int count = Words.firstMarked(others);
                digits = value * POWERS_OF_TEN[count & 7] + Digits.valueBefore(word, others);
                return at + count;
            }
            value = value * 100_000_000 + Digits.valueOf(word);
        }
    }

    /** Drops zeros from the end of a compact number, which keeps its value. */
    public void stripZeros() {
        while (digits % 10 == 0 && digits != 0) {
            digits /= 10;
            scale--;
        }
        scale = digits == 0 ? 0 : scale;
    }

    /** The number just scanned, which has no exponent, with {@code zeros} more digits. They must make at most 38. */
    public BigDecimal toWideDecimal(int zeros) {
        for (int pending = zeros; pending > 0; pending -= MOST_LONG_DIGITS) {
            append(POWERS_OF_TEN[Math.min(pending, MOST_LONG_DIGITS)], 0);
        }
        byte[] magnitude = new byte[2 * Long.BYTES];
        Words.set(magnitude, 0, Long.reverseBytes(high));
        Words.set(magnitude, Long.BYTES, Long.reverseBytes(digits));
        return new BigDecimal(new BigInteger(negative ? -1 : 1, magnitude), scale + zeros);
    }

    /** As {@link #scanDigits}, onto the 128 bits of {@link #high} and {@link #digits}. */
    private int scanWideDigits(byte[] b, int from) {
        for (int at = from; ; at += Long.BYTES) {
            long word = Digits.at(b, at);
            long others = Digits.others(word);
            if (others != 0) {
                int count = Words.firstMarked(others);
                append(POWERS_OF_TEN[count & 7], Digits.valueBefore(word, others));
                return at + count;
            }
            append(100_000_000, Digits.valueOf(word));
        }
    }

    private void append(long factor, long value) {
        long product = digits * factor;
        long sum = product + value;
        long carry = (product & ~sum) >>> 63;
        high = high * factor + Math.multiplyHigh(digits, factor) + ((digits >> 63) & factor) + carry;
        digits = sum;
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
