package dev.cdccodec.canal;

import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.TableId;
import dev.cdccodec.canal.CanalOptions.Strategy;
import dev.cdccodec.json.read.Envelope;
import dev.cdccodec.json.read.FormatGuess;
import dev.cdccodec.json.read.JsonNode;
import dev.cdccodec.json.read.Layout;
import dev.cdccodec.json.read.Message;
import dev.cdccodec.json.read.Operation;
import dev.cdccodec.json.read.RowTypes;
import dev.cdccodec.json.read.TypeCache;
import dev.cdccodec.json.read.WireForm;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Canal's flat message, and the dialects of TiCDC, the clouds' DTS services and Flink. */
final class CanalEnvelope implements Envelope {
    private static final Set<String> WITHOUT_ROWS = Set.of(
            "CREATE",
            "ALTER",
            "RENAME",
            "CINDEX",
            "DINDEX",
            "QUERY",
            "DDL",
            "XACOMMIT",
            "XAROLLBACK",
            "GTID",
            "MHEARTBEAT",
            "HEARTBEAT",
            "TIDB_WATERMARK");

    private final CanalSettings settings;
    private final TypeCache mysqlTypes;
    private final TypeCache sqlTypes = new TypeCache(block -> rowTypes(block, this::jdbcForm));

    CanalEnvelope(CanalSettings settings) {
        this.settings = settings;
        this.mysqlTypes = new TypeCache(block -> rowTypes(block, type -> settings.mysqlForm(type.text())));
    }

    @Override
    public Message open(JsonNode root, RawRecord record) {
        JsonNode type = root.get("type");
        boolean isDdl = root.get("isDdl").isTrue();
        if (!isDdl
                && (!type.isString()
                        || !(root.has("data") || root.has("old") || root.has("isDdl") || root.has("sql")))) {
            throw FormatGuess.notA(CanalFormat.NAME, "a type and data", root);
        }
        String database = text(root.get("database"));
        String name = text(root.get("table"));
        TableId table = CanalSettings.table(database, name, record.topic());
        if (!settings.includes(database, name)) {
            return Message.nothing(table);
        }
        String kind = String.valueOf(type.textOrNull()).toUpperCase(Locale.ROOT);
        // The type counts before isDdl, which older Canal sets on every statement.
        return switch (kind) {
            case "INSERT", "INIT", "ROW" -> rows(root, type, table, Operation.INSERT);
            case "UPDATE" -> rows(root, type, table, Operation.UPDATE);
            case "DELETE" -> rows(root, type, table, Operation.DELETE);
            case "TRUNCATE" -> Message.truncate(table);
            case "ERASE" -> Message.drop(table);
            default -> {
                if (!isDdl && !WITHOUT_ROWS.contains(kind)) {
                    throw FormatGuess.notA(CanalFormat.NAME, "a type such as INSERT, UPDATE or DELETE", root);
                }
                yield Message.nothing(table);
            }
        };
    }

    private Message rows(JsonNode root, JsonNode type, TableId table, Operation operation) {
        JsonNode data = root.get("data");
        JsonNode old = root.get("old");
        if (data.isObject()) {
            throw FormatGuess.notA(CanalFormat.NAME, "an array in data", root);
        } else if (hasNoRows(data) && hasNoRows(old) && !text(root.get("sql")).isEmpty()) {
            if (!RowlessStatements.isHarmless(text(root.get("database")))) {
                throw root.get("sql").fault(RowlessStatements.REFUSAL);
            }
            return Message.nothing(table);
        }
        JsonNode extension = root.get("_tidb");
        if (extension.get("onlyHandleKey").isTrue() || extension.has("claimCheckLocation")) {
            throw extension.fault("TiCDC cut this row down to its key; raise the changefeed's max-message-bytes");
        }
        return Message.rows(table, Layout.ROWS_AND_CHANGES, data, old)
                .operation(operation, type)
                .types(types(root))
                .primaryKey(primaryKey(root.get("pkNames")))
                .time(root.get("es"), 1);
    }

    private RowTypes types(JsonNode root) {
        Strategy strategy = settings.strategy();
        boolean auto = strategy == Strategy.AUTO;
        JsonNode names = auto || strategy == Strategy.MYSQL_TYPE ? declarations(root.get("mysqlType"), auto) : null;
        if (names != null) {
            return mysqlTypes.get(names);
        }
        JsonNode codes = auto || strategy == Strategy.SQL_TYPE ? declarations(root.get("sqlType"), auto) : null;
        return codes == null ? RowTypes.UNDECLARED : sqlTypes.get(codes);
    }

    /** The block, or null if it declares nothing. */
    private @Nullable JsonNode declarations(JsonNode block, boolean optional) {
        boolean declares = block.isObject() && !block.isEmpty();
        if (!declares && !optional) {
            throw block.fault("expected the column types, since " + CanalOptions.JSON.strategy() + " is "
                    + settings.strategy() + "; AUTO takes what each message has");
        }
        return declares ? block : null;
    }

    private static boolean hasNoRows(JsonNode image) {
        return image.isNull() || (image.isArray() && image.elements().isEmpty());
    }

    private static String text(JsonNode member) {
        return Objects.requireNonNullElse(member.textOrNull(), "");
    }

    private static List<String> primaryKey(JsonNode names) {
        List<String> key = new ArrayList<>();
        for (JsonNode name : names.isNull() ? List.<JsonNode>of() : names.elements()) {
            key.add(name.text());
        }
        return key;
    }

    private WireForm jdbcForm(JsonNode type) {
        Long code = type.longOrNull();
        if (code == null) {
            throw type.expected("the number of a JDBC type");
        }
        return settings.jdbcForm(code);
    }

    private static RowTypes rowTypes(JsonNode block, Function<JsonNode, WireForm> form) {
        Collection<JsonNode> types = block.members();
        Map<String, WireForm> forms = new LinkedHashMap<>(2 * types.size());
        for (JsonNode type : types) {
            if (!type.isNull()) {
                forms.put(type.name(), form.apply(type));
            }
        }
        return new RowTypes(forms, WireForm.UNDECLARED, RowTypes.Order.OF_ROW);
    }
}
