package dev.cdccodec.debezium;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cdccodec.api.TableId;
import dev.cdccodec.inference.Declaration;
import dev.cdccodec.inference.NumberText;
import dev.cdccodec.inference.ValueSink;
import dev.cdccodec.json.read.JsonNode;
import dev.cdccodec.json.read.Layout;
import dev.cdccodec.json.read.Message;
import dev.cdccodec.json.read.Operation;
import dev.cdccodec.json.read.RowTypes;
import dev.cdccodec.json.read.WireForm;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The MongoDB connector's rows: documents in Extended JSON, each inside a string. */
final class MongoDocuments {
    private static final List<String> PRIMARY_KEY = List.of("_id");
    private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9]\\d*)(\\.\\d+)?([eE][+-]?\\d+)?");

    /** Unwraps the scalars that Extended JSON writes as objects. Any other object or array stays JSON text. */
    private static final WireForm EXTENDED_JSON = new WireForm(Declaration.NONE, WireForm.Token.NESTED) {
        @Override
        public void nested(JsonNode value, ValueSink out) {
            Object scalar = scalar(value);
            out.value(scalar != null ? scalar : value.toPlain());
        }
    };

    private static final RowTypes TYPES = new RowTypes(Map.of(), EXTENDED_JSON, RowTypes.Order.OF_ROW);

    private MongoDocuments() {}

    static Message rows(TableId table, JsonNode body, Operation operation) {
        JsonNode after = body.get("after");
        if (operation == Operation.UPDATE && after.isNull()) {
            throw after.fault(
                    "a MongoDB update lacks its document; set the connector's capture.mode=change_streams_update_full");
        }
        return Message.rows(table, Layout.BEFORE_AND_AFTER_AS_TEXT, after, body.get("before"))
                .types(TYPES)
                .primaryKey(PRIMARY_KEY);
    }

    /** A delete without an image. Its key holds the Extended JSON of {@code _id} as text, under the name {@code id}. */
    static Message delete(TableId table, JsonNode key) {
        String id = key.parseOther(key.get("id").text().getBytes(UTF_8)).json();
        JsonNode row = key.parseOther(("{\"_id\":" + id + "}").getBytes(UTF_8));
        return Message.rows(table, Layout.BEFORE_AND_AFTER, row, null)
                .types(TYPES)
                .primaryKey(PRIMARY_KEY)
                .unrepeatable();
    }

    private static @Nullable Object scalar(JsonNode value) {
        if (value.members().size() != 1) {
            return null;
        }
        JsonNode member = value.members().iterator().next();
        return switch (member.name()) {
            case "$oid" -> member.isString() ? member.text() : null;
            case "$numberInt", "$numberLong", "$numberDouble", "$numberDecimal" ->
                member.isString() ? number(member.text()) : null;
            case "$date" -> date(member);
            default -> null;
        };
    }

    private static @Nullable Object number(String text) {
        if (text.equals("NaN") || text.equals("Infinity") || text.equals("-Infinity")) {
            return Double.valueOf(text);
        }
        return NUMBER.matcher(text).matches() ? new NumberText(text) : null;
    }

    private static @Nullable Instant date(JsonNode value) {
        JsonNode wrapped = value.get("$numberLong");
        try {
            if (value.isString()) {
                return OffsetDateTime.parse(value.text())
                        .withOffsetSameInstant(ZoneOffset.UTC)
                        .toInstant();
            }
            Long millis = wrapped.isString() && value.members().size() == 1
                    ? Long.valueOf(wrapped.text())
                    : value.longOrNull();
            return millis == null ? null : Instant.ofEpochMilli(millis);
        } catch (DateTimeException | NumberFormatException notADate) {
            return null;
        }
    }
}
