package dev.cdccodec.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cdccodec.api.ChangeEvent;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.SchemaChange;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;

/** A real capture, decoded on both paths and applied to tables in memory as a sink would. */
final class Replay {
    static final Path CAPTURES = Path.of("..", "captures");

    /** By table and primary key, each row's cells by name. */
    final Map<String, Map<List<String>, Map<String, Object>>> tables = new HashMap<>();

    final List<RowChange> changes = new ArrayList<>();
    final Announcements announcements = new Announcements();
    final BothPaths paths;

    Replay(String capture, String... options) {
        paths = new BothPaths(Example.options(options));
        try (InputStream in =
                new GZIPInputStream(Files.newInputStream(CAPTURES.resolve(capture + "/records.jsonl.gz")))) {
            for (JsonNode line : Meaning.JACKSON
                    .readerFor(JsonNode.class)
                    .<JsonNode>readValues(in)
                    .readAll()) {
                Outcome outcome = paths.decode(
                        RawRecord.of(line.get("topic").asText(), bytes(line, "key"), bytes(line, "payload")));
                assertThat(outcome.error()).isNull();
                outcome.events().forEach(announcements.andThen(this::apply));
            }
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
        paths.assertSameState();
    }

    private void apply(ChangeEvent event) {
        Map<List<String>, Map<String, Object>> rows =
                tables.computeIfAbsent(event.table().toString(), table -> new HashMap<>());
        if (event instanceof SchemaChange.TruncateTable || event instanceof SchemaChange.DropTable) {
            rows.clear();
        } else if (event instanceof RowChange change) {
            changes.add(change);
            Row after = change.after();
            Map<String, Object> old = rows.remove(key(change.before() == null ? after : change.before()));
            assertThat(old == null)
                    .as("no row is there before %s", change)
                    .isEqualTo(change instanceof RowChange.Insert);
            if (after != null) {
                rows.put(key(after), overlay(old == null ? new HashMap<>() : old, after));
            }
        }
    }

    private static Map<String, Object> overlay(Map<String, Object> cells, Row row) {
        for (int i = 0; i < row.schema().size(); i++) {
            if (!row.isUnavailable(i)) {
                cells.put(row.schema().columns().get(i).name(), row.get(i));
            }
        }
        return cells;
    }

    /** Sorted by name, since Canal lists a key's columns in the table's order. */
    private static List<String> key(Row row) {
        return row.schema().primaryKey().stream()
                .sorted()
                .map(name -> name + "=" + row.get(name))
                .toList();
    }

    private static byte[] bytes(JsonNode line, String name) throws IOException {
        if (line.hasNonNull(name + "_base64")) {
            return line.get(name + "_base64").binaryValue();
        }
        return line.hasNonNull(name) ? line.get(name).asText().getBytes(UTF_8) : null;
    }
}
