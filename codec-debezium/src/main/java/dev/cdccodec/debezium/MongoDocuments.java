package dev.cdccodec.debezium;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cdccodec.api.TableId;
import dev.cdccodec.json.read.JsonNode;
import dev.cdccodec.json.read.Layout;
import dev.cdccodec.json.read.Message;
import dev.cdccodec.json.read.Operation;
import dev.cdccodec.json.read.RowTypes;
import java.util.List;
import java.util.Map;

/** The MongoDB connector's rows: documents in Extended JSON, each inside a string. */
final class MongoDocuments {
    private static final List<String> PRIMARY_KEY = List.of("_id");
    private static final RowTypes TYPES = new RowTypes(Map.of(), new ExtendedJsonForm(), RowTypes.Order.OF_ROW);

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
}
