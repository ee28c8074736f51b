package dev.cdccodec.it;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cdccodec.Codecs;
import dev.cdccodec.api.Decoder;
import dev.cdccodec.api.Encoder;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.SchemaChange;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rows that are kept or looked up in ways of their own: wide ones with few values, long text, and odd names. */
class UnusualRowsTest {
    private static final String LONG = "line one\n\"two\" ".repeat(200);
    private static final String CANAL =
            "{'database':'d','table':'t','pkNames':['c0'],'type':'%s','data':[%s],'old':%s}";

    @ParameterizedTest
    @ValueSource(strings = {"debezium-json", "canal-json", "canal-protobuf", "maxwell-json"})
    void bothImagesOfASparseUpdateSurviveDecodingAndEncoding(String format) {
        String quoted = LONG.replace("\n", "\\n").replace("\"", "\\\"");
        String update = CANAL.formatted(
                "UPDATE",
                "{'c0':'key','c64':'é','c65':'" + quoted + "','c200':'new','c299':'" + quoted + "'}",
                "[{'c7':'gone','c200':null,'c299':'" + quoted + "!'}]");
        Example example = new Example("value.format=canal-json")
                .decode(CANAL.formatted("INSERT", object(300, i -> "'c" + i + "':'v'"), null), update, update);
        assertThat(example.paths.hits()).isEqualTo(1);

        RowChange decoded = example.changes.get(2);
        for (RowChange change : List.of(decoded, writeAndRead(decoded, format))) {
            assertThat(valuesOf(change.after()))
                    .isEqualTo(Map.of("c0", "key", "c64", "é", "c65", LONG, "c200", "new", "c299", LONG));
            assertThat(valuesOf(change.before()))
                    .isEqualTo(Map.of("c0", "key", "c7", "gone", "c64", "é", "c65", LONG, "c299", LONG + "!"));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"'%d':", "'ns:%d':", " '名前%d' : ", "'\\u540d%d':\n\t", "'a_name_that_takes_many_words_%d':"})
    void findsMembersInAnyOrderHoweverTheyAreSpelled(String name) {
        Example example = new Example("value.format=json")
                .decode(object(40, i -> name.formatted(i) + i), object(40, i -> name.formatted(i * 7 % 40) + i));
        assertThat(example.changes.get(1).after().getLong(7)).isEqualTo(1);
        assertThat(example.paths.hits()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"é名\nplain", "plain\né名", "é\n名", "\nplain", "plain\n"})
    void readsTextOnEitherSideOfAnEscape(String text) {
        String row = "{'c':'" + text.replace("\n", "\\n") + "'}";
        Example example = new Example("value.format=json").decode(row, row);
        assertThat(example.changes.get(1).after().getString(0)).isEqualTo(text);
        assertThat(example.paths.hits()).isEqualTo(1);
    }

    @Test
    void leavesNamesThatAllHashAlikeToTheGeneralPath() {
        String row = object(40, i -> "'a :" + i + "':" + i);
        Example example = new Example("value.format=json").decode(row, row);
        assertThat(example.changes.get(1).after().get("a :39")).isEqualTo(39L);
        assertThat(example.paths.hits()).isZero();
    }

    private static String object(int members, IntFunction<String> member) {
        return IntStream.range(0, members).mapToObj(member).collect(joining(",", "{", "}"));
    }

    private static RowChange writeAndRead(RowChange change, String format) {
        Encoder encoder = Codecs.encoder(Map.of("value.format", format));
        List<RawRecord> records = new ArrayList<>();
        encoder.encode(
                new SchemaChange.CreateTable(change.table(), change.after().schema()), records::add);
        encoder.encode(change, records::add);
        Decoder decoder = Codecs.decoder(Map.of("value.format", format));
        List<Object> events = new ArrayList<>();
        records.forEach(record -> decoder.decode(record, events::add));
        return (RowChange) events.get(events.size() - 1);
    }

    private static Map<String, Object> valuesOf(Row row) {
        Map<String, Object> values = new TreeMap<>();
        for (int column = 0; column < row.schema().size(); column++) {
            if (row.hasValue(column)) {
                values.put(row.schema().columns().get(column).name(), row.get(column));
            }
        }
        return values;
    }
}
