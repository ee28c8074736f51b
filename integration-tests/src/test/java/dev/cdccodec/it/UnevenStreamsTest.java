package dev.cdccodec.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Types;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Topics whose messages vary in ways that real ones do. Once they have been learned, the fast path must read them. */
class UnevenStreamsTest {
    private static final int MEASURED = 200;

    private final Random random = new Random(1);

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void twoWritersThatSpaceDifferently(boolean flattens) {
        Example example =
                new Example("value.format=json", "json.infer-schema.flatten-nested-columns.enable=" + flattens);
        String compact = "{'id':1,'user':{'name':'a'},'note':null}";
        example.decode(compact);
        assertThat(hits(
                        example,
                        10,
                        dice -> dice.nextBoolean()
                                ? compact
                                : compact.replace(":", ": ").replace(",", ", ")))
                .isEqualTo(MEASURED);
    }

    @Test
    void aWriterThatLeavesOutNulls() {
        assertThat(hits(new Example(), 6000, dice -> debezium(dice, 5))).isEqualTo(MEASURED);
    }

    @Test
    void shardsOfTablesWithRowsOfAnyLength() {
        Function<Random, String> messages = dice -> "{'data':[{'note':'" + "x".repeat(dice.nextInt(300)) + "'}],"
                + "'database':'shop_" + dice.nextInt(3) + "','id':" + dice.nextInt(1 << dice.nextInt(30))
                + ",'mysqlType':{'note':'text'},'table':'t" + dice.nextInt(4) + "','type':'INSERT'}";
        assertThat(hits(new Example("value.format=canal-json"), 300, messages)).isEqualTo(MEASURED);
    }

    /** Canal gives an unsigned column a wider type just when its value needs one. */
    @Test
    void jdbcTypesThatVaryWithTheValues() {
        Function<Random, String> messages = dice -> {
            StringJoiner row = new StringJoiner(",");
            StringJoiner types = new StringJoiner(",");
            for (int column = 0; column < 5; column++) {
                int value = dice.nextInt(256);
                row.add("'c" + column + "':'" + value + "'");
                types.add("'c" + column + "':" + (value <= Byte.MAX_VALUE ? Types.TINYINT : Types.SMALLINT));
            }
            return "{'data':[{" + row + "}],'sqlType':{" + types + "},'table':'t','type':'INSERT'}";
        };
        assertThat(hits(new Example("value.format=canal-json"), 600, messages)).isEqualTo(MEASURED);
    }

    @Test
    void aStreamThatSettlesDownAfterTemplatesWereNoUse() {
        Example example = new Example();
        assertThat(hits(example, 500, dice -> debezium(dice, 20))).isZero();
        assertThat(hits(example, 500, dice -> debezium(dice, 0))).isEqualTo(MEASURED);
    }

    @Test
    void datesAmongTimestamps() {
        Example example = new Example("value.format=json")
                .decode("{'at':'2024-03-05 07:08:09'}", "{'at':'2024-03-05'}", "{'at':'2024-03-06'}");
        assertThat(example.last()).isEqualTo("insert t {at=2024-03-06 00:00:00}");
        assertThat(example.paths.hits()).isEqualTo(1);
    }

    /** A message that has each of some optional members half of the time. */
    private static String debezium(Random dice, int optional) {
        StringBuilder source = new StringBuilder("'table':'t'");
        for (int i = 0; i < optional; i++) {
            source.append(dice.nextBoolean() ? ",'m" + i + "':" + dice.nextInt() : "");
        }
        return "{'after':{'id':1},'source':{" + source + "},'op':'c'}";
    }

    /** How many of the last messages the fast path reads, after it could learn from those before. */
    private long hits(Example example, int lessons, Function<Random, String> messages) {
        long before = 0;
        for (int i = 0; i < lessons + MEASURED; i++) {
            before = i == lessons ? example.paths.hits() : before;
            example.decode(messages.apply(random));
        }
        assertThat(example.lines).noneMatch(line -> line.startsWith("error"));
        return example.paths.hits() - before;
    }
}
