package dev.cdccodec.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cdccodec.api.ChangeEvent;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.SchemaChange;
import dev.cdccodec.api.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/**
 * A few records through both paths, with one line for each event or error. Messages given as text are written with
 * single quotes for double ones.
 */
final class Example {
    final BothPaths paths;
    final List<String> lines = new ArrayList<>();
    final List<RowChange> changes = new ArrayList<>();

    /** Takes options as {@code name=value}. */
    Example(String... options) {
        paths = new BothPaths(options(options));
    }

    static Map<String, String> options(String... options) {
        Map<String, String> named = new HashMap<>();
        for (String option : options) {
            named.put(option.substring(0, option.indexOf('=')), option.substring(option.indexOf('=') + 1));
        }
        return named;
    }

    static RawRecord record(String key, String value) {
        return RawRecord.of("t", json(key), json(value));
    }

    static byte[] json(String text) {
        return text == null ? null : text.replace('\'', '"').getBytes(UTF_8);
    }

    /** The type and text of the column {@code c} when a message, written as it is, comes twice. Bytes are in hex. */
    static String cell(String message, String... options) {
        RawRecord record = RawRecord.of("t", null, message.getBytes(UTF_8));
        Example example = new Example(options).decode(record, record);
        assertThat(example.changes).as("%s", example.lines).hasSize(2);
        assertThat(example.paths.hits()).isEqualTo(1);
        assertThat(example.changes.get(1)).isEqualTo(example.changes.get(0));
        Row row = example.changes.get(0).after();
        Object cell = row.get("c");
        String text = cell instanceof byte[] bytes
                ? HexFormat.of().formatHex(bytes)
                : cell == null ? "null" : Values.text(cell);
        return (row.schema().type(row.schema().indexOf("c")) + " " + text)
                .replace("`", "")
                .strip();
    }

    Example decode(String... values) {
        for (String value : values) {
            decode(record(null, value));
        }
        return this;
    }

    Example decode(RawRecord... records) {
        for (RawRecord record : records) {
            Outcome outcome = paths.decode(record);
            for (ChangeEvent event : outcome.events()) {
                lines.add(line(event).replace("`", ""));
                if (event instanceof RowChange change) {
                    changes.add(change);
                }
            }
            if (outcome.error() != null) {
                lines.add("error " + outcome.error());
            }
        }
        return this;
    }

    String last() {
        return lines.get(lines.size() - 1);
    }

    private static String line(ChangeEvent event) {
        if (event instanceof SchemaChange.CreateTable create) {
            return "create " + event.table() + " " + create.schema();
        } else if (event instanceof SchemaChange.AddColumn add) {
            return "add " + event.table() + " " + add.column();
        } else if (event instanceof SchemaChange.AlterColumnType alter) {
            return "alter " + event.table() + " " + alter.column();
        } else if (event instanceof RowChange.Insert insert) {
            return "insert " + event.table() + " " + insert.after();
        } else if (event instanceof RowChange.Update update) {
            return "update " + event.table() + " " + update.before() + " to " + update.after();
        } else if (event instanceof RowChange.Delete delete) {
            return "delete " + event.table() + " " + delete.before();
        }
        return (event instanceof SchemaChange.DropTable ? "drop " : "truncate ") + event.table();
    }
}
