package dev.cdccodec.api.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;

/** The scanner against JSON's grammar and {@link BigDecimal}. */
@PropertyDefaults(tries = 2000)
class NumberScannerTest {
    private static final Pattern GRAMMAR = Pattern.compile("-?(0|[1-9]\\d*)(\\.\\d+)?([eE][+-]?\\d+)?");

    private final NumberScanner scanner = new NumberScanner();

    /** Numbers, and near misses such as {@code 01}, {@code 1.} and {@code 1e}. */
    @Provide
    Arbitrary<String> spellings() {
        Arbitrary<String> digits =
                Arbitraries.strings().withChars("0001234567899").ofMaxLength(21);
        return Combinators.combine(
                        Arbitraries.of("", "-"),
                        digits.injectDuplicates(0.1),
                        Arbitraries.oneOf(Arbitraries.just(""), digits.map(fraction -> "." + fraction)),
                        Arbitraries.of("", "", "", "e5", "E+07", "e-30", "e0", "e00000001", "e", "e+"))
                .as((sign, whole, fraction, exponent) -> sign + whole + fraction + exponent);
    }

    /** The end of the array, what follows in JSON, and the bytes that a test for digits could mistake. */
    @Provide
    Arbitrary<String> endings() {
        return Arbitraries.of("", ",12345678", "\"", "/", ":", "\u00b0", "\u00ba1", "\u00ff");
    }

    @Property(seed = "1")
    void readsWhatTheGrammarAllows(@ForAll("spellings") String text, @ForAll("endings") String ending) {
        byte[] bytes = padded(":" + text + ending);
        int end = scanner.scan(bytes, 1);
        assertThat(end).isEqualTo(GRAMMAR.matcher(text).matches() ? 1 + text.length() : -1);
        if (end < 0) {
            return;
        }
        BigDecimal exact = new BigDecimal(text);
        if (scanner.compact) {
            assertThat(BigDecimal.valueOf(scanner.negative ? -scanner.digits : scanner.digits, scanner.scale))
                    .isEqualTo(exact);
            assertThat(exact.abs()).isLessThan(BigDecimal.ONE.scaleByPowerOfTen(scanner.whole));
        } else {
            assertThat(scanner.hasExponent || exact.precision() >= NumberScanner.MOST_LONG_DIGITS)
                    .isTrue();
        }
        int zeros = 38 - exact.precision();
        if (!scanner.hasExponent && zeros >= 0) {
            assertThat(scanner.toWideDecimal(zeros)).isEqualTo(exact.setScale(exact.scale() + zeros));
        }
    }

    @Property(seed = "2")
    void readsTheIntegersThatFitALong(@ForAll("spellings") String text, @ForAll("endings") String ending) {
        int end = scanner.scanInteger(padded(":" + text + ending), 1);
        boolean fits =
                text.matches("0|-?[1-9]\\d*") && new BigInteger(text).abs().bitLength() < Long.SIZE;
        assertThat(end).isEqualTo(fits ? 1 + text.length() : -1);
        if (fits) {
            assertThat(scanner.digits).isEqualTo(Long.parseLong(text));
        }
    }

    private static byte[] padded(String text) {
        return Words.withPadding(text.getBytes(ISO_8859_1));
    }
}
