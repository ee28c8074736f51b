package dev.cdccodec.inference;

import java.math.BigDecimal;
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
    private static final int LARGEST_POWER = 280;
    private static final long MANTISSA = (1L << 52) - 1;
    private static final long BELOW_FLOAT = (1L << 29) - 1;

    /** Far above the error of the sums below, which are in units of the decimal's last digit. */
    private static final double MARGIN = 1e-9;

    private static final @Nullable Power[] POWERS = new Power[2 * LARGEST_POWER + 1];

    /** A power of ten as the sum of two doubles, good to 106 bits, with roughly its inverse, and the upper half of its bits. */
    private record Power(double high, double low, double inverse, double upper) {}

    private NearestDouble() {}

    /** The double of {@code digits} divided by ten to the power of {@code scale}, or NaN. */
    static double of(long digits, int scale) {
        if (digits < ALWAYS_SHORTEST && scale >= 0 && scale < EXACT_POWERS.length) {
            return (double) digits / EXACT_POWERS[scale];
        } else if (scale < -LARGEST_POWER || scale > LARGEST_POWER) {
            return Double.NaN;
        }
        return digits == 0 ? 0 : checked(digits, power(scale));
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
        return !isTie && isNormal && (Math.abs(nearest - value) + Math.ulp(value)) * power(scale).high < 0.5;
    }

    private static double checked(long digits, Power power) {
        double estimate = (double) digits * power.inverse;
        double excess = remainder(digits, estimate, power);
        double nearest = estimate + excess * power.inverse;
        long bits = Double.doubleToRawLongBits(nearest);
        // How far the decimal lies above the double, and how far it may lie and still read back as it.
        double error = excess - (nearest - estimate) * power.high;
        double reach = Double.longBitsToDouble(bits & ~MANTISSA) * 0x1p-53 * power.high;
        // Below a power of two, doubles are twice as dense.
        double reachDown = (bits & MANTISSA) == 0 ? reach / 2 : reach;
        boolean readsBack = Math.abs(error) < reachDown * (1 - MARGIN);
        long last = digits % 10;
        boolean isShortest = Math.abs(error) < 0.5 - MARGIN
                && Math.abs(error - (double) last) > reach + MARGIN
                && Math.abs(error + (double) (10 - last)) > reach + MARGIN;
        return readsBack && (isShortest || digits < ALWAYS_SHORTEST) ? nearest : Double.NaN;
    }

    /** {@code digits - quotient * power}, without the rounding that would swamp it. */
    private static double remainder(long digits, double quotient, Power power) {
        // Dekker's exact product. Math.fma would do, but is a thousand times slower on a processor without it.
        double product = quotient * power.high;
        double upper = upperHalf(quotient);
        double lower = quotient - upper;
        double powerLower = power.high - power.upper;
        double lost = upper * power.upper - product + upper * powerLower + lower * power.upper + lower * powerLower;
        double high = (double) digits;
        return high - product - lost + (double) (digits - (long) high) - quotient * power.low;
    }

    /** The first 26 bits, so that the product of two halves is exact. */
    private static double upperHalf(double value) {
        double spread = value * (0x1p27 + 1);
        return spread - (spread - value);
    }

    /** Entries are made on first use. Threads may race to make one, which is harmless as they are immutable. */
    private static Power power(int exponent) {
        Power power = POWERS[exponent + LARGEST_POWER];
        if (power == null) {
            BigDecimal exact = BigDecimal.ONE.scaleByPowerOfTen(exponent);
            double high = exact.doubleValue();
            power = new Power(high, exact.subtract(new BigDecimal(high)).doubleValue(), 1 / high, upperHalf(high));
            POWERS[exponent + LARGEST_POWER] = power;
        }
        return power;
    }
}
