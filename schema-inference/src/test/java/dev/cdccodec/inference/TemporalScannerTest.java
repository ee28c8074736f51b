package dev.cdccodec.inference;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cdccodec.api.internal.Words;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The scanner against {@code java.time}. */
class TemporalScannerTest {
    private static final String DATE = "(?!0000)\\d{4}-\\d\\d-\\d\\d";
    private static final String TIME = "\\d\\d:\\d\\d:\\d\\d(?:\\.\\d{1,9})?";
    private static final Pattern TIMESTAMP =
            Pattern.compile("(" + DATE + ")([ T]" + TIME + "|T\\d\\d:\\d\\d)(Z| ?[+-]\\d\\d(?::?\\d\\d)?)?");

    private static final List<String> EXAMPLES = List.of(
            "2024-02-29",
            "1900-02-28",
            "23:59:59",
            "07:08:09.123456789",
            "0001-01-01 00:00:00.1",
            "2024-03-31T07:08",
            "2024-03-05T07:08+01",
            "9999-12-31T23:59:59.999Z",
            "1969-12-31 20:00:00 -17:30",
            "2024-03-05T07:08:09+1800");

    private final TemporalScanner scanner = new TemporalScanner();

    @Test
    void readsEveryDayOfAGregorianCycle() {
        LocalDate.of(1801, 1, 1)
                .datesUntil(LocalDate.of(2201, 1, 1))
                .forEach(date -> assertThat(date.equals(scan(date.toString())))
                        .as("%s", date)
                        .isTrue());
    }

    @Test
    void readsExactlyTheRealValuesAmongNearMisses() {
        Random random = new Random(1);
        String characters = "0123456789012369-:. TZ+/;\0\u00b0\u00ff";
        for (int i = 0; i < 40_000; i++) {
            StringBuilder text = new StringBuilder(EXAMPLES.get(i % EXAMPLES.size()));
            for (int edits = random.nextInt(3); edits > 0; edits--) {
                int at = random.nextInt(text.length());
                String put = random.nextInt(5) == 0 ? "" : "" + characters.charAt(random.nextInt(characters.length()));
                text.replace(at, at + (random.nextInt(5) == 0 ? 0 : 1), put);
            }
            assertThat(scan(text.toString())).as("%s", text).isEqualTo(parse(text.toString()));
        }
    }

    private Object scan(String text) {
        byte[] bytes = ("\"" + text + (text.hashCode() % 2 == 0 ? "" : "\",\"next\":1")).getBytes(ISO_8859_1);
        return scanner.scan(Words.withPadding(bytes), 1) == 1 + text.length() ? scanner.toObject() : null;
    }

    private static Object parse(String text) {
        Matcher parts = TIMESTAMP.matcher(text);
        try {
            if (!parts.matches()) {
                return text.matches(DATE) ? LocalDate.parse(text) : text.matches(TIME) ? LocalTime.parse(text) : null;
            }
            LocalDateTime wall = LocalDate.parse(parts.group(1))
                    .atTime(LocalTime.parse(parts.group(2).substring(1)));
            return parts.group(3) == null
                    ? wall
                    : wall.toInstant(ZoneOffset.of(parts.group(3).strip()));
        } catch (DateTimeException unreal) {
            return null;
        }
    }
}
