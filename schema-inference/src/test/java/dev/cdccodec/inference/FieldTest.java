package dev.cdccodec.inference;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.TableId;
import dev.cdccodec.api.TimestampFormat;
import dev.cdccodec.inference.InferenceSettings.Strategy;
import dev.cdccodec.inference.ddl.Ddl;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** Each of a field's shortcuts does just what {@link Field#value} does with the same value. */
class FieldTest {
    private static final TableId TABLE = TableId.of("t");

    private static final List<String> EDGES =
            List.of(("0 -0 1 -1 0.0 -0.0 0e5 1.0 1.50 127 128 -128 -129 32768 2147483648"
                            + " 1e2 100e-2 1e22 1e23 1e-46 1e39 1e400 16777217 99999997952 9.9999999 0.99999999999999999"
                            + " 9007199254740992 9007199254740993 9007199254740994 9007199254740992.0 9.007199254740992e15"
                            + " 9223372036854775807 -9223372036854775808 9223372036854775808 0.10000000000000001")
                    .split(" ", -1));

    private static final List<String> TEXTS =
            List.of(("|a|éé|😀😀😀|true|007|1.|NaN|AQID|2024-03-05|0000-00-00|07:08:09"
                            + "|07:08:09.120|07:08:09.1234|2024-03-05 07:08:09|2024-03-05T07:08:09.100000|2024-03-10 02:30:00"
                            + "|2024-03-05 07:08:09.1234567|2024-03-05 07:08:09.12Z|2024-03-05T07:08+01:00|2024-03-05 x")
                    .split("\\|", -1));

    /** Types, each with the values that are likeliest to open its shortcuts. */
    private enum Family {
        NUMBERS("BOOLEAN;TINYINT;INT;BIGINT;FLOAT;FLOAT;DOUBLE;DOUBLE;DECIMAL(2, 2);DECIMAL(10, 2);DECIMAL(30, 8)"),
        TIMES("DATE;TIME(0);TIME(2);TIMESTAMP(0);TIMESTAMP(4);TIMESTAMP_LTZ(3)"),
        OTHERS("BOOLEAN;CHAR(2);VARCHAR(4);STRING;BINARY(2);VARBINARY(3);BYTES");

        private final String types;

        Family(String types) {
            this.types = types;
        }

        DataType type(Random random) {
            return Ddl.parseType(pick(random, List.of(types.split(";", -1))));
        }
    }

    private record Value(String description, Consumer<ValueSink> give) {}

    @Property(seed = "1", tries = 2500, shrinking = ShrinkingMode.OFF)
    @SuppressWarnings("UnnecessaryMethodReference") // The reference is a sink without the shortcuts.
    void shortcutsAgreeWithTheDefinition(@ForAll Family family, @ForAll long seed) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        InferenceSettings settings = settings(family, random);
        SchemaInference quick = new SchemaInference(settings, (table, field) -> {});
        SchemaInference defined = new SchemaInference(settings, (table, field) -> {});
        List<Declaration> declarations =
                Stream.generate(() -> declaration(family, random)).limit(2).toList();
        // Values that repeat are the ones that meet an open shortcut.
        int method = random.nextInt(4);
        List<Value> values = Stream.generate(
                        () -> value(family, random.nextInt(4) == 0 ? random.nextInt(4) : method, random))
                .limit(5)
                .toList();

        StringBuilder story = new StringBuilder(settings.toString());
        for (int i = 0; i < 10; i++) {
            Declaration declaration = declarations.get(random.nextInt(6) == 0 ? 1 : 0);
            Value value = pick(random, values);
            story.append("\n").append(value.description()).append(" as ").append(declaration.type());
            List<Object> expected =
                    insert(defined, declaration, field -> value.give().accept(field::value));
            assertThat(insert(quick, declaration, value.give())).as("%s", story).isEqualTo(expected);
            // A static table's facts can no longer affect its types.
            if (settings.strategy() == Strategy.CONTINUOUS) {
                assertThat(quick.snapshot()).as("%s", story).isEqualTo(defined.snapshot());
            }
        }
    }

    private static List<Object> insert(SchemaInference engine, Declaration declaration, Consumer<? super Field> give) {
        List<Object> outcome = new ArrayList<>();
        Transaction transaction = engine.transaction();
        transaction.begin(Transaction.Mode.DECODE, null);
        try {
            transaction.write(TABLE, List.of(), table -> {
                transaction.startRow(table);
                give.accept(table.field("c", declaration, Placement.MIDDLE));
                transaction.insert(table, transaction.endRow(table), 0);
            });
            for (int i = 0; i < transaction.eventCount(); i++) {
                outcome.add(transaction.event(i));
                outcome.add(transaction.event(i).toString());
            }
            transaction.commit();
        } catch (DecodeException misfit) {
            outcome.add(misfit.getMessage());
        } finally {
            transaction.rollback();
        }
        return outcome;
    }

    private static InferenceSettings settings(Family family, Random random) {
        Schema told = Schema.of(List.of(new Column("c", family.type(random))), List.of());
        return new InferenceSettings(
                random.nextInt(5) == 0 ? Strategy.STATIC : Strategy.CONTINUOUS,
                random.nextInt(4) == 0 ? Map.of(TABLE, told) : Map.of(),
                random.nextInt(10) == 0 ? Map.of("c", family.type(random)) : Map.of(),
                ZoneId.of("America/New_York"),
                TimestampFormat.SQL,
                1,
                1);
    }

    private static Declaration declaration(Family family, Random random) {
        return switch (random.nextInt(10)) {
            case 0, 1, 2 -> Declaration.NONE;
            case 3 -> family == Family.NUMBERS ? Declaration.unsizedDecimal(null) : Declaration.NONE_WITH_PLAIN_STRINGS;
            default -> Declaration.of(family.type(random), null);
        };
    }

    private static Value value(Family family, int method, Random random) {
        if (random.nextInt(20) == 0) {
            return pick(
                    random,
                    List.of(
                            new Value("null", ValueSink::nothing),
                            new Value("true", sink -> sink.bool(true)),
                            new Value("[1]", sink -> sink.json("[1]".getBytes(UTF_8), 0, 3, true))));
        } else if (family == Family.NUMBERS) {
            return number(method, random);
        } else if (method < 2) {
            return text(pick(random, TEXTS));
        } else if (family == Family.OTHERS) {
            int length = random.nextInt(5);
            return new Value(length + " bytes", sink -> sink.bytes(new byte[9], 1, 1 + length));
        }
        int nano = pick(random, List.of(0, 120_000_000, 123_000_000, 123_400_000, 1));
        return pick(
                random,
                List.of(
                        new Value("a date", sink -> sink.date(-1)),
                        new Value("a time." + nano, sink -> sink.time(5_000_000_000L + nano)),
                        new Value("a timestamp." + nano, sink -> sink.timestamp(-1, nano)),
                        new Value("an instant." + nano, sink -> sink.instant(1L << 37, nano))));
    }

    private static Value number(int method, Random random) {
        BigInteger unscaled = new BigInteger(random.nextInt(random.nextBoolean() ? 30 : 100), random);
        String spelling = switch (random.nextInt(5)) {
            case 0 -> pick(random, EDGES);
            case 1 -> Double.toString(random.nextGaussian() * 100);
            case 2 -> Float.toString((float) Math.scalb(random.nextGaussian(), random.nextInt(-20, 40)));
            default ->
                new BigDecimal(random.nextBoolean() ? unscaled : unscaled.negate(), random.nextInt(3) * 2).toString();
        };
        BigDecimal exact = new BigDecimal(spelling);
        long digits = exact.unscaledValue().longValue();
        byte[] bytes = (":" + spelling + ",").getBytes(UTF_8);
        return switch (method) {
            case 0 -> new Value("number " + spelling, sink -> sink.number(bytes, 1, bytes.length - 1));
            case 1 -> text(spelling);
            case 2 -> new Value("integer " + digits, sink -> sink.integer(digits));
            default ->
                random.nextBoolean()
                        ? new Value("decimal " + exact, sink -> sink.decimal(exact))
                        : new Value(digits + " at scale " + exact.scale(), sink -> sink.decimal(digits, exact.scale()));
        };
    }

    /** What follows the text in its array may look as if it belonged to it. */
    private static Value text(String text) {
        byte[] bytes = ("\"" + text + (text.hashCode() % 3 == 0 ? "1" : "\"")).getBytes(UTF_8);
        return new Value(
                "text " + text, sink -> sink.text(bytes, 1, bytes.length - 1, bytes.length == text.length() + 2));
    }

    private static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
