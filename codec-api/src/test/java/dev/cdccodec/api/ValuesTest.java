package dev.cdccodec.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ValuesTest {
    private static final DataType POINT = DataType.row(List.of(new Column("x", DataType.INT)));

    static List<Arguments> exact() {
        return List.of(
                arguments(true, DataType.TINYINT, (byte) 1),
                arguments(new BigDecimal("12.00"), DataType.INT, 12),
                arguments(BigInteger.TEN, DataType.BIGINT, 10L),
                arguments(0.1f, DataType.DOUBLE, 0.1),
                arguments(0.1, DataType.FLOAT, 0.1f),
                arguments(-0.0f, DataType.DOUBLE, -0.0),
                arguments(Double.NaN, DataType.FLOAT, Float.NaN),
                arguments(Double.valueOf("2e23"), DataType.decimal(24, 0), new BigDecimal("200000000000000000000000")),
                arguments(0.01, DataType.decimal(2, 2), new BigDecimal("0.01")),
                arguments(0L, DataType.decimal(2, 2), new BigDecimal("0.00")),
                arguments("😀😀", DataType.varchar(2), "😀😀"),
                arguments(LocalDate.EPOCH, DataType.timestamp(0), LocalDate.EPOCH.atStartOfDay()),
                arguments(List.of(1), DataType.array(DataType.STRING), List.of("1")),
                arguments(Map.of("x", 1L), POINT, Map.of("x", 1)));
    }

    static List<Arguments> inexact() {
        return List.of(
                arguments(1, DataType.NULL),
                arguments(1, DataType.BOOLEAN),
                arguments(128, DataType.TINYINT),
                arguments(1.5, DataType.BIGINT),
                arguments("1", DataType.BIGINT),
                arguments(9007199254740993L, DataType.DOUBLE),
                arguments(16777217, DataType.FLOAT),
                arguments(1e300, DataType.FLOAT),
                arguments(Double.NaN, DataType.decimal(9, 2)),
                arguments(100, DataType.decimal(4, 2)),
                arguments(0.125, DataType.decimal(4, 2)),
                arguments(new BigDecimal("1e999999999"), DataType.decimal(38, 0)),
                arguments(new BigDecimal("1e-999999999"), DataType.decimal(38, 38)),
                arguments(new BigDecimal("1e-999999999"), DataType.BIGINT),
                arguments("abc", DataType.fixedChar(2)),
                arguments("\ud800", DataType.STRING),
                arguments(new byte[3], DataType.varbinary(2)),
                arguments(LocalTime.ofNanoOfDay(1), DataType.time(8)),
                arguments(LocalDate.EPOCH.atStartOfDay(), DataType.timestampLtz(9)),
                arguments(Instant.EPOCH, DataType.timestamp(9)),
                arguments(Instant.MAX, DataType.timestampLtz(9)),
                arguments(Map.of(1, "a", 1L, "b"), DataType.map(DataType.INT, DataType.STRING)),
                arguments(Map.of("y", 1), POINT));
    }

    static List<Arguments> texts() {
        return List.of(
                arguments(new BigDecimal("1.50E+3"), "1500"),
                arguments(new BigDecimal("1e999999999"), "1E+999999999"),
                arguments(1e20, "100000000000000000000"),
                arguments(Double.valueOf("2e23"), "2E+23"),
                arguments(0.1f, "0.1"),
                arguments(new byte[] {0, -1}, "AP8="),
                arguments(LocalTime.NOON, "12:00:00"),
                arguments(Instant.ofEpochMilli(-880), "1969-12-31 23:59:59.12Z"),
                arguments(
                        Map.of("a\"", Arrays.asList(1, null, Double.NaN, "\n\1", List.of(), Map.of())),
                        "{\"a\\\"\":[1,null,\"NaN\",\"\\n\\u0001\",[],{}]}"));
    }

    @ParameterizedTest
    @MethodSource("exact")
    void convertsWhatATypeHoldsExactly(Object value, DataType type, Object expected) {
        assertThat(Values.convert(value, type)).isEqualTo(expected);
    }

    @ParameterizedTest
    @MethodSource("inexact")
    void refusesWhatATypeWouldChange(Object value, DataType type) {
        assertThatIllegalArgumentException().isThrownBy(() -> Values.convert(value, type));
    }

    @ParameterizedTest
    @MethodSource("texts")
    void spellsAValueForAStringColumn(Object value, String text) {
        assertThat(Values.text(value)).isEqualTo(text);
    }

    @Test
    void spellsTimestampsInEitherFormat() {
        LocalDateTime wall = LocalDateTime.of(2024, 3, 5, 7, 8);
        assertThat(Values.text(wall, TimestampFormat.SQL)).isEqualTo("2024-03-05 07:08:00");
        assertThat(Values.text(wall, TimestampFormat.ISO_8601)).isEqualTo("2024-03-05T07:08:00");
    }
}
