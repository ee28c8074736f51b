package dev.cdccodec.cli.records;

import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.Header;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.RawRecord.TimestampType;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns one {@code kcat -J} line into a record. Members that it does not know are ignored. */
final class RecordParser {
    private final JsonCursor json = new JsonCursor();

    /** A line's members. They come in any order, and a record's builder needs the topic first. */
    private static final class Members {
        @Nullable
        String topic;

        int partition = RawRecord.UNKNOWN;
        long offset = RawRecord.UNKNOWN;
        int leaderEpoch = RawRecord.UNKNOWN;
        long timestamp = RawRecord.UNKNOWN;

        @Nullable
        TimestampType timestampType;

        List<Header> headers = List.of();
        byte @Nullable [] key;
        byte @Nullable [] value;
    }

    /** Throws {@link DecodeException} if the bytes are not such a line. */
    RawRecord parse(byte[] bytes, int from, int to) {
        json.reset(bytes, from, to);
        Members line = new Members();
        json.expect('{', "a `kcat -J` record, which is a JSON object");
        if (json.peek() != '}') {
            do {
                member(line);
            } while (json.accept(','));
        }
        json.expect('}', "',' or '}'");
        if (json.peek() >= 0) {
            throw json.expected("one record on the line");
        }
        if (line.topic == null) {
            throw new DecodeException(
                    "expected a `kcat -J` record, found no \"topic\"; leave out --records if each line is a message");
        }
        TimestampType implied = line.timestamp < 0 ? TimestampType.NONE : TimestampType.CREATE_TIME;
        return RawRecord.builder(line.topic)
                .partition(line.partition)
                .offset(line.offset)
                .leaderEpoch(line.leaderEpoch)
                .timestamp(line.timestamp, line.timestampType == null ? implied : line.timestampType)
                .headers(line.headers)
                .key(line.key)
                .value(line.value)
                .build();
    }

    private void member(Members line) {
        String name = json.string();
        json.expect(':', "':'");
        if (json.acceptNull()) {
            return;
        }
        try {
            switch (name) {
                case "topic" -> line.topic = json.string();
                case "partition" -> line.partition = (int) json.number(Integer.MAX_VALUE);
                case "offset" -> line.offset = json.number(Long.MAX_VALUE);
                case "leader_epoch" -> line.leaderEpoch = (int) json.number(Integer.MAX_VALUE);
                case "ts" -> line.timestamp = json.number(Long.MAX_VALUE);
                case "tstype" -> line.timestampType = timestampType();
                case "headers" -> line.headers = headers(false);
                case "headers_base64" -> line.headers = headers(true);
                case "key" -> line.key = content();
                case "key_base64" -> line.key = base64();
                case "payload" -> line.value = content();
                case "payload_base64" -> line.value = base64();
                default -> json.rawValue();
            }
        } catch (DecodeException fault) {
            throw new DecodeException("$." + name.substring(0, Math.min(name.length(), 40)), fault.reason());
        }
    }

    private TimestampType timestampType() {
        return switch (json.string()) {
            case "create" -> TimestampType.CREATE_TIME;
            case "logappend" -> TimestampType.LOG_APPEND_TIME;
            case "unknown" -> TimestampType.NONE;
            default -> throw new DecodeException("expected \"create\", \"logappend\" or \"unknown\"");
        };
    }

    private List<Header> headers(boolean valuesInBase64) {
        List<Header> headers = new ArrayList<>();
        json.expect('[', "a flat list of names and values");
        if (json.peek() != ']') {
            do {
                String name = json.string();
                json.expect(',', "a value after each name");
                headers.add(
                        new Header(name, json.acceptNull() ? null : valuesInBase64 ? base64() : json.stringBytes()));
            } while (json.accept(','));
        }
        json.expect(']', "',' or ']'");
        return headers;
    }

    /** A string's bytes; or the JSON itself, which kcat writes when it deserializes, and people write by hand. */
    private byte[] content() {
        return json.peek() == '"' ? json.stringBytes() : json.rawValue();
    }

    private byte[] base64() {
        try {
            return Base64.getDecoder().decode(json.stringBytes());
        } catch (IllegalArgumentException notBase64) {
            throw new DecodeException("expected Base64, found other text");
        }
    }
}
