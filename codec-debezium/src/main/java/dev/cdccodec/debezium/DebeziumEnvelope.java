package dev.cdccodec.debezium;

import dev.cdccodec.api.Options;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.TableId;
import dev.cdccodec.json.connect.ConnectSchema;
import dev.cdccodec.json.read.ConnectWrapper;
import dev.cdccodec.json.read.Envelope;
import dev.cdccodec.json.read.FormatGuess;
import dev.cdccodec.json.read.JsonNode;
import dev.cdccodec.json.read.Layout;
import dev.cdccodec.json.read.Message;
import dev.cdccodec.json.read.Operation;
import dev.cdccodec.json.read.RowTypes;
import dev.cdccodec.json.read.TypeCache;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Debezium's envelope, with or without Connect's wrapper, and those of the producers that imitate it. */
final class DebeziumEnvelope implements Envelope {
    private static final Set<String> HEARTBEAT = Set.of("ts_ms", "ts_us", "ts_ns");

    private final boolean demandsWrapper;
    private final RowTypes withoutSchema;
    private final RowTypes mysqlWithoutSchema;
    private final TypeCache schemas = new TypeCache(DebeziumEnvelope::rowTypes);
    private final TypeCache keySchemas = new TypeCache(key -> new ConnectSchema(new DebeziumTypes()).rowTypes(key));

    DebeziumEnvelope(Options options) {
        demandsWrapper = options.get(DebeziumOptions.SCHEMA_INCLUDE);
        boolean wireForms = options.get(DebeziumOptions.WIRE_FORMS);
        withoutSchema = SchemalessForm.rowTypes(wireForms, SchemalessForm.Times.BY_PRECISION);
        mysqlWithoutSchema = SchemalessForm.rowTypes(wireForms, SchemalessForm.Times.IN_MICROSECONDS);
    }

    @Override
    public Message open(JsonNode root, RawRecord record) {
        boolean wrapped = root.has("payload") && !root.has("op");
        JsonNode body = wrapped ? root.get("payload") : root;
        if (body.isNull() || (!body.has("op") && isSideChannel(body))) {
            return Message.nothing();
        } else if (!body.has("op")) {
            throw FormatGuess.notA(DebeziumFormat.NAME, "an op", root);
        } else if (demandsWrapper && !wrapped) {
            throw root.fault("expected schema and payload, since " + DebeziumOptions.SCHEMA_INCLUDE + " is true");
        }
        JsonNode op = body.get("op");
        return switch (op.text()) {
            case "c", "r" -> rows(root, body, Operation.INSERT, record);
            case "u" -> rows(root, body, Operation.UPDATE, record);
            case "d" -> rows(root, body, Operation.DELETE, record);
            case "t" -> Message.truncate(table(body.get("source"), record));
            case "m" -> Message.nothing();
            default -> throw op.fault("expected one of c, r, u, d, t and m");
        };
    }

    private Message rows(JsonNode root, JsonNode body, Operation operation, RawRecord record) {
        JsonNode source = body.get("source");
        TableId table = table(source, record);
        String connector = String.valueOf(name(source, "connector"));
        JsonNode key = root.parseKey(record.key());
        JsonNode before = body.get("before");
        JsonNode after = body.get("after");
        boolean hasNoImage = operation == Operation.DELETE && before.isNull() && after.isNull();
        Message message;
        if (connector.equals("mongodb")) {
            message = hasNoImage
                    ? MongoDocuments.delete(table, keyOfDelete(before, key))
                    : MongoDocuments.rows(table, body, operation);
        } else if (hasNoImage) {
            message = deleteByKey(table, before, key, connector);
        } else {
            JsonNode schema = body.equals(root) ? null : root.get("schema");
            RowTypes types = schema == null || schema.isNull() ? withoutSchema(connector) : schemas.get(schema);
            message = Message.rows(table, Layout.BEFORE_AND_AFTER, after, before)
                    .types(types)
                    .primaryKey(keyColumns(key, before, after), key);
        }
        return message.operation(operation, body.get("op")).time(source.get("ts_ms"), 1);
    }

    private Message deleteByKey(TableId table, JsonNode before, @Nullable JsonNode key, String connector) {
        JsonNode fields = keyOfDelete(before, key);
        JsonNode schema = key == null || key.equals(fields) ? null : key.get("schema");
        return Message.rows(table, Layout.BEFORE_AND_AFTER, fields, null)
                .types(schema == null || schema.isNull() ? withoutSchema(connector) : keySchemas.get(schema))
                .primaryKey(keyColumns(key, fields, fields))
                .unrepeatable();
    }

    private RowTypes withoutSchema(String connector) {
        return connector.equals("mysql") || connector.equals("mariadb") || connector.equals("TiCDC")
                ? mysqlWithoutSchema
                : withoutSchema;
    }

    private static JsonNode keyOfDelete(JsonNode before, @Nullable JsonNode key) {
        JsonNode fields = key == null ? null : ConnectWrapper.unwrap(key);
        if (fields == null || fields.members().isEmpty()) {
            throw before.fault("a delete has neither a row nor a Kafka key to say which row it removes;"
                    + " give the table a primary key or REPLICA IDENTITY FULL");
        }
        return fields;
    }

    private static List<String> keyColumns(@Nullable JsonNode key, JsonNode before, JsonNode after) {
        List<String> columns = new ArrayList<>();
        for (JsonNode member :
                key == null ? List.<JsonNode>of() : ConnectWrapper.unwrap(key).members()) {
            if (after.has(member.name()) || before.has(member.name())) {
                columns.add(member.name());
            }
        }
        return columns;
    }

    private static TableId table(JsonNode source, RawRecord record) {
        if (!source.isNull() && !source.isObject()) {
            throw source.expected("an object");
        }
        String table = name(source, source.has("table") ? "table" : "collection");
        if (table == null) {
            return TableId.of(record.topic());
        }
        String database = name(source, "db");
        database = database == null ? name(source, "keyspace") : database;
        String schema = name(source, "schema");
        return schema == null ? new TableId(null, database, table) : new TableId(database, schema, table);
    }

    private static @Nullable String name(JsonNode source, String member) {
        String name = source.get(member).textOrNull();
        return name == null || name.isEmpty() ? null : name;
    }

    /** Heartbeats, transaction markers, schema changes and notifications. */
    private static boolean isSideChannel(JsonNode body) {
        boolean heartbeat =
                body.has("ts_ms") && body.members().stream().allMatch(member -> HEARTBEAT.contains(member.name()));
        return heartbeat
                || (body.has("status") && body.has("id") && isTransactionStatus(body.get("status")))
                || body.has("tableChanges")
                || (body.has("ddl") && body.has("source"))
                || (body.has("aggregate_type") && body.has("additional_data"));
    }

    private static boolean isTransactionStatus(JsonNode status) {
        return status.isString()
                && (status.text().equals("BEGIN") || status.text().equals("END"));
    }

    private static RowTypes rowTypes(JsonNode envelope) {
        JsonNode row = null;
        boolean describesOp = false;
        for (JsonNode field : envelope.get("fields").elements()) {
            String name = field.get("field").text();
            describesOp |= name.equals("op");
            row = field.has("fields") && (name.equals("after") || (name.equals("before") && row == null)) ? field : row;
        }
        // Flink CDC's sink describes only the images, and labels plain binary as Bits.
        DebeziumTypes types = describesOp ? new DebeziumTypes() : DebeziumTypes.withBitsAsBytes();
        return row == null ? RowTypes.UNDECLARED : new ConnectSchema(types).rowTypes(row);
    }
}
