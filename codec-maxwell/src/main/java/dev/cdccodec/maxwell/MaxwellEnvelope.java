package dev.cdccodec.maxwell;

import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.TableId;
import dev.cdccodec.json.read.Envelope;
import dev.cdccodec.json.read.FormatGuess;
import dev.cdccodec.json.read.JsonNode;
import dev.cdccodec.json.read.Layout;
import dev.cdccodec.json.read.Message;
import dev.cdccodec.json.read.Operation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Maxwell's message, and Flink's imitation of it, which has only {@code type} and {@code data}. */
final class MaxwellEnvelope implements Envelope {
    private static final int MILLIS_PER_SECOND = 1000;
    private static final String KEY_MEMBER_PREFIX = "pk.";

    @Override
    public Message open(JsonNode root, RawRecord record) {
        if (root.has("encrypted") && !root.has("data")) {
            throw root.fault("Maxwell encrypted this message; run it with encrypt=none");
        }
        JsonNode type = root.get("type");
        if (!type.isString() || root.has("isDdl")) {
            throw FormatGuess.notA(MaxwellFormat.NAME, "a type and data", root);
        }
        return switch (type.text()) {
            case "insert", "bootstrap-insert" -> row(root, Operation.INSERT, record);
            case "update" -> row(root, Operation.UPDATE, record);
            case "delete" -> row(root, Operation.DELETE, record);
            default -> withoutRow(root, record);
        };
    }

    private static Message row(JsonNode root, Operation operation, RawRecord record) {
        JsonNode data = root.get("data");
        if (!root.has("data") || data.isArray()) {
            throw FormatGuess.notA(MaxwellFormat.NAME, "an object in data", root);
        }
        JsonNode listed = root.get("primary_key_columns");
        Message message = Message.rows(table(root, record), Layout.ROW_AND_CHANGES, data, root.get("old"))
                .operation(operation, root.get("type"))
                .time(root.get("ts"), MILLIS_PER_SECOND);
        if (!listed.isNull()) {
            return message.primaryKey(
                    listed.elements().stream().map(JsonNode::text).toList());
        }
        JsonNode key = root.parseKey(record.key());
        return message.primaryKey(keyColumns(key, data), key);
    }

    /**
     * DDL and the marks around a bootstrap. A row under an unknown type is refused, since skipping it would lose it.
     */
    private static Message withoutRow(JsonNode root, RawRecord record) {
        JsonNode data = root.get("data");
        if (!root.has("database") || !(data.isNull() || data.isEmpty())) {
            throw FormatGuess.notA(MaxwellFormat.NAME, "a type such as insert, update or delete", root);
        }
        return Message.nothing(table(root, record));
    }

    private static TableId table(JsonNode root, RawRecord record) {
        String table = name(root.get("table"));
        return table == null ? TableId.of(record.topic()) : new TableId(null, name(root.get("database")), table);
    }

    private static @Nullable String name(JsonNode member) {
        String name = member.textOrNull();
        return name == null || name.isEmpty() ? null : name;
    }

    /** The columns that Maxwell's Kafka key names, in lower case behind "pk."; none unless the row has them all. */
    private static List<String> keyColumns(@Nullable JsonNode key, JsonNode row) {
        if (key == null) {
            return List.of();
        }
        Map<String, String> byMember = new HashMap<>();
        for (JsonNode cell : row.members()) {
            byMember.put(KEY_MEMBER_PREFIX + cell.name().toLowerCase(Locale.ROOT), cell.name());
        }
        List<String> columns = new ArrayList<>();
        for (JsonNode member : key.members()) {
            if (member.name().startsWith(KEY_MEMBER_PREFIX)) {
                columns.add(byMember.get(member.name().toLowerCase(Locale.ROOT)));
            }
        }
        return columns.contains(null) ? List.of() : columns;
    }
}
