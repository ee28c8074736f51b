package dev.cdccodec.json.write;

import static dev.cdccodec.api.internal.Digits.ZEROS;
import static dev.cdccodec.api.internal.NumberScanner.powerOfTen;
import static dev.cdccodec.json.write.DigitText.EIGHT_DIGITS;

import dev.cdccodec.api.internal.Words;

/**
 * Writes the doubles that need no exponent, from 0.001 to below 10^7, with the fewest digits that read back as them.
 * That range holds most real values, and its arithmetic is exact in 128 bits.
 */
final class DoubleText {
    private static final long LEAST = Double.doubleToRawLongBits(1e-3);
    private static final long LIMIT = Double.doubleToRawLongBits(1e7);
    private static final int MOST_PLACES = 19;
    private static final long SIXTEEN_DIGITS = (long) EIGHT_DIGITS * EIGHT_DIGITS;

    private DoubleText() {}

    /** Writes the double with these bits, and returns where it ends; or -1 if it is out of the range. */
    static int tryPut(byte[] bytes, int at, long bits) {
        long magnitude = bits & Long.MAX_VALUE;
        if (magnitude < LEAST || magnitude >= LIMIT) {
            return -1;
        }
        int binaryPlaces = 1075 - (int) (magnitude >>> 52);
        long significand = (bits & ((1L << 52) - 1)) | (1L << 52);
        // With this many places, from 9 to 19, neighbouring doubles are 1 to 10 units apart. 1233 / 2^12 is log10(2).
        int places = ((binaryPlaces * 1233) >>> 12) + 1;
        long whole = significand >>> binaryPlaces;
        int point = DigitText.putShort(bytes, DigitText.putSign(bytes, at, bits), (int) whole);
        long tenth = powerOfTen(places - 1);
        long fraction = shortest(significand, binaryPlaces, places, tenth) - 10 * whole * tenth;
        return putFraction(bytes, point, fraction * powerOfTen(MOST_PLACES - places));
    }

    /**
     * Giulietti's Schubfach, for {@code significand / 2^binaryPlaces} counted in units of its last decimal place: the
     * one multiple of ten that may read back as it, or else the nearest unit.
     */
    private static long shortest(long significand, int binaryPlaces, int places, long tenth) {
        // The gap between doubles, like all the distances here, counts units of 2^-shift.
        long gap = 5 * (tenth >>> (places - 1));
        int shift = binaryPlaces - places;
        long low = significand * gap;
        long units = (Math.multiplyHigh(significand, gap) << -shift) | (low >>> shift);
        long rest = low & ((1L << shift) - 1);
        long tens = units / 10 * 10;
        long toTenBelow = ((units - tens) << shift) + rest;
        long nearest = units + ((rest + (units & 1) + (1L << (shift - 1)) - 1) >>> shift);
        // Masks, since for a value of full precision these are as likely as not.
        long takesBelow = (2 * toTenBelow - gap) >> 63;
        long takesAbove = (2 * ((10L << shift) - toTenBelow) - gap) >> 63;
        return nearest + ((tens - nearest) & (takesBelow | takesAbove)) + (10 & takesAbove);
    }

    /** Writes a point and 19 places, less the zeros after the first that end them. The value is unsigned. */
    private static int putFraction(byte[] bytes, int point, long fraction) {
        long head = (fraction >>> 1) / (SIXTEEN_DIGITS / 2);
        long firstEleven = (fraction >>> 1) / (EIGHT_DIGITS / 2);
        long first = DigitText.three((int) head);
        long middle = DigitText.eight((int) (firstEleven - head * EIGHT_DIGITS));
        int lastEight = (int) (fraction - firstEleven * EIGHT_DIGITS);
        Words.set(bytes, point, (first | ZEROS) << 8 | '.');
        Words.set(bytes, point + 4, middle | ZEROS);
        if (lastEight == 0) {
            return middle == 0
                    ? point + 1 + DigitText.withoutTrailingZeros(first | 1)
                    : point + 4 + DigitText.withoutTrailingZeros(middle);
        }
        long last = DigitText.eight(lastEight);
        Words.set(bytes, point + 12, last | ZEROS);
        return point + 12 + DigitText.withoutTrailingZeros(last);
    }
}
