package dev.cdccodec.inference;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** A number as a message spelled it, so that no digit is lost and a STRING column gets its own text. */
public final class NumberText extends Number {
    private static final long serialVersionUID = 1;

    /** Enough for any double without an exponent. Parsing is quadratic, and no numeric type holds a longer one. */
    private static final int LONGEST_PARSED = 1100;

    private static final int LARGEST_SCALE = 10_000;

    private final String text;

    /** Takes a number in JSON's grammar. */
    public NumberText(String text) {
        this.text = text;
    }

    /** Whether it has neither a fraction nor an exponent. */
    boolean isIntegral() {
        return text.indexOf('.') < 0 && text.indexOf('e') < 0 && text.indexOf('E') < 0;
    }

    /** The exact value; null if it is so long, large or small that only text can hold it. */
    @Nullable
    BigDecimal exact() {
        try {
            BigDecimal exact = text.length() > LONGEST_PARSED ? null : new BigDecimal(text);
            return exact == null || isExtreme(exact) ? null : exact;
        } catch (NumberFormatException exponentOverflow) {
            return null;
        }
    }

    static boolean isExtreme(BigDecimal number) {
        return Math.abs((long) number.scale()) > LARGEST_SCALE || number.precision() > LONGEST_PARSED;
    }

    @Override
    public int intValue() {
        return (int) longValue();
    }

    @Override
    public long longValue() {
        BigDecimal exact = exact();
        return exact == null ? (long) doubleValue() : exact.longValue();
    }

    @Override
    public float floatValue() {
        return Float.parseFloat(text);
    }

    @Override
    public double doubleValue() {
        return Double.parseDouble(text);
    }

    /** The number's own text. */
    @Override
    public String toString() {
        return text;
    }
}
