package dev.cdccodec.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.cdccodec.api.internal.RowBytes;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RowTest {
    static List<Arguments> cells() {
        return List.of(
                arguments(DataType.BOOLEAN, false, true),
                arguments(DataType.TINYINT, Byte.MIN_VALUE, (byte) 0),
                arguments(DataType.SMALLINT, Short.MIN_VALUE, (short) 0),
                arguments(DataType.INT, Integer.MIN_VALUE, 0),
                arguments(DataType.BIGINT, Long.MIN_VALUE, 0L),
                arguments(DataType.FLOAT, -0.1f, Float.NaN),
                arguments(DataType.DOUBLE, -0.0, 0.0),
                arguments(
                        DataType.decimal(38, 2), new BigDecimal("-" + "9".repeat(36) + ".99"), new BigDecimal("0.10")),
                arguments(DataType.STRING, "", "é".repeat(300)),
                arguments(DataType.STRING, "a".repeat(5000), "a".repeat(4999) + "b"),
                arguments(DataType.STRING, "a".repeat(5000), "é".repeat(2500)),
                arguments(DataType.BYTES, new byte[] {-1}, new byte[] {-1, 0}),
                arguments(DataType.DATE, LocalDate.MIN, LocalDate.MAX),
                arguments(DataType.time(9), LocalTime.MAX, LocalTime.MIN),
                arguments(DataType.timestamp(9), LocalDateTime.MAX, LocalDateTime.of(1969, 12, 31, 23, 59, 59, 1)),
                arguments(DataType.timestampLtz(3), Instant.ofEpochMilli(-1), Instant.parse("0001-01-01T00:00:00Z")),
                arguments(DataType.array(DataType.STRING), List.of("a,b"), List.of("a", "b")),
                arguments(DataType.map(DataType.STRING, DataType.INT), Map.of("a", 1), Map.of()));
    }

    @ParameterizedTest
    @MethodSource("cells")
    void keepsAndComparesCellsOfEveryType(DataType type, Object one, Object other) {
        Schema schema = schema(type, type, type, type);
        Row row = Row.of(schema, one, other, null, Row.UNAVAILABLE);
        assertThat(IntStream.range(0, 4).mapToObj(row::get)).containsExactly(one, other, null, Row.UNAVAILABLE);
        assertThat(IntStream.range(0, 4).filter(row::hasValue)).containsExactly(0, 1);
        assertThat(IntStream.range(0, 4).filter(row::isNull)).containsExactly(2);
        assertThat(IntStream.range(0, 4).filter(row::isUnavailable)).containsExactly(3);

        Row equal = Row.of(schema, one, other, null, Row.UNAVAILABLE);
        assertThat(row).isEqualTo(equal).hasSameHashCodeAs(equal);
        Row swapped = Row.of(schema, other, one, Row.UNAVAILABLE, null);
        assertThat(IntStream.range(0, 4).filter(column -> row.sameCell(column, swapped)))
                .isEmpty();
    }

    @Test
    void givesCellsWithoutBoxing() {
        Row row = Row.of(
                schema(
                        DataType.decimal(9, 2),
                        DataType.DATE,
                        DataType.time(3),
                        DataType.timestampLtz(3),
                        DataType.STRING),
                1.5,
                LocalDate.of(1969, 12, 31),
                LocalTime.ofSecondOfDay(1),
                Instant.ofEpochMilli(-1),
                "é!");
        assertThat(row.isCompactDecimal(0)).isTrue();
        assertThat(row.getUnscaledLong(0)).isEqualTo(150);
        assertThat(row.getEpochDay(1)).isEqualTo(-1);
        assertThat(row.getNanoOfDay(2)).isEqualTo(1_000_000_000);
        assertThat(row.getEpochSecond(3)).isEqualTo(-1);
        assertThat(row.getNano(3)).isEqualTo(999_000_000);
        byte[] target = new byte[1 + row.getByteLength(4)];
        assertThat(row.copyBytes(4, target, 1)).isEqualTo(3);
        assertThat(target).isEqualTo("\0é!".getBytes(UTF_8));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 17, 1023, 1024, 100_000})
    void givesTheBytesOfTextOfAnyLength(int length) {
        String text = "x".repeat(length);
        Row row = Row.of(schema(DataType.STRING, DataType.STRING), text, "after");
        byte[] target = new byte[1 + row.getByteLength(0)];
        assertThat(row.copyBytes(0, target, 1)).isEqualTo(length);
        assertThat(target).isEqualTo(("\0" + text).getBytes(UTF_8));
        assertThat(row.getBytes(0)).isEqualTo(text.getBytes(UTF_8));
        assertThat(row.isCompactDecimal(0)).isFalse();
        assertThat(row.getString(1)).isEqualTo("after");
    }

    @ParameterizedTest
    @MethodSource("cells")
    void keepsTheFewCellsOfAWideRowInLittleSpace(DataType type, Object one, Object other) {
        Schema schema = schema(Collections.nCopies(1001, type).toArray(DataType[]::new));
        Object[] values = new Object[schema.size()];
        for (int column : new int[] {0, 7, 63, 64, 65, 640, 999, 1000}) {
            values[column] = column % 2 == 0 ? one : other;
        }
        values[8] = Row.UNAVAILABLE;
        Row row = Row.of(schema, values);
        assertThat(IntStream.range(0, values.length).mapToObj(row::get)).containsExactly(values);
        assertThatIndexOutOfBoundsException().isThrownBy(() -> row.hasValue(values.length));

        Row whole = RowBytes.withEverySlot(row);
        assertThat(whole).isEqualTo(row);
        assertThat(RowBytes.array(whole).length - RowBytes.array(row).length).isGreaterThan(7 * values.length);
    }

    @Test
    void refusesAGetterThatDoesNotSuitTheCell() {
        Row row = Row.of(schema(DataType.STRING, DataType.INT), "secret", null);
        assertThatIllegalStateException().isThrownBy(() -> row.getLong(0)).withMessage("`c0` STRING is not an integer");
        assertThatIllegalStateException().isThrownBy(() -> row.getLong(1)).withMessageContaining("is null");
        assertThatIndexOutOfBoundsException().isThrownBy(() -> row.isNull(2));
        assertThatIllegalArgumentException().isThrownBy(() -> row.get("C0"));
    }

    @Test
    void refusesValuesThatDoNotFit() {
        assertThatIllegalArgumentException().isThrownBy(() -> Row.of(schema(DataType.INT), 1, 2));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Row.of(schema(DataType.INT), "secret"))
                .withMessage("column `c0`: INT cannot hold this String");
    }

    @Test
    void sharesNoArrayWithItsCaller() {
        byte[] bytes = {1};
        Row row = Row.of(schema(DataType.BYTES, DataType.array(DataType.BYTES)), bytes, List.of(bytes));
        bytes[0] = 2;
        row.getBytes(0)[0] = 3;
        ((byte[]) ((List<?>) row.get(1)).get(0))[0] = 4;
        assertThat(row).hasToString("{c0=AQ==, c1=[\"AQ==\"]}");
    }

    @Test
    void convertsToALaterSchemaOnly() {
        Row row = Row.of(schema(DataType.FLOAT, DataType.STRING), 0.1f, Row.UNAVAILABLE);
        Schema later = schema(DataType.decimal(20, 2), DataType.STRING, DataType.INT);
        assertThat(row.convertTo(later)).isEqualTo(Row.of(later, new BigDecimal("0.10"), Row.UNAVAILABLE, null));
        assertThatIllegalArgumentException().isThrownBy(() -> row.convertTo(schema(DataType.FLOAT)));
        assertThatIllegalArgumentException().isThrownBy(() -> row.convertTo(schema(DataType.INT, DataType.STRING)));
    }

    private static Schema schema(DataType... types) {
        List<Column> columns = IntStream.range(0, types.length)
                .mapToObj(i -> new Column("c" + i, types[i]))
                .toList();
        return Schema.of(columns, List.of());
    }
}
