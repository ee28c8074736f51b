package dev.cdccodec.json.write;

import static dev.cdccodec.api.internal.Digits.ZEROS;

import com.fasterxml.jackson.core.io.NumberOutput;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.internal.NumberScanner;
import dev.cdccodec.api.internal.Words;

/** Writes numbers as decimal digits. */
public final class NumberText {
    private NumberText() {}

    /** Writes an integer. */
    public static void putLong(Output out, long value) {
        if (!keep(out, tryLong(out.reserve(0), out.size(), value))) {
            putAscii(out, Long.toString(value));
        }
    }

    /** Writes a DECIMAL cell as plain digits, with as many after the point as its column's scale. */
    static void putDecimal(Output out, Row row, int column, int scale) {
        if (!row.isCompactDecimal(column)
                || !keep(out, tryDecimal(out.reserve(0), out.size(), row.getUnscaledLong(column), scale))) {
            putAscii(out, row.getDecimal(column).toPlainString());
        }
    }

    /** Writes the fewest digits that read back as the value, in Java's notation: 1.0, 1.0E7, NaN, Infinity. */
    public static void putDouble(Output out, double value) {
        if (!keep(out, DoubleText.tryPut(out.reserve(0), out.size(), Double.doubleToRawLongBits(value)))) {
            putAscii(out, NumberOutput.toString(value, true));
        }
    }

    /** As {@link #putDouble}, for a float. */
    public static void putFloat(Output out, float value) {
        putAscii(out, NumberOutput.toString(value, true));
    }

    // Both of these return where the number ends, or -1 for one that is left to a library.

    static int tryLong(byte[] bytes, int at, long value) {
        return value == Long.MIN_VALUE
                ? -1
                : DigitText.put(bytes, DigitText.putSign(bytes, at, value), Math.abs(value));
    }

    static int tryDecimal(byte[] bytes, int at, long unscaled, int scale) {
        if (unscaled == Long.MIN_VALUE || scale > NumberScanner.MOST_LONG_DIGITS) {
            return -1;
        }
        long magnitude = Math.abs(unscaled);
        int start = DigitText.putSign(bytes, at, unscaled);
        if (magnitude < DigitText.EIGHT_DIGITS && scale > 0 && scale < Long.BYTES) {
            return shortDecimal(bytes, start, (int) magnitude, scale);
        }
        long one = NumberScanner.powerOfTen(scale);
        long whole = magnitude / one;
        int point = DigitText.put(bytes, start, whole);
        if (scale == 0) {
            return point;
        }
        // A leading 1 keeps the fraction's leading zeros, and then gives way to the point.
        int end = DigitText.put(bytes, point, one + magnitude - whole * one);
        bytes[point] = '.';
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
        long digits = DigitText.eight(unscaled);
        int wholeDigits = Long.BYTES - scale;
        int zeros = Words.firstMarked(digits | 1L << (8 * wholeDigits - 8));
        int point = at + wholeDigits - zeros;
        Words.set(bytes, at, (digits | ZEROS) >>> (8 * zeros));
        Words.set(bytes, point, (((digits | ZEROS) >>> (8 * wholeDigits)) << 8) | '.');
        return point + 1 + scale;
    }

    @SuppressWarnings("deprecation") // For ASCII, this getBytes is exact and builds no array.
    private static void putAscii(Output out, String ascii) {
        ascii.getBytes(0, ascii.length(), out.reserve(ascii.length()), out.size());
        out.resize(out.size() + ascii.length());
    }
}
