package dev.cdccodec.trial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cdccodec.api.ChangeEvent;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.SchemaChange;
import dev.cdccodec.api.Values;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.JsonNode;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.ObjectMapper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real captures go from Kafka through Flink to Kafka. */
@ExtendWith(Rig.class)
@Timeout(600)
class CaptureTest {
    private static final Path CAPTURES = Rig.PROJECT.resolve("captures");
    private static final ObjectMapper JSON = new ObjectMapper();

    @ParameterizedTest
    @CsvSource({"debezium-mysql-schema,debezium-json", "canal-json,canal-json"})
    void theReplayEqualsTheDatabasesSelect(String capture, String format) throws Exception {
        String topics = load(capture);
        String sink = "topic: " + capture + "-out|debezium-json.include-schema.enabled: true";

        List<RawRecord> written = Rig.run(
                Rig.yaml(topics, "value.format: " + format, sink, "parallelism: 2|schema.change.behavior: evolve"));

        assertThat(Rig.lines(written).contains("\"org.apache.kafka.connect.data.Decimal\""))
                .as("Connect's names survive relocation")
                .isTrue();
        JsonNode truth = JSON.readTree(CAPTURES.resolve("mysql.truth.json").toFile());
        Map<String, Map<String, Row>> replayed = replay(Rig.decode("debezium-json", written), truth);
        assertThat(replayed).hasSize(truth.size());
        assertThat(differences(truth, replayed)).isSubsetOf(lostOnTheWire(capture, truth));
    }

    @Test
    void anUnavailableCellIsAnErrorThatNamesTheFix() {
        String topics = load("debezium-postgres-plain");

        assertThatThrownBy(() -> Rig.run(Rig.yaml(topics, "", "topic: postgres-out", "")))
                .hasMessageMatching("topic .*, partition 0, offset \\d+: table .*: column `\\w+` is unavailable.*")
                .hasMessageContaining("REPLICA IDENTITY FULL");
    }

    private static String load(String capture) {
        Sample sample = Sample.read(CAPTURES.resolve(capture).resolve("records.jsonl.gz"));
        sample.load(Rig.broker);
        return String.join(
                ";", sample.records().stream().map(RawRecord::topic).distinct().toList());
    }

    private static Map<String, Map<String, Row>> replay(List<ChangeEvent> events, JsonNode truth) {
        Map<String, Map<String, Row>> tables = new HashMap<>();
        for (ChangeEvent event : events) {
            Map<String, Row> rows = tables.computeIfAbsent(event.table().toString(), table -> new HashMap<>());
            JsonNode table = truth.get(event.table().toString());
            if (event instanceof SchemaChange.TruncateTable) {
                rows.clear();
            } else if (event instanceof RowChange change) {
                if (change.before() != null) {
                    rows.remove(key(table, change.before()::get));
                }
                if (change.after() != null) {
                    rows.put(key(table, change.after()::get), change.after());
                }
            }
        }
        return tables;
    }

    /** The places, as table, key and column, of the cells that differ. */
    private static List<String> differences(JsonNode truth, Map<String, Map<String, Row>> replayed) throws IOException {
        List<String> places = new ArrayList<>();
        for (Map.Entry<String, Map<String, Row>> rows : replayed.entrySet()) {
            JsonNode table = truth.get(rows.getKey());
            assertThat(rows.getValue())
                    .as(rows.getKey())
                    .hasSize(table.get("rows").size());
            for (JsonNode selected : table.get("rows")) {
                String key = key(table, name -> selected.get(name).asText());
                Row row = rows.getValue().get(key);
                for (JsonNode column : table.get("columns")) {
                    String name = column.get("name").asText();
                    Object cell = row.schema().indexOf(name) < 0 ? null : row.get(name);
                    if (!same(
                            selected.get(name).textValue(),
                            cell,
                            column.get("type").asText())) {
                        places.add(rows.getKey() + key + name);
                    }
                }
            }
        }
        return places;
    }

    private static boolean same(String selected, Object cell, String type) throws IOException {
        if (selected == null || cell == null) {
            return cell == null && (selected == null || selected.startsWith("0000-00-00"));
        } else if (cell instanceof byte[] bytes) {
            return selected.equals(HexFormat.of().formatHex(bytes));
        } else if (cell instanceof Boolean flag) {
            return new BigDecimal(selected).intValue() == (flag ? 1 : 0);
        } else if (type.equals("json")) {
            return JSON.readTree(selected).equals(JSON.readTree(cell.toString()));
        } else if (cell instanceof Number || type.startsWith("decimal")) {
            return new BigDecimal(selected).compareTo(new BigDecimal(Values.text(cell))) == 0;
        } else if (cell instanceof Map<?, ?> point) {
            return selected.substring(8).equals(HexFormat.of().formatHex((byte[]) point.get("wkb")));
        }
        // SELECT was saved in UTC, and without the trailing zeros of fractional seconds.
        String text = Values.text(cell);
        return selected.equals(type.startsWith("time") ? text.replaceFirst("Z$|\\.0+$|(\\.\\d*[1-9])0+$", "$1") : text);
    }

    private static Set<String> lostOnTheWire(String capture, JsonNode truth) throws IOException {
        Set<String> places = new HashSet<>();
        for (JsonNode known : JSON.readTree(
                        CAPTURES.resolve("known-differences.json").toFile())
                .get(capture)) {
            String table = known.get("table").asText();
            places.add(table
                    + key(truth.get(table), name -> known.get("key").get(name).asText())
                    + known.get("column").asText());
        }
        return places;
    }

    private static String key(JsonNode table, Function<String, Object> cells) {
        List<String> key = new ArrayList<>();
        table.get("primaryKey").forEach(name -> key.add(Values.text(cells.apply(name.asText()))));
        return key.toString();
    }
}
