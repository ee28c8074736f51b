package dev.cdccodec.json.read;

import dev.cdccodec.api.DecodeException;

/** Names the format that a misplaced message looks like, since a wrong {@code value.format} is the likeliest cause. */
public final class FormatGuess {
    private FormatGuess() {}

    /** The error for a message that is not one of {@code format}'s, given what was {@code expected} of it. */
    public static DecodeException notA(String format, String expected, JsonNode message) {
        String guess = of(message);
        String advice = guess.equals(format) ? "" : "; it looks like " + guess + ", so set value.format=" + guess;
        return message.fault("expected a " + format + " message, with " + expected + advice);
    }

    /** Advice for bytes that are not JSON; empty if there is none. */
    static String ofBytes(byte[] b) {
        boolean versioned = b.length >= 4 && b[0] == 0x10 && b[1] == 1;
        int type = versioned ? 2 : 0;
        if (b.length >= 2 && b[type] == 0x18 && b[type + 1] == 7) {
            return "; it looks like canal-protobuf, so set value.format=canal-protobuf";
        }
        return b.length > 5 && b[0] == 0 && b[1] == 0
                ? "; it looks like a schema registry's Avro or protobuf, which is not supported"
                : "";
    }

    private static String of(JsonNode message) {
        JsonNode payload = message.get("payload");
        JsonNode body = payload.isObject() ? payload : message;
        if (body.has("op") && (body.has("before") || body.has("after") || body.has("source"))) {
            return "debezium-json";
        } else if (message.has("type")
                && (message.has("isDdl") || message.get("data").isArray())) {
            return "canal-json";
        }
        return message.has("type") && message.has("database") && message.has("table") ? "maxwell-json" : "json";
    }
}
