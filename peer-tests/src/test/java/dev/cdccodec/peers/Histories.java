package dev.cdccodec.peers;

import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.TableId;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Tuple;

/** Generates tables of every type, with awkward names and values, and changes to their rows. */
final class Histories {
    private static final long FIRST_DAY = LocalDate.of(1, 1, 1).toEpochDay();
    private static final long LAST_DAY = LocalDate.of(9999, 12, 31).toEpochDay();

    private final Predicate<DataType> types;
    private final Predicate<Object> values;

    /** Both filters also apply inside nested values. */
    Histories(Predicate<DataType> types, Predicate<Object> values) {
        this.types = types;
        this.values = values;
    }

    Arbitrary<History> histories() {
        Arbitrary<TableId> tables = Combinators.combine(names(), names()).as((db, table) -> TableId.of(db, table));
        return Combinators.combine(tables, schemas())
                .flatAs((table, schema) -> changes(table, schema)
                        .list()
                        .ofMinSize(1)
                        .ofMaxSize(6)
                        .map(changes -> new History(table, schema, changes)));
    }

    private Arbitrary<Schema> schemas() {
        return columns(2, 12).map(others -> {
            List<Column> columns = new ArrayList<>(others);
            columns.add(0, new Column("row_id", DataType.BIGINT));
            return Schema.of(columns, List.of("row_id"));
        });
    }

    private Arbitrary<List<Column>> columns(int depth, int most) {
        return Combinators.combine(names(), types(depth))
                .as((name, type) -> new Column(name, type))
                .list()
                .uniqueElements(Column::name)
                .ofMinSize(1)
                .ofMaxSize(most);
    }

    private Arbitrary<DataType> types(int depth) {
        Arbitrary<Integer> digits = Arbitraries.integers().between(0, 9);
        Arbitrary<Integer> lengths = Arbitraries.of(1, 7, 255, 300, 70_000);
        Arbitrary<DataType> plain = Arbitraries.of(
                DataType.BOOLEAN,
                DataType.TINYINT,
                DataType.SMALLINT,
                DataType.INT,
                DataType.BIGINT,
                DataType.FLOAT,
                DataType.DOUBLE,
                DataType.STRING,
                DataType.BYTES,
                DataType.DATE);
        Arbitrary<DataType> sized = Arbitraries.oneOf(List.of(
                Arbitraries.integers()
                        .between(1, 38)
                        .flatMap(precision -> Arbitraries.integers()
                                .between(0, precision)
                                .map(scale -> DataType.decimal(precision, scale))),
                lengths.map(DataType::fixedChar),
                lengths.map(DataType::varchar),
                Arbitraries.of(1, 7, 255).map(DataType::binary),
                lengths.map(DataType::varbinary),
                digits.map(DataType::time),
                digits.map(DataType::timestamp),
                digits.map(DataType::timestampLtz)));
        Arbitrary<DataType> scalars = Arbitraries.oneOf(List.of(plain, sized)).filter(types);
        if (depth == 0) {
            return scalars;
        }
        Arbitrary<DataType> nested = Arbitraries.oneOf(List.of(
                types(depth - 1).map(DataType::array),
                Combinators.combine(Arbitraries.of(DataType.STRING, DataType.INT), types(depth - 1))
                        .as(DataType::map),
                columns(depth - 1, 3).map(DataType::row)));
        return Arbitraries.frequencyOf(List.of(Tuple.of(5, scalars), Tuple.of(1, nested)))
                .filter(types);
    }

    private Arbitrary<RowChange> changes(TableId table, Schema schema) {
        Arbitrary<Long> times = Arbitraries.longs().between(1_600_000_000_000L, 1_900_000_000_000L);
        return Combinators.combine(
                        Arbitraries.of('c', 'u', 'd'),
                        Arbitraries.longs(),
                        cells(schema.columns()),
                        cells(schema.columns()),
                        times)
                .as((op, id, one, other, millis) -> {
                    Object[] before = one.toArray();
                    Object[] after = other.toArray();
                    before[0] = id;
                    // Real updates leave many cells alone.
                    for (int i = 0; i < after.length; i++) {
                        after[i] = i == 0 || (millis >> i) % 2 == 0 ? before[i] : after[i];
                    }
                    return switch (op) {
                        case 'c' -> new RowChange.Insert(table, Row.of(schema, after), millis);
                        case 'u' -> new RowChange.Update(table, Row.of(schema, before), Row.of(schema, after), millis);
                        default -> new RowChange.Delete(table, Row.of(schema, before), millis);
                    };
                });
    }

    private Arbitrary<List<Object>> cells(List<Column> columns) {
        return Combinators.combine(
                        columns.stream().map(column -> nullable(column.type())).toList())
                .as(cells -> cells);
    }

    private Arbitrary<Object> nullable(DataType type) {
        return value(type).injectNull(0.15);
    }

    private Arbitrary<Object> value(DataType type) {
        Arbitrary<?> any = switch (type.kind()) {
            case NULL -> throw new IllegalArgumentException("NULL has no values");
            case BOOLEAN -> Arbitraries.of(true, false);
            case TINYINT -> Arbitraries.bytes();
            case SMALLINT -> Arbitraries.shorts();
            case INT -> Arbitraries.integers();
            case BIGINT -> Arbitraries.longs();
            case FLOAT -> doubles().map(Double::floatValue);
            case DOUBLE -> doubles();
            case DECIMAL -> decimals(type);
            case CHAR, VARCHAR, STRING -> texts(0, Math.min(type.length(), 200));
            case BINARY -> Arbitraries.bytes().array(byte[].class).ofSize(type.length());
            case VARBINARY, BYTES -> Arbitraries.bytes().array(byte[].class).ofMaxSize(Math.min(type.length(), 200));
            case DATE -> Arbitraries.longs().between(FIRST_DAY, LAST_DAY).map(LocalDate::ofEpochDay);
            case TIME -> instants(0, 86_399, type).map(at -> LocalTime.ofInstant(at, ZoneOffset.UTC));
            case TIMESTAMP -> instants(type).map(at -> LocalDateTime.ofInstant(at, ZoneOffset.UTC));
            case TIMESTAMP_LTZ -> instants(type);
            case ARRAY -> nullable(type.elementType()).list().ofMaxSize(4);
            case MAP ->
                Arbitraries.maps(value(type.keyType()), value(type.valueType())).ofMaxSize(3);
            case ROW -> cells(type.fields()).map(cells -> byName(type.fields(), cells));
        };
        return any.asGeneric().filter(values);
    }

    private static Arbitrary<Double> doubles() {
        return Arbitraries.oneOf(List.of(
                Arbitraries.randomValue(random -> Double.longBitsToDouble(random.nextLong()))
                        .filter(Double::isFinite),
                Arbitraries.randomValue(random -> random.nextDouble() * Math.pow(10, random.nextInt(12) - 4)),
                Arbitraries.integers().map(cents -> cents / 100.0),
                Arbitraries.of(0.0, -0.0, Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY)));
    }

    private static Arbitrary<BigDecimal> decimals(DataType type) {
        BigInteger most = BigInteger.TEN.pow(type.precision()).subtract(BigInteger.ONE);
        return Arbitraries.bigIntegers()
                .between(most.negate(), most)
                .map(unscaled -> new BigDecimal(unscaled, type.scale()));
    }

    /** A count of nanoseconds, which the finest timestamps travel as, spans only the years 1677 to 2262. */
    private static Arbitrary<Instant> instants(DataType type) {
        return type.precision() > 6
                ? instants(-9_000_000_000L, 9_000_000_000L, type)
                : instants(FIRST_DAY * 86_400, LAST_DAY * 86_400, type);
    }

    private static Arbitrary<Instant> instants(long firstSecond, long lastSecond, DataType type) {
        int unit = (int) Math.pow(10, 9 - type.precision());
        return Combinators.combine(
                        Arbitraries.longs().between(firstSecond, lastSecond),
                        Arbitraries.integers().between(0, 999_999_999))
                .as((second, nano) -> Instant.ofEpochSecond(second, nano - nano % unit));
    }

    private static Arbitrary<String> names() {
        return texts(1, 5);
    }

    private static Arbitrary<String> texts(int least, int most) {
        return Arbitraries.of("abcXYZ019 .,;:'`\"\\/{}[]\n\r\t\0\u001f\u007fé\u00ff张\u2028😀"
                        .codePoints()
                        .mapToObj(Character::toString)
                        .toList())
                .list()
                .ofMinSize(least)
                .ofMaxSize(most)
                .map(characters -> String.join("", characters));
    }

    private static Map<String, Object> byName(List<Column> fields, List<Object> cells) {
        Map<String, Object> row = new LinkedHashMap<>();
        for (int i = 0; i < cells.size(); i++) {
            row.put(fields.get(i).name(), cells.get(i));
        }
        return row;
    }
}
