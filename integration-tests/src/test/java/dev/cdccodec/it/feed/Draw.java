package dev.cdccodec.it.feed;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Values of each kind, with the edges of their types well represented. */
final class Draw {
    private Draw() {}

    static Literal edgeNumber(Dice dice) {
        return new Literal(dice.pick(("0 -0 0.0 -0.0 0e5 1.0 1.50 1e2 1E+2 100e-2 1e-7 2e23 1e22 1e400 1e-400 4.9E-324"
                        + " 9007199254740992 9007199254740993 -9007199254740993 9223372036854775807"
                        + " -9223372036854775808 9223372036854775808 0.10000000000000001 1.7976931348623157E308")
                .split(" ", -1)));
    }

    static BigDecimal decimal(Dice dice, int precision, int scale) {
        return new BigDecimal(dice.integer(4 * precision).remainder(BigInteger.TEN.pow(precision)), scale);
    }

    static double floating(Dice dice) {
        return dice.nextBoolean() ? decimal(dice, 6, 2).doubleValue() : dice.nextGaussian() * 1000;
    }

    static Literal shortest(double value) {
        return new Literal(NumberOutput.toString(value, true));
    }

    static String text(Dice dice) {
        StringBuilder text = new StringBuilder();
        for (int i = dice.nextInt(5); i > 0; i--) {
            text.append(dice.pick(
                    "a", "tea", "twelve bytes", " ", "é", "数据", "😀", "\"", "\\", "/", "\n", "\0", "\177", "}", "],"));
        }
        return text.toString();
    }

    /** Text that is, or nearly is, the spelling of something else. */
    static String lookalike(Dice dice) {
        return dice.pick(("12|007|-0|1.50|1e3|true|null|NaN|AQID||2023-02-29|2024-02-29|2024-00-15|24:00:00|23:59:60"
                        + "|2024-03-05 |2024-03-05T07:08|07:08:09.1234567891|2024-03-05 07:08:09+19:00|\"table\":\"a\"")
                .split("\\|", -1));
    }

    static LocalDate date(Dice dice) {
        return LocalDate.ofEpochDay(dice.oneIn(8) ? dice.nextInt(-719_162, 2_932_897) : dice.nextInt(-400, 25_000));
    }

    static LocalTime time(Dice dice, int digits) {
        long unit = BigInteger.TEN.pow(9 - digits).longValue();
        return LocalTime.ofNanoOfDay(dice.nextLong(86_400_000_000_000L) / unit * unit);
    }

    static LocalDateTime timestamp(Dice dice, int digits) {
        return date(dice).atTime(time(dice, digits));
    }

    static String spell(LocalTime time) {
        return DateTimeFormatter.ISO_LOCAL_TIME.format(time);
    }

    static String spell(LocalDateTime timestamp, String separator) {
        return timestamp.toLocalDate() + separator + spell(timestamp.toLocalTime());
    }

    static Object nested(Dice dice, int depth) {
        if (depth == 0) {
            return dice.pick(List.of(text(dice), Literal.of(dice.nextInt(100)), edgeNumber(dice), true));
        } else if (dice.oneIn(3)) {
            List<Object> elements = new ArrayList<>();
            IntStream.range(0, dice.nextInt(3)).forEach(i -> elements.add(nested(dice, dice.nextInt(depth))));
            return elements;
        }
        Map<String, Object> members = new LinkedHashMap<>();
        for (int i = dice.nextInt(3); i > 0; i--) {
            members.put(dice.pick("x", "y", "table"), dice.oneIn(8) ? null : nested(dice, dice.nextInt(depth)));
        }
        return members;
    }

    /** An object of these names and values, which may be null. */
    static Map<String, Object> object(Object... namesAndValues) {
        Map<String, Object> members = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            members.put((String) namesAndValues[i], namesAndValues[i + 1]);
        }
        return members;
    }
}
