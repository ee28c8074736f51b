package dev.cdccodec.sls;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cdccodec.api.Column;
import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.Options;
import dev.cdccodec.api.TableId;
import dev.cdccodec.spi.RowOptions;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says which table a log belongs to. Immutable. */
final class TableNames {
    private final @Nullable String project;
    private final @Nullable String logstore;
    private final List<String> fields;
    private final byte[][] keys;

    TableNames(Options options) {
        project =
                options.find(SlsFormat.PROJECT).filter(name -> !name.isEmpty()).orElse(null);
        logstore =
                options.find(SlsFormat.LOGSTORE).filter(name -> !name.isEmpty()).orElse(null);
        fields = options.find(SlsFormat.TABLE_ID_FIELDS)
                .map(RowOptions::fieldNames)
                .orElse(List.of());
        keys = fields.stream().map(field -> field.getBytes(UTF_8)).toArray(byte[][]::new);
    }

    TableId of(String topic, LogGroup group, int log) {
        if (keys.length == 0) {
            return new TableId(null, project, logstore == null ? topic : logstore);
        }
        String[] parts = new String[keys.length];
        for (int i = 0; i < parts.length; i++) {
            parts[i] = part(i, group, log);
        }
        return TableId.of(parts);
    }

    /** The first log after {@code log} that is not in {@code table}, or the number of logs. */
    int endOfRun(String topic, LogGroup group, int log, TableId table) {
        int end = keys.length == 0 ? group.logs.size() : log + 1;
        while (end < group.logs.size() && of(topic, group, end).equals(table)) {
            end++;
        }
        return end;
    }

    private String part(int index, LogGroup group, int log) {
        int first = group.logs.get(log).first();
        int pair = group.logs.get(log).end() - 1;
        while (pair >= first && !group.contents.hasKey(pair, group.bytes, keys[index])) {
            pair--;
        }
        String part = pair < first ? null : group.contents.value(pair, group.bytes);
        if (part == null || part.isEmpty()) {
            throw new DecodeException(
                    LogGroup.path(log),
                    "expected the field " + Column.quote(fields.get(index)) + " to name the log's table, as "
                            + SlsFormat.TABLE_ID_FIELDS + " says");
        }
        return part;
    }
}
