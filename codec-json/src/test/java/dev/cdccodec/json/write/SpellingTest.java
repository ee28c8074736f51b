package dev.cdccodec.json.write;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.core.io.NumberOutput;
import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import dev.cdccodec.api.EncodeException;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.TimestampFormat;
import dev.cdccodec.api.Values;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;

/** The word-at-a-time writers, against the JDK's and Jackson's. */
class SpellingTest {
    private final Output out = new Output();

    @Property(seed = "1")
    void integers(@ForAll long value, @ForAll @IntRange(max = 63) int shift) {
        assertThat(written(out -> NumberText.putLong(out, value >> shift))).isEqualTo(Long.toString(value >> shift));
    }

    @Property(seed = "2")
    void decimals(
            @ForAll long unscaled,
            @ForAll @IntRange(max = 38) int scale,
            @ForAll @IntRange(min = -63, max = 40) int shift) {
        BigDecimal value = new BigDecimal(BigInteger.valueOf(unscaled).shiftLeft(shift), scale);
        Row row = cell(DataType.decimal(38, scale), value);

        assertThat(written(out -> NumberText.putDecimal(out, row, 0, scale))).isEqualTo(value.toPlainString());
    }

    @Property(seed = "3")
    void connectDecimals(@ForAll long unscaled, @ForAll @IntRange(min = -63, max = 40) int shift) {
        BigInteger digits = BigInteger.valueOf(unscaled).shiftLeft(shift);
        DataType type = DataType.decimal(38, 2);

        assertThat(written(out -> new ConnectCells().of(type).write(out, cell(type, new BigDecimal(digits, 2)), 0)))
                .isEqualTo('"' + Base64.getEncoder().encodeToString(digits.toByteArray()) + '"');
    }

    @Example
    void doubles() {
        Random random = new Random(4);
        for (int i = 0; i < 100_000; i++) {
            assertSpelled(Double.longBitsToDouble(random.nextLong()));
            assertSpelled(random.nextGaussian() * Math.pow(10, random.nextInt(14) - 5));
            assertSpelled((random.nextLong() >> random.nextInt(64)) / Math.pow(10, random.nextInt(20)));
            assertSpelled(Math.scalb((double) random.nextInt(1 << random.nextInt(31)), -random.nextInt(40)));
        }
        for (int exponent = -30; exponent < 30; exponent++) {
            for (double edge : List.of(Math.scalb(1.0, exponent), Double.parseDouble("1e" + exponent), 0.0, -0.0)) {
                List.of(Math.nextDown(edge), edge, Math.nextUp(edge)).forEach(this::assertSpelled);
            }
        }
    }

    @Example
    void everyDayOfFourCenturiesAndTheEdges() {
        for (int year : List.of(-1, 1600, 9998)) {
            LocalDate.of(year, 1, 1)
                    .datesUntil(LocalDate.of(year + (year == 1600 ? 401 : 3), 1, 1))
                    .forEach(day -> assertThat(written(out -> TimeText.putDate(out, day.toEpochDay())))
                            .isEqualTo(day.toString()));
        }
    }

    @Property(seed = "5")
    void timestamps(
            @ForAll @LongRange(min = -70_000_000_000L, max = 260_000_000_000L) long second,
            @ForAll @IntRange(max = 999_999_999) int nanos,
            @ForAll @IntRange(max = 9) int digits) {
        int nano = nanos - nanos % (int) Math.pow(10, 9 - digits);
        LocalDateTime wall = LocalDateTime.ofEpochSecond(second, nano, ZoneOffset.UTC);
        String fraction = String.format(Locale.ROOT, ".%09d", nano).substring(0, digits == 0 ? 0 : digits + 1);

        assertThat(written(out -> new TimestampText(' ', 0).put(out, second, nano)))
                .isEqualTo(Values.text(wall));
        assertThat(written(out -> new TimestampText(' ', digits).put(out, second, nano)))
                .isEqualTo(Values.text(wall.withNano(0)) + fraction);
    }

    @Example
    void aColumnsTimestampsAcrossMidnights() {
        TimestampText text = new TimestampText(' ', 0);
        for (LocalDateTime start : List.of(LocalDateTime.of(1969, 12, 30, 23, 0), LocalDateTime.MIN)) {
            for (int seconds :
                    new int[] {0, 3599, 3600, 3601, 3599, 86_399, 86_400, 90_000, 89_999, 8 * 86_400, 0, 8 * 86_400}) {
                LocalDateTime wall = start.plusSeconds(seconds);
                assertThat(written(out -> text.put(out, wall.toEpochSecond(ZoneOffset.UTC), 0)))
                        .isEqualTo(Values.text(wall));
            }
        }
    }

    @Example
    void strings() {
        Random random = new Random(6);
        int[] bounds = {0x23, 0x80, 0x80, 0x80, 0x80, 0x80, 0x800, 0xD800, 0x110000};
        for (int i = 0; i < 20_000; i++) {
            StringBuilder text = new StringBuilder();
            for (int length = random.nextInt(40); length > 0; length--) {
                int codePoint = random.nextInt(bounds[random.nextInt(bounds.length)]);
                text.appendCodePoint(Character.getType(codePoint) == Character.SURROGATE ? 0xFFFF : codePoint);
            }
            String expected = new String(JsonStringEncoder.getInstance().quoteAsString(text))
                    .chars()
                    .mapToObj(unit -> Character.isSurrogate((char) unit)
                            ? String.format(Locale.ROOT, "\\u%04X", unit)
                            : Character.toString(unit))
                    .collect(Collectors.joining("", "\"", "\""));
            assertThat(JsonText.quote(text.toString())).isEqualTo(expected);
        }
    }

    /** A member's shortcut reads whole words, and so sees the bytes on either side of a short text. */
    @Example
    void asciiMembersOfEveryLengthWithAnEscapeAnywhere() {
        List<Column> columns = List.of(new Column("a", DataType.STRING), new Column("b", DataType.STRING));
        Schema schema = Schema.of(columns, List.of());
        JsonCells cells = new JsonCells(TimestampFormat.SQL);
        ObjectWriter members = new ObjectWriter(
                schema, ObjectWriter.allColumns(schema), column -> cells.of(column.type()), column -> "?");
        for (int length = 0; length < 70; length++) {
            for (int at = 0; at <= length; at++) {
                StringBuilder text = new StringBuilder("x".repeat(length));
                if (at < length) {
                    text.setCharAt(at, "\"\\\n\0 !#".charAt((at + length) % 7));
                }
                for (List<String> pair : List.of(List.of(text.toString(), "\"\n"), List.of("\"\n", text.toString()))) {
                    assertThat(written(out -> members.write(out, Row.of(schema, pair.toArray()))))
                            .isEqualTo(
                                    "\"a\":" + JsonText.quote(pair.get(0)) + ",\"b\":" + JsonText.quote(pair.get(1)));
                }
            }
        }
    }

    @Example
    void aNameThatIsNotUnicodeIsRefused() {
        assertThatExceptionOfType(EncodeException.class).isThrownBy(() -> JsonText.quote("a\uD83D"));
    }

    private void assertSpelled(double value) {
        assertThat(written(out -> NumberText.putDouble(out, value))).isEqualTo(NumberOutput.toString(value, true));
    }

    private String written(Consumer<Output> writer) {
        out.clear();
        writer.accept(out);
        return new String(out.toBytes(), UTF_8);
    }

    private static Row cell(DataType type, Object value) {
        return Row.of(Schema.of(List.of(new Column("c", type)), List.of()), value);
    }
}
