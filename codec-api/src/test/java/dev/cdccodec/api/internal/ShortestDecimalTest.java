package dev.cdccodec.api.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The shortest spelling is the one that Jackson's fast writer gives. */
class ShortestDecimalTest {
    @Test
    void agreesAroundEveryPowerOfTwoAndOfTen() {
        for (int exponent = -1074; exponent <= 1023; exponent++) {
            checkAround(Math.scalb(1.0, exponent));
            checkAround(Double.parseDouble("2e" + exponent % 308));
        }
    }

    @Test
    void agreesOnRandomBits() {
        Random random = new Random(1);
        for (int i = 0; i < 5_000; i++) {
            check(Double.longBitsToDouble(random.nextLong()), Float.intBitsToFloat(random.nextInt()));
        }
    }

    private static void checkAround(double value) {
        check(Math.nextDown(value), Math.nextDown((float) value));
        check(value, (float) value);
        check(-Math.nextUp(value), -Math.nextUp((float) value));
    }

    private static void check(double wide, float narrow) {
        if (Double.isFinite(wide)) {
            assertThat(ShortestDecimal.of(wide))
                    .isEqualByComparingTo(new BigDecimal(NumberOutput.toString(wide, true)));
        }
        if (Float.isFinite(narrow)) {
            assertThat(ShortestDecimal.of(narrow))
                    .isEqualByComparingTo(new BigDecimal(NumberOutput.toString(narrow, true)));
        }
    }
}
