package dev.cdccodec.inference;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** It may decline, but what it gives is the JDK's double, of which Jackson's shortest spelling is the decimal. */
class NearestDoubleTest {
    private final Random random = new Random(1);

    @Test
    void takesNearlyAllShortestSpellingsAndNoneOfTheirNeighbours() {
        int taken = 0;
        for (int i = 0; i < 20_000; i++) {
            taken += checkAround(Math.scalb(random.nextDouble(), random.nextInt(-40, 50))) ? 1 : 0;
            checkAround(Double.longBitsToDouble(random.nextLong(Double.doubleToLongBits(Double.MAX_VALUE))));
        }
        assertThat(taken).isGreaterThan(19_000);
    }

    @Test
    void isRightWhereDoublesChangeTheirSpacing() {
        for (int exponent = -1074; exponent <= 1023; exponent++) {
            double power = Math.scalb(1.0, exponent);
            checkAround(Math.nextDown(power));
            checkAround(power);
            checkAround(Math.nextUp(power));
        }
    }

    @Test
    void takesTheEndsOfTheNormalRangeAndNothingPastThem() {
        assertThat(checkAround(Double.MIN_NORMAL)).isTrue();
        assertThat(checkAround(Double.MAX_VALUE)).isTrue();
        for (int scale = 300; scale < 350; scale++) {
            check(18, -scale);
            check(18, scale);
            check(999_999_999_999_999_999L, scale);
        }
        assertThat(NearestDouble.of(17_976_931_348_623_159L, -292)).isNaN();
    }

    @Test
    void isRightOnDecimalsOfAnyLength() {
        for (int i = 0; i < 50_000; i++) {
            check(random.nextLong(1_000_000_000_000_000_000L) >> random.nextInt(60), random.nextInt(-30, 40));
        }
    }

    private static boolean checkAround(double value) {
        BigDecimal shortest = shortest(value).stripTrailingZeros();
        long digits = shortest.unscaledValue().longValueExact();
        check(digits + 1, shortest.scale());
        check(Math.abs(digits - 1), shortest.scale());
        check(digits * 10 + 1, shortest.scale() + 1);
        return check(digits, shortest.scale());
    }

    private static boolean check(long digits, int scale) {
        double value = NearestDouble.of(digits, scale);
        if (!Double.isNaN(value)) {
            assertThat(value).isEqualTo(Double.parseDouble(digits + "e" + -scale));
            assertThat(shortest(value)).isEqualByComparingTo(BigDecimal.valueOf(digits, scale));
        }
        return !Double.isNaN(value);
    }

    private static BigDecimal shortest(double value) {
        return new BigDecimal(NumberOutput.toString(value, true));
    }
}
