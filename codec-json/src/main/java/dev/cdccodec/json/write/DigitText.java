package dev.cdccodec.json.write;

import static dev.cdccodec.api.internal.Digits.ZEROS;

import dev.cdccodec.api.internal.Words;

/** Turns numbers into words of digits: from 0 to 9 in each byte, with the most significant first. */
final class DigitText {
    static final int EIGHT_DIGITS = 100_000_000;

    /** Looking digits up takes half as long as working them out. The size lets a mask stand for the bounds check. */
    private static final int[] TRIPLES = new int[1024];

    static {
        for (int i = 0; i < 1000; i++) {
            TRIPLES[i] = i / 100 | (i / 10 % 10) << 8 | (i % 10) << 16;
        }
    }

    private DigitText() {}

    static long two(int value) {
        return three(value) >>> 8;
    }

    static long three(int value) {
        return TRIPLES[value & (TRIPLES.length - 1)];
    }

    static long eight(int value) {
        // The mask tells the compiler that there is no sign to divide.
        int units = value & Integer.MAX_VALUE;
        int thousands = units / 1000;
        int millions = units / 1_000_000;
        return two(millions) | three(thousands - 1000 * millions) << 16 | three(units - 1000 * thousands) << 40;
    }

    /** How many of a word's digits are left without the zeros at its end. */
    static int withoutTrailingZeros(long digits) {
        return Long.BYTES - (Long.numberOfLeadingZeros(digits) >>> 3);
    }

    /** Writes a value of up to eight digits, and returns where it ends. */
    static int putShort(byte[] bytes, int at, int value) {
        long digits = value < 1000 ? three(value) << 40 : eight(value);
        int zeros = Words.firstMarked(digits | 1L << 56);
        Words.set(bytes, at, (digits | ZEROS) >>> (8 * zeros));
        return at + Long.BYTES - zeros;
    }

    /** Writes a value that is not negative, and returns where it ends. */
    static int put(byte[] bytes, int at, long value) {
        if (value < EIGHT_DIGITS) {
            return putShort(bytes, at, (int) value);
        }
        long high = value / EIGHT_DIGITS;
        int end = high < EIGHT_DIGITS ? putShort(bytes, at, (int) high) : put(bytes, at, high);
        Words.set(bytes, end, eight((int) (value - high * EIGHT_DIGITS)) | ZEROS);
        return end + Long.BYTES;
    }

    /** Writes a minus, and returns the position after it if the value is negative, or else its own. */
    static int putSign(byte[] bytes, int at, long value) {
        bytes[at] = '-';
        return at + (int) (value >>> 63);
    }
}
