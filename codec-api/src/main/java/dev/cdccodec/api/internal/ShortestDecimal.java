package dev.cdccodec.api.internal;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.function.Predicate;

/**
 * The decimal that a finite double or float stands for: the shortest that reads back as it, and of those the nearest.
 * Before JDK 19, {@code Double.toString} sometimes has a digit more, so it cannot be the definition.
 */
public final class ShortestDecimal {
    private static final RoundingMode[] NEAREST_THEN_OUTWARD = {RoundingMode.HALF_EVEN, RoundingMode.UP};

    private ShortestDecimal() {}

    public static BigDecimal of(double value) {
        BigDecimal printed = new BigDecimal(Double.toString(value)).stripTrailingZeros();
        boolean normal = Math.abs(value) >= Double.MIN_NORMAL;
        // No two decimals of up to 15 digits share a normal double.
        return normal && printed.precision() <= 15
                ? printed
                : search(value, normal ? 15 : 2, decimal -> Double.parseDouble(decimal.toString()) == value);
    }

    public static BigDecimal of(float value) {
        int digits = Math.abs(value) >= Float.MIN_NORMAL ? 6 : 2;
        return search(value, digits, decimal -> Float.parseFloat(decimal.toString()) == value);
    }

    private static BigDecimal search(double value, int leastDigits, Predicate<BigDecimal> readsBack) {
        BigDecimal exact = new BigDecimal(value);
        for (int digits = leastDigits; ; digits++) {
            // At a power of two, the gap outward is twice the gap inward, so the farther neighbour may be the one.
            for (RoundingMode mode : NEAREST_THEN_OUTWARD) {
                BigDecimal candidate = exact.round(new MathContext(digits, mode));
                if (readsBack.test(candidate)) {
                    return candidate.stripTrailingZeros();
                }
            }
        }
    }
}
