package dev.cdccodec.json.write;

import com.fasterxml.jackson.core.io.NumberOutput;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.internal.Words;

/** Writes numbers as decimal digits. */
public final class NumberText {
    /** The digit 0 in each byte of a word. */
    static final long ZEROS = '0' * Words.ONES;

    private static final int EIGHT_DIGITS = 100_000_000;
    private static final long[] POWERS_OF_TEN = new long[19];

    static {
        POWERS_OF_TEN[0] = 1;
        for (int i = 1; i < POWERS_OF_TEN.length; i++) {
            POWERS_OF_TEN[i] = 10 * POWERS_OF_TEN[i - 1];
        }
    }

    private NumberText() {}

    /** Writes an integer. */
    public static void putLong(Output out, long value) {
        if (!keep(out, tryLong(out.reserve(0), out.size(), value))) {
            putAscii(out, Long.toString(value));
        }
    }

    /** Writes a DECIMAL cell as plain digits, with as many after the point as its column's scale. */
    static void putDecimal(Output out, Row row, int column, int scale) {
        if (!keep(out, tryDecimal(out.reserve(0), out.size(), row, column, scale))) {
            putAscii(out, row.getDecimal(column).toPlainString());
        }
    }

    /** Writes the fewest digits that read back as the value, in Java's notation: 1.0, 1.0E7, NaN, Infinity. */
    public static void putDouble(Output out, double value) {
        if (!keep(out, tryDouble(out.reserve(Long.BYTES), out.size(), value))) {
            putAscii(out, NumberOutput.toString(value, true));
        }
    }

    /** As {@link #putDouble}, for a float. */
    public static void putFloat(Output out, float value) {
        putAscii(out, NumberOutput.toString(value, true));
    }

    /** The digits of a value below 10^8, from 0 to 9 in each byte, with the most significant first. */
    static long eightDigits(int value) {
        // Each step halves every lane: 10486 / 2^20 divides by 100, and 103 / 2^10 by 10.
        long fours = (value / 10_000) | ((long) (value % 10_000) << 32);
        long hundreds = ((fours * 10486) >>> 20) & 0x0000007F0000007FL;
        return splitPairs(hundreds | ((fours - 100 * hundreds) << 16));
    }

    /** Splits numbers below 100, one in each 16 bits, into their digits. */
    static long splitPairs(long pairs) {
        long tens = ((pairs * 103) >>> 10) & 0x000F000F000F000FL;
        return tens | ((pairs - 10 * tens) << 8);
    }

    /** How many of {@link #eightDigits} are left without the zeros at the end. */
    static int withoutTrailingZeros(long digits) {
        return Long.BYTES - (Long.numberOfLeadingZeros(digits) >>> 3);
    }

    // Each of these three returns where the number ends, or -1 for one that is left to a library.

    static int tryLong(byte[] bytes, int at, long value) {
        return value == Long.MIN_VALUE ? -1 : digits(bytes, sign(bytes, at, value), Math.abs(value));
    }

    static int tryDecimal(byte[] bytes, int at, Row row, int column, int scale) {
        long unscaled = row.isCompactDecimal(column) ? row.getUnscaledLong(column) : Long.MIN_VALUE;
        if (unscaled == Long.MIN_VALUE || scale >= POWERS_OF_TEN.length) {
            return -1;
        }
        long magnitude = Math.abs(unscaled);
        int start = sign(bytes, at, unscaled);
        if (magnitude < EIGHT_DIGITS && scale > 0 && scale < Long.BYTES) {
            return shortDecimal(bytes, start, (int) magnitude, scale);
        }
        long whole = magnitude / POWERS_OF_TEN[scale];
        int end = digits(bytes, start, whole);
        return scale == 0
                ? end
                : putFraction(bytes, end, magnitude - whole * POWERS_OF_TEN[scale], POWERS_OF_TEN[scale]);
    }

    /** The range that needs no exponent holds most real values, and its arithmetic is exact in 128 bits. */
    static int tryDouble(byte[] bytes, int at, double value) {
        double magnitude = Math.abs(value);
        if (!(magnitude >= 1e-3 && magnitude < 1e7)) {
            return -1;
        }
        long bits = Double.doubleToRawLongBits(magnitude);
        int binaryPlaces = 1075 - (int) (bits >>> 52);
        // With this many places, from 9 to 19, neighbouring doubles are 1 to 10 units apart. 1233 / 2^12 is log10(2).
        int places = ((binaryPlaces * 1233) >>> 12) + 1;
        long units = shortest((bits & ((1L << 52) - 1)) | (1L << 52), binaryPlaces, places);
        long whole = (long) magnitude;
        long firstPlaces = POWERS_OF_TEN[places - 8];

        int point = digits(bytes, sign(bytes, at, Double.doubleToRawLongBits(value)), whole);
        int end = putFraction(bytes, point, units / EIGHT_DIGITS - whole * firstPlaces, firstPlaces);
        long lastEight = eightDigits((int) (units % EIGHT_DIGITS));
        Words.set(bytes, end, lastEight | ZEROS);
        end += withoutTrailingZeros(lastEight);
        while (bytes[end - 1] == '0' && end > point + 2) {
            end--;
        }
        return end;
    }

    private static boolean keep(Output out, int end) {
        if (end >= 0) {
            out.resize(end);
        }
        return end >= 0;
    }

    /** Most prices fit one word, in which the point's place is known without a division. */
    private static int shortDecimal(byte[] bytes, int at, int unscaled, int scale) {
        long digits = eightDigits(unscaled);
        int wholeDigits = Long.BYTES - scale;
        int zeros = Math.min(Words.firstMarked(digits), wholeDigits - 1);
        int point = at + wholeDigits - zeros;
        Words.set(bytes, at, (digits | ZEROS) >>> (8 * zeros));
        Words.set(bytes, point, (((digits | ZEROS) >>> (8 * wholeDigits)) << 8) | '.');
        return point + 1 + scale;
    }

    /**
     * Giulietti's Schubfach, for {@code significand / 2^binaryPlaces} counted in units of its last decimal place: the
     * one multiple of ten that may read back as it, or else the nearest unit.
     */
    private static long shortest(long significand, int binaryPlaces, int places) {
        // The gap between doubles, like all the distances here, counts units of 2^-shift.
        long gap = 5 * (POWERS_OF_TEN[places - 1] >>> (places - 1));
        int shift = binaryPlaces - places;
        long low = significand * gap;
        long units = (Math.multiplyHigh(significand, gap) << -shift) | (low >>> shift);
        long rest = low & ((1L << shift) - 1);
        long tens = units / 10 * 10;
        long toTenBelow = ((units - tens) << shift) + rest;
        if (2 * toTenBelow < gap) {
            return tens;
        }
        boolean tenAbove = 2 * ((10L << shift) - toTenBelow) < gap;
        return tenAbove ? tens + 10 : units + ((rest + (units & 1) + (1L << (shift - 1)) - 1) >>> shift);
    }

    /** Writes a point and the digits of {@code numerator / powerOfTen}, and returns where they end. */
    private static int putFraction(byte[] bytes, int point, long numerator, long powerOfTen) {
        // A leading 1 keeps the leading zeros, and then gives way to the point.
        int end = digits(bytes, point, powerOfTen + numerator);
        bytes[point] = '.';
        return end;
    }

    @SuppressWarnings("deprecation") // For ASCII, this getBytes is exact and builds no array.
    private static void putAscii(Output out, String ascii) {
        ascii.getBytes(0, ascii.length(), out.reserve(ascii.length()), out.size());
        out.resize(out.size() + ascii.length());
    }

    private static int sign(byte[] bytes, int at, long value) {
        bytes[at] = '-';
        return at + (int) (value >>> 63);
    }

    /** Writes a value that is not negative, and returns where it ends. */
    private static int digits(byte[] bytes, int at, long value) {
        if (value < EIGHT_DIGITS) {
            return leadingDigits(bytes, at, (int) value);
        }
        long high = value / EIGHT_DIGITS;
        int end = high < EIGHT_DIGITS
                ? leadingDigits(bytes, at, (int) high)
                : allDigits(bytes, leadingDigits(bytes, at, (int) (high / EIGHT_DIGITS)), (int) (high % EIGHT_DIGITS));
        return allDigits(bytes, end, (int) (value - high * EIGHT_DIGITS));
    }

    private static int leadingDigits(byte[] bytes, int at, int value) {
        if (value < 10) {
            bytes[at] = (byte) ('0' + value);
            return at + 1;
        }
        long digits = eightDigits(value);
        int zeros = Words.firstMarked(digits);
        Words.set(bytes, at, (digits | ZEROS) >>> (8 * zeros));
        return at + Long.BYTES - zeros;
    }

    private static int allDigits(byte[] bytes, int at, int value) {
        Words.set(bytes, at, eightDigits(value) | ZEROS);
        return at + Long.BYTES;
    }
}
