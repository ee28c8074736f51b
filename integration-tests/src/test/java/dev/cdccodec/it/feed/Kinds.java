package dev.cdccodec.it.feed;

import static dev.cdccodec.it.feed.Draw.object;
import static dev.cdccodec.it.feed.Kind.plain;
import static dev.cdccodec.it.feed.Kind.written;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.time.ZoneOffset.UTC;
import static java.time.temporal.ChronoField.MICRO_OF_SECOND;

import dev.cdccodec.api.Row;
import java.math.BigDecimal;
import java.sql.Types;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The column types of each kind of source, in groups whose members widen into one another. */
final class Kinds {
    static final List<List<Kind>> UNDECLARED = List.of(
            List.of(
                    undeclared(dice -> Literal.of(dice.integer(20))),
                    undeclared(dice -> Literal.of(dice.integer(63))),
                    undeclared(dice -> Literal.of(dice.integer(80))),
                    undeclared(dice -> Literal.of(Draw.decimal(dice, 7, 2))),
                    undeclared(dice -> Literal.of(Draw.decimal(dice, 26, 9))),
                    undeclared(dice -> Draw.shortest(Draw.floating(dice))),
                    undeclared(Draw::edgeNumber)),
            List.of(
                    undeclared(dice -> Draw.date(dice).toString()),
                    undeclared(dice -> Draw.spell(Draw.timestamp(dice, 3), " ")),
                    undeclared(dice -> Draw.spell(Draw.timestamp(dice, dice.nextInt(10)), "T"))),
            List.of(undeclared(dice -> Draw.spell(Draw.timestamp(dice, 6), "T") + dice.pick("Z", "+08:00", "-03:30"))),
            List.of(undeclared(dice -> Draw.spell(Draw.time(dice, dice.nextInt(10))))),
            List.of(undeclared(Dice::nextBoolean)),
            List.of(undeclared(Draw::text), undeclared(Draw::lookalike)),
            List.of(undeclared(dice -> Draw.nested(dice, 3))));

    static final List<List<Kind>> CONNECT = List.of(
            List.of(
                    plain(type("boolean"), Dice::nextBoolean),
                    plain(type("int8"), dice -> Literal.of(dice.integer(7))),
                    plain(type("int32"), dice -> Literal.of(dice.integer(33))),
                    plain(type("int64"), dice -> Literal.of(dice.integer(63))),
                    written(type("float"), dice -> (float) Draw.floating(dice), Literal::of),
                    written(
                            type("double"),
                            dice -> dice.oneIn(40) ? Double.NaN : Draw.floating(dice),
                            value -> value.isNaN() ? "NaN" : Literal.of(value)),
                    connectDecimal(2, 2),
                    connectDecimal(10, 2),
                    connectDecimal(38, 10),
                    written(
                            object(
                                    "type",
                                    "struct",
                                    "name",
                                    "io.debezium.data.VariableScaleDecimal",
                                    "fields",
                                    List.of()),
                            dice -> Draw.decimal(dice, 12, dice.nextInt(-2, 6)),
                            value -> object("scale", value.scale(), "value", base64(value)))),
            List.of(
                    written(named("int32", "time.Date"), Draw::date, date -> date.toEpochDay()),
                    written(
                            named("int64", "time.Timestamp"),
                            dice -> Draw.timestamp(dice, 3),
                            wall -> wall.toInstant(UTC).toEpochMilli()),
                    written(
                            named("int64", "time.MicroTimestamp"),
                            dice -> Draw.timestamp(dice, 6),
                            wall -> wall.toEpochSecond(UTC) * 1_000_000 + wall.get(MICRO_OF_SECOND))),
            List.of(written(
                    named("int64", "time.MicroTime"), dice -> Draw.time(dice, 6), time -> time.toNanoOfDay() / 1000)),
            List.of(plain(
                    named("string", "time.ZonedTimestamp"),
                    dice -> Draw.spell(Draw.timestamp(dice, dice.nextInt(10)), "T") + "Z")),
            List.of(
                    plain(type("string"), Draw::lookalike),
                    written(
                            type("string"),
                            dice -> dice.oneIn(8) ? Row.UNAVAILABLE : Draw.text(dice),
                            value -> value instanceof String ? value : "__debezium_unavailable_value")),
            List.of(written(type("bytes"), dice -> dice.bytes(12), Base64.getEncoder()::encodeToString)),
            List.of(connectArray("int32", 31), connectArray("int64", 63)),
            List.of(plain(
                    object("type", "struct", "fields", List.of(object("type", "int32", "field", "x"))),
                    dice -> object("x", Literal.of(dice.integer(32))))));

    static final List<List<Kind>> MYSQL = List.of(
            List.of(
                    quoted("bit(1)", dice -> BigDecimal.valueOf(dice.nextInt(2))),
                    quoted("tinyint(1)", dice -> BigDecimal.valueOf(dice.nextInt(dice.oneIn(9) ? 100 : 2))),
                    quoted("int(11)", dice -> new BigDecimal(dice.integer(32))),
                    quoted("bigint", dice -> new BigDecimal(dice.integer(63))),
                    quoted(
                            "bigint unsigned",
                            dice -> new BigDecimal(dice.integer(64).abs())),
                    quoted("float", dice -> (float) Draw.floating(dice)),
                    quoted("double", Draw::floating),
                    quoted("decimal(2,2)", dice -> Draw.decimal(dice, 2, 2)),
                    quoted("DECIMAL(10, 4)", dice -> Draw.decimal(dice, 10, 4)),
                    quoted("decimal(30,3)", dice -> Draw.decimal(dice, 30, 3)),
                    quoted("decimal", dice -> Draw.decimal(dice, 9, dice.nextInt(5)))),
            List.of(
                    plain(
                            "date",
                            dice -> dice.oneIn(9)
                                    ? "0000-00-00"
                                    : Draw.date(dice).toString()),
                    plain("datetime", dice -> Draw.spell(Draw.timestamp(dice, 0), " ")),
                    plain("datetime(2)", dice -> Draw.spell(Draw.timestamp(dice, dice.oneIn(20) ? 4 : 2), " ")),
                    plain("timestamp(6)", dice -> Draw.spell(Draw.timestamp(dice, 6), " "))),
            List.of(plain("time(3)", dice -> dice.oneIn(30) ? "838:59:59" : Draw.spell(Draw.time(dice, 3)))),
            List.of(
                    plain("char(20)", Draw::text),
                    plain("varchar(30)", Draw::text),
                    plain("text", Draw::lookalike),
                    written(
                            "enum('new','it''s','旧')",
                            dice -> dice.pick("new", "it's", "旧"),
                            label -> String.valueOf(
                                    List.of("", "new", "it's", "旧").indexOf(label)))),
            List.of(latin1("varbinary(8)", 9), latin1("blob", 20)));

    static final List<List<Kind>> JDBC = List.of(
            List.of(
                    quoted(Types.TINYINT, dice -> new BigDecimal(dice.integer(8))),
                    quoted(Types.INTEGER, dice -> new BigDecimal(dice.integer(32))),
                    quoted(Types.BIGINT, dice -> new BigDecimal(dice.integer(63))),
                    quoted(Types.BIT, dice -> BigDecimal.valueOf(dice.nextInt(16))),
                    quoted(Types.REAL, dice -> (float) Draw.floating(dice)),
                    quoted(Types.DOUBLE, Draw::floating),
                    quoted(Types.DECIMAL, dice -> Draw.decimal(dice, 20, dice.nextInt(5)))),
            List.of(
                    plain(Types.DATE, dice -> Draw.date(dice).toString()),
                    plain(Types.TIMESTAMP, dice -> Draw.spell(Draw.timestamp(dice, dice.nextInt(7)), " "))),
            List.of(plain(Types.TIME, dice -> Draw.spell(Draw.time(dice, 3)))),
            List.of(plain(Types.VARCHAR, Draw::text), plain(Types.CLOB, Draw::lookalike)));

    static final List<List<Kind>> TEXT = List.of(List.of(undeclared(Draw::text)), List.of(undeclared(Draw::lookalike)));

    private Kinds() {}

    private static Kind undeclared(Function<Dice, ?> values) {
        return plain(null, values);
    }

    private static Map<String, Object> type(String type) {
        return object("type", type, "optional", true);
    }

    private static Map<String, Object> named(String type, String name) {
        return object("type", type, "name", "io.debezium." + name);
    }

    private static Kind connectDecimal(int precision, int scale) {
        Object parameters = object("scale", "" + scale, "connect.decimal.precision", "" + precision);
        return written(
                object("type", "bytes", "name", "org.apache.kafka.connect.data.Decimal", "parameters", parameters),
                dice -> Draw.decimal(dice, precision, scale),
                Kinds::base64);
    }

    private static Kind connectArray(String element, int bits) {
        return plain(
                object("type", "array", "items", type(element)),
                dice -> List.of(Literal.of(dice.integer(bits)), Literal.of(dice.integer(bits))));
    }

    private static String base64(BigDecimal value) {
        return Base64.getEncoder().encodeToString(value.unscaledValue().toByteArray());
    }

    private static Kind quoted(Object type, Function<Dice, ?> meanings) {
        return written(
                type, meanings, value -> value instanceof BigDecimal exact ? exact.toPlainString() : value.toString());
    }

    private static Kind latin1(String type, int most) {
        return written(type, dice -> dice.bytes(most), bytes -> new String(bytes, ISO_8859_1));
    }
}
