package dev.cdccodec.it;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.Schema;
import dev.cdccodec.inference.ddl.Ddl;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What real producers wrote, replayed, is what their database answered to a SELECT. */
class CapturesTest {
    /** The SELECT spells these in a way of its own, so only whether they are null is compared. */
    private static final String OPAQUE = "point|hstore|interval";

    private static final Map<String, Replay> REPLAYS = new HashMap<>();

    @ParameterizedTest
    @CsvSource({
        "debezium-mysql-schema, mysql",
        "debezium-postgres-schema, postgres",
        "canal-json, mysql",
        "canal-protobuf, mysql"
    })
    void aCaptureWithTypesReplaysToTheSelect(String capture, String database) throws IOException {
        Replay replay = replay(capture);
        assertThat(differences(replay, capture, database, (type, cell) -> true)).isEmpty();
        assertThat(replay.paths.hits())
                .isGreaterThan(replay.paths.fast.counters().records() / 2);
    }

    /** Such messages give dates and times as counts. DDL made from the capture with schemas says what they count. */
    @ParameterizedTest
    @CsvSource({"mysql", "postgres"})
    void aCaptureWithoutSchemasReplaysToTheSelect(String database) throws IOException {
        String ddl = replay("debezium-" + database + "-schema").paths.fast.tables().stream()
                .map(table -> Ddl.print(table.table(), temporalColumns(table.schema())))
                .collect(Collectors.joining());
        String capture = "debezium-" + database + "-plain";
        Replay replay =
                new Replay(capture, "scan.value.initial-schemas.ddls=" + ddl, "debezium-json.decode.wire-forms=true");
        BiPredicate<String, Object> isDecoded =
                (type, cell) -> !type.matches("bit(?!\\(1\\)).*") && !(type.startsWith("time") && cell instanceof Long);
        assertThat(differences(replay, capture, database, isDecoded)).isEmpty();
    }

    @Test
    void debeziumAndCanalGiveTheSameValues() throws IOException {
        Set<List<Object>> lost = lostCells("debezium-mysql-schema");
        lost.addAll(lostCells("canal-json"));
        Replay debezium = replay("debezium-mysql-schema");
        List<String> differences = new ArrayList<>();
        replay("canal-json")
                .tables
                .forEach((table, rows) -> rows.forEach((key, cells) -> cells.forEach((name, cell) -> {
                    Object other = debezium.tables.get(table).get(key).get(name);
                    // Debezium gives a point as a ROW, and takes the spaces out of JSON.
                    boolean isJson =
                            cell instanceof String text && name.matches("c_json|attributes") && !text.isEmpty();
                    boolean same = isJson
                            ? Meaning.parse((String) cell).equals(Meaning.parse((String) other))
                            : name.equals("location") || Meaning.isKept(trimmed(cell), trimmed(other));
                    if (!same && !lost.contains(List.of(table, key, name))) {
                        differences.add(table + key + name + ": " + cell + " and " + other);
                    }
                })));
        assertThat(differences).isEmpty();
    }

    @Test
    void canalsTwoFormatsGiveTheSameRows() {
        assertThat(replay("canal-protobuf").changes.stream().map(CapturesTest::images))
                .isNotEmpty()
                .isEqualTo(replay("canal-json").changes.stream()
                        .map(CapturesTest::images)
                        .toList());
    }

    private static Replay replay(String capture) {
        String format = capture.startsWith("canal") ? capture : "debezium-json";
        return REPLAYS.computeIfAbsent(
                capture,
                name -> new Replay(
                        name,
                        "value.format=" + format,
                        "canal-json.mysql.treat-mysql-timestamp-as-datetime-enabled=false",
                        "canal-protobuf.mysql.treat-mysql-timestamp-as-datetime-enabled=false"));
    }

    private static String images(RowChange change) {
        return change.table() + " " + change.before() + " " + change.after();
    }

    private static Schema temporalColumns(Schema schema) {
        List<Column> columns = schema.columns().stream()
                .filter(column -> isTemporal(column.type()))
                .toList();
        return Schema.of(columns, List.of());
    }

    private static boolean isTemporal(DataType type) {
        return type.kind() == DataType.Kind.ARRAY
                ? isTemporal(type.elementType())
                : type.kind().isTemporal();
    }

    private static List<String> differences(
            Replay replay, String capture, String database, BiPredicate<String, Object> isCompared) throws IOException {
        Set<List<Object>> lost = lostCells(capture);
        List<String> differences = new ArrayList<>();
        for (Map.Entry<String, JsonNode> table : read(database + ".truth.json").properties()) {
            Map<List<String>, Map<String, Object>> rows = replay.tables.get(table.getKey());
            assertThat(rows)
                    .as(table.getKey())
                    .hasSize(table.getValue().get("rows").size());
            for (JsonNode selected : table.getValue().get("rows")) {
                List<String> key = key(
                        table.getValue()
                                .get("primaryKey")
                                .valueStream()
                                .map(JsonNode::asText)
                                .toList(),
                        selected);
                for (JsonNode column : table.getValue().get("columns")) {
                    String name = column.get("name").asText();
                    String type = column.get("type").asText();
                    Object cell = rows.get(key).get(name);
                    if (!lost.contains(List.of(table.getKey(), key, name))
                            && isCompared.test(type, cell)
                            && !agrees(type, selected.get(name).textValue(), cell)) {
                        differences.add(table.getKey() + key + name + ": " + cell + ", not " + selected.get(name));
                    }
                }
            }
        }
        return differences;
    }

    private static boolean agrees(String type, String selected, Object cell) {
        if (selected == null || cell == null) {
            return Meaning.isKept(selected, cell);
        } else if (type.matches(OPAQUE)) {
            return true;
        } else if (type.endsWith("[]")) {
            List<?> elements = (List<?>) Meaning.parse(selected);
            List<?> cells = (List<?>) (cell instanceof String json ? Meaning.parse(json) : cell);
            return elements.size() == cells.size()
                    && IntStream.range(0, cells.size()).allMatch(i -> Meaning.isKept(elements.get(i), cells.get(i)));
        } else if (type.startsWith("json")) {
            return Meaning.isKept(Meaning.parse(selected), Meaning.parse(cell.toString()));
        } else if (type.startsWith("bit")) {
            Object bits = cell instanceof byte[] bytes ? new BigInteger(1, bytes) : cell;
            return Meaning.isKept(new BigInteger("0" + selected, 16), bits);
        }
        return selected.equals(trimmed(cell)) || Meaning.isKept(value(type, selected, cell), cell);
    }

    /** A time or decimal that only STRING holds is without the zeros that end its fraction. */
    private static Object trimmed(Object cell) {
        return cell instanceof String text ? text.replaceFirst("^([-:\\d]+\\.\\d+?)0+$", "$1") : cell;
    }

    private static Object value(String type, String selected, Object cell) {
        if (type.matches("float|real")) {
            return Float.valueOf(selected);
        } else if (type.startsWith("double")) {
            return Double.valueOf(selected);
        } else if (type.matches("decimal.*|numeric.*|money|year")) {
            return new BigDecimal(selected);
        } else if (type.matches(".*binary.*|.*blob|bytea")) {
            return HexFormat.of().parseHex(selected);
        }
        // The databases ran in UTC.
        boolean zoned = type.endsWith("with time zone") || (type.startsWith("timestamp") && cell instanceof Instant);
        return zoned ? selected + "Z" : selected;
    }

    /** The cells that the producer got wrong, but for those that a declared type lets a reader mend. */
    private static Set<List<Object>> lostCells(String capture) throws IOException {
        Set<List<Object>> lost = new HashSet<>();
        for (JsonNode cell : read("known-differences.json").get(capture)) {
            boolean mended = !capture.endsWith("-plain")
                    && (cell.get("type").asText().startsWith("binary(")
                            || cell.get("select").asText().endsWith("infinity"));
            List<String> names =
                    cell.get("key").propertyStream().map(Map.Entry::getKey).toList();
            if (!mended) {
                lost.add(List.of(
                        cell.get("table").asText(),
                        key(names, cell.get("key")),
                        cell.get("column").asText()));
            }
        }
        return lost;
    }

    private static List<String> key(List<String> names, JsonNode row) {
        return names.stream()
                .sorted()
                .map(name -> name + "=" + row.get(name).asText())
                .toList();
    }

    private static JsonNode read(String file) throws IOException {
        return Meaning.JACKSON.readTree(Replay.CAPTURES.resolve(file).toFile());
    }
}
