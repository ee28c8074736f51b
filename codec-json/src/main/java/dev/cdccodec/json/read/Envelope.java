package dev.cdccodec.json.read;

import dev.cdccodec.api.RawRecord;

/** All that one JSON format has of its own: where its messages keep their table, operation, rows and types. */
@FunctionalInterface
public interface Envelope {
    /**
     * Says what a message holds. The answer may depend on the record's topic and on what is looked at through the
     * nodes; the primary key may depend on the record's key too. Anything else makes it {@link Message#unrepeatable}.
     *
     * @param root the message, which is not {@code null}
     * @throws dev.cdccodec.api.DecodeException if the message is not of this format
     */
    Message open(JsonNode root, RawRecord record);
}
