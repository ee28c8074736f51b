package dev.cdccodec.inference;

import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * Turns a decimal into a double, and proves in the same step that the decimal is that double's shortest spelling, so
 * that nothing was rounded away. It declines whatever is too close to call; {@link Coercion} then decides exactly.
 */
final class NearestDouble {
    /** Below this there are at most 15 digits, and every such decimal has a double to itself. */
    static final long ALWAYS_SHORTEST = 1_000_000_000_000_000L;

    private static final double[] EXACT_POWERS = {
        1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19,
        1e20, 1e21, 1e22
    };

    /** Past this scale either way, no number of 19 digits is a normal double. */
    private static final int LARGEST_POWER = 330;

    private static final long MANTISSA = (1L << 52) - 1;
    private static final long INFINITY = Double.doubleToRawLongBits(Double.POSITIVE_INFINITY);
    private static final long LARGEST_EXPONENT = (INFINITY >>> 52) - 1;
    private static final long BELOW_FLOAT = (1L << 29) - 1;

    /** Distances count 2^32 to the gap between two doubles. A decimal within this of one reads back as it. */
    private static final long HALF_GAP = 1L << 31;

    /** Far above the error of those distances. */
    private static final long MARGIN = 64;

    private static final @Nullable Power[] POWERS = new Power[2 * LARGEST_POWER + 1];

    /**
     * What a last digit is worth at some scale: its first 63 bits and its next 63, and the power of two that the last
     * of the first stands for.
     */
    private record Power(long high, long low, int exponent, double roughly) {}

    private NearestDouble() {}

    /** The double of {@code digits} divided by ten to the power of {@code scale}, or NaN. */
    static double of(long digits, int scale) {
        if (digits < ALWAYS_SHORTEST && scale >= 0 && scale < EXACT_POWERS.length) {
            return ofShort(digits, scale);
        } else if (scale < -LARGEST_POWER || scale > LARGEST_POWER) {
            return Double.NaN;
        }
        return digits == 0 ? 0 : checked(digits, power(scale));
    }

    /** As {@link #of}, for fewer than {@link #ALWAYS_SHORTEST} and a scale from 0 to 22, which are never declined. */
    static double ofShort(long digits, int scale) {
        return (double) digits / EXACT_POWERS[scale];
    }

    /**
     * Whether the decimal that {@link #of} made this double of also spells a float: the nearest one differs from it by
     * clearly less than its last digit.
     */
    static boolean isAlsoFloat(double value, int scale) {
        float nearest = (float) value;
        // Halfway between two floats, rounding twice may pick the wrong one.
        boolean isTie = (Double.doubleToRawLongBits(value) & BELOW_FLOAT) == BELOW_FLOAT / 2 + 1;
        boolean isNormal = value == 0 || (nearest >= Float.MIN_NORMAL && nearest <= Float.MAX_VALUE);
        return !isTie && isNormal && Math.abs(nearest - value) + Math.ulp(value) < 0.499 * power(scale).roughly;
    }

    /**
     * Eisel and Lemire's product, kept to 32 bits past the mantissa, which say how far the decimal is from the double.
     */
    private static double checked(long digits, Power power) {
        int raised = Long.numberOfLeadingZeros(digits) - 1;
        long factor = digits << raised;
        long low = ((factor * power.high) >>> 1) + Math.multiplyHigh(factor, power.low);
        long high = Math.multiplyHigh(factor, power.high) + (low >>> 63);
        // The product has 61 or 62 bits, and a mantissa 53.
        int spare = 8 + (int) (high >>> 61);
        int error = (int) (((high << 31) | (low << 1 >>> 33)) >>> (spare - 1));
        long exponent = 1074L + Long.SIZE + spare + power.exponent - raised;
        long bits = (exponent << 52) + (high >>> spare) + (error >>> 31);
        boolean isNormal = exponent >= 0 && exponent < LARGEST_EXPONENT && bits < INFINITY;
        // Above a power of two, doubles are twice as far apart as below it.
        long reachAbove = (bits & MANTISSA) == 0 ? 2 * HALF_GAP : HALF_GAP;
        boolean isShortest =
                digits < ALWAYS_SHORTEST || isShortest(digits, error, power.high >>> (32 + spare - raised), reachAbove);
        return isNormal && isShortest && Math.abs((long) error) < HALF_GAP - MARGIN
                ? Double.longBitsToDouble(bits)
                : Double.NaN;
    }

    /** Whether no other last digit is nearer to the double, and neither decimal with a digit less reads back as it. */
    private static boolean isShortest(long digits, long error, long lastDigit, long reachAbove) {
        long toShorterBelow = digits % 10 * lastDigit - error;
        long toShorterAbove = 10 * lastDigit - toShorterBelow;
        return 2 * Math.abs(error) < lastDigit - MARGIN
                && toShorterBelow > HALF_GAP + MARGIN
                && toShorterAbove > reachAbove + MARGIN;
    }

    /** Entries are made on first use. Threads may race to make one, which is harmless as they are immutable. */
    private static Power power(int scale) {
        Power power = POWERS[scale + LARGEST_POWER];
        if (power == null) {
            power = computePower(scale);
            POWERS[scale + LARGEST_POWER] = power;
        }
        return power;
    }

    private static Power computePower(int scale) {
        BigInteger tens = BigInteger.TEN.pow(Math.abs(scale));
        int places = scale > 0 ? 125 + tens.bitLength() : 126 - tens.bitLength();
        BigInteger bits = scale > 0 ? BigInteger.ONE.shiftLeft(places).divide(tens) : tens.shiftLeft(places);
        return new Power(
                bits.shiftRight(63).longValueExact(),
                bits.longValue() & Long.MAX_VALUE,
                63 - places,
                BigDecimal.valueOf(1, scale).doubleValue());
    }
}
