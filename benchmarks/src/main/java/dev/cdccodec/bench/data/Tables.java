package dev.cdccodec.bench.data;

import dev.cdccodec.bench.data.Field.ColumnType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The tables that workloads are generated from. */
public final class Tables {
    private static final List<String> STATUSES = List.of("NEW", "PAID", "PACKED", "SHIPPED", "DELIVERED", "CANCELLED");
    private static final Field ID =
            Field.of(Table.KEY, ColumnType.BIGINT, random -> 7_000_000_000L + random.nextInt(1_000_000_000));

    private Tables() {}

    /** Sixteen columns of the usual types, with some nulls, escapes and text that is not ASCII. */
    public static Table orders() {
        return orders(Text::everyday);
    }

    public static Table cjkOrders() {
        return orders((random, vocabulary, words) -> Text.cjk(random, words));
    }

    public static Table escapedOrders() {
        return orders((random, vocabulary, words) -> Text.escaped(random, words));
    }

    /** Copies of {@link #orders()}, each with its own name and column order. */
    public static List<Table> many(int count) {
        Table orders = orders();
        Random random = new Random(count);
        List<Table> tables = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            List<Field> fields = new ArrayList<>(orders.fields());
            Collections.shuffle(fields, random);
            tables.add(new Table("orders_" + i, fields, orders.updated()));
        }
        return tables;
    }

    /** 300 columns, of the types of {@link #orders()}. */
    public static Table wide() {
        List<Field> kinds = orders().fields();
        return numbered("wide", 300, i -> {
            Field kind = kinds.get(i % kinds.size());
            return kind.named(kind.name() + "_" + i);
        });
    }

    public static Table narrow() {
        Set<String> kept = Set.of(Table.KEY, "status", "quantity", "unit_price", "updated_at");
        Table orders = orders();
        return new Table(
                "narrow",
                orders.fields().stream().filter(f -> kept.contains(f.name())).toList(),
                orders.updated());
    }

    /** A text column of about 100 KB, in paragraphs. */
    public static Table documents() {
        Field body = Field.of("body", ColumnType.TEXT, random -> {
            boolean ascii = random.nextInt(10) > 0;
            StringBuilder text = new StringBuilder();
            while (text.length() < 100_000) {
                text.append(ascii ? Text.ascii(random, Text.WORDS, 80) : Text.everyday(random, Text.WORDS, 80));
                text.append('\n');
            }
            return text.toString();
        });
        Field title = Field.varchar("title", 128, random -> Text.everyday(random, Text.WORDS, 5));
        return new Table("documents", List.of(ID, title, body), Set.of("title"));
    }

    /** Twelve DECIMAL(38, 18) columns that use all their digits. */
    public static Table longDecimals() {
        BigInteger least = BigInteger.TEN.pow(37);
        return numbered(
                "ledger",
                13,
                i -> Field.decimal("amount_" + i, 38, 18, random -> {
                    return new BigDecimal(new BigInteger(125, random).add(least), 18);
                }));
    }

    /** Twelve DOUBLE columns whose shortest spelling has 17 digits. */
    public static Table longDoubles() {
        return numbered(
                "readings",
                13,
                i -> Field.of("value_" + i, ColumnType.DOUBLE, random -> {
                    double value;
                    do {
                        value = random.nextDouble() * Math.pow(10, i % 5);
                    } while (BigDecimal.valueOf(value).precision() != 17);
                    return value;
                }));
    }

    /** A thousand columns, of which a row has about ten: an object that is used as a map. */
    public static Table sparse() {
        return numbered(
                "counters",
                1000,
                i -> Field.of("counter_" + i, ColumnType.INT, random -> random.nextInt(100_000))
                        .nullIn(99));
    }

    private static Table numbered(String name, int columns, Function<Integer, Field> column) {
        List<Field> fields = IntStream.range(0, columns)
                .mapToObj(i -> i == 0 ? ID : column.apply(i))
                .toList();
        return new Table(
                name, fields, Set.of(fields.get(3).name(), fields.get(12).name()));
    }

    private interface Language {
        String write(Random random, List<String> vocabulary, int words);
    }

    private static Table orders(Language language) {
        List<Field> fields = List.of(
                ID,
                Field.of("customer_id", ColumnType.INT, random -> 1 + random.nextInt(5_000_000)),
                Field.varchar("order_no", 32, random -> "ORD-2026-" + random.nextInt(10_000_000, 100_000_000)),
                Field.varchar("status", 16, random -> Text.pick(random, STATUSES)),
                Field.of("quantity", ColumnType.INT, Tables::quantity),
                Field.decimal("unit_price", 10, 2, Tables::price),
                Field.decimal("total_amount", 14, 2, r -> price(r).multiply(BigDecimal.valueOf(quantity(r)))),
                Field.of("fx_rate", ColumnType.DOUBLE, random -> random.nextInt(500_000, 8_500_000) / 1e6)
                        .nullIn(20),
                Field.of("risk_score", ColumnType.DOUBLE, Random::nextDouble),
                Field.of("is_gift", ColumnType.BOOLEAN, random -> random.nextInt(8) == 0),
                Field.of("is_paid", ColumnType.BOOLEAN, Random::nextBoolean),
                Field.of("created_at", ColumnType.DATETIME, r -> LocalDateTime.ofInstant(recent(r), ZoneOffset.UTC)),
                Field.of("updated_at", ColumnType.TIMESTAMP, Tables::recent),
                Field.varchar("customer_name", 64, random -> language.write(random, Text.NAMES, 2)),
                Field.varchar("shipping_address", 255, random -> address(random, language))
                        .nullIn(5),
                Field.of("note", ColumnType.TEXT, random -> note(random, language))
                        .nullIn(30));
        return new Table("orders", fields, Set.of("status", "is_paid", "updated_at"));
    }

    private static int quantity(Random random) {
        return 1 + random.nextInt(random.nextInt(10) == 0 ? 500 : 6);
    }

    private static BigDecimal price(Random random) {
        return BigDecimal.valueOf(99L + random.nextInt(random.nextBoolean() ? 5000 : 200_000), 2);
    }

    private static Instant recent(Random random) {
        return Instant.ofEpochMilli(Change.START_MILLIS - random.nextInt(86_400_000));
    }

    private static String address(Random random, Language language) {
        return random.nextInt(1, 10_000) + " " + language.write(random, Text.NAMES, random.nextInt(3, 7))
                + " Avenue, Unit " + random.nextInt(400) + ", " + random.nextInt(10_000, 100_000);
    }

    private static String note(Random random, Language language) {
        String note = language.write(random, Text.WORDS, random.nextInt(8, 36));
        return random.nextInt(10) == 0 ? note + "\nasks \"" + Text.ascii(random, Text.WORDS, 3) + "\"" : note;
    }
}
