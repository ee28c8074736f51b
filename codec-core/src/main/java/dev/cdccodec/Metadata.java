package dev.cdccodec;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import dev.cdccodec.api.Header;
import dev.cdccodec.api.OptionException;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.inference.Declaration;
import dev.cdccodec.inference.Field;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The columns that {@code metadata.list} asks for, and their values for a record. */
final class Metadata {
    private enum Source {
        TOPIC("topic", DataType.STRING),
        PARTITION("partition", DataType.INT),
        OFFSET("offset", DataType.BIGINT),
        TIMESTAMP("timestamp", DataType.timestampLtz(3)),
        TIMESTAMP_TYPE("timestamp-type", DataType.STRING),
        HEADERS("headers", DataType.map(DataType.STRING, DataType.BYTES)),
        LEADER_EPOCH("leader-epoch", DataType.INT),
        RAW_KEY("__raw_key__", DataType.STRING),
        RAW_VALUE("__raw_value__", DataType.STRING);

        @SuppressWarnings("ImmutableEnumChecker") // Columns are immutable.
        private final Column column;

        Source(String name, DataType type) {
            column = new Column(name, type);
        }
    }

    private static final byte[][] TIMESTAMP_TYPES = {
        "NoTimestampType".getBytes(UTF_8), "CreateTime".getBytes(UTF_8), "LogAppendTime".getBytes(UTF_8)
    };

    private final List<String> names = new ArrayList<>();
    private final List<Declaration> declarations = new ArrayList<>();

    /** Null for a column that the format fills. */
    private final List<@Nullable Source> sources = new ArrayList<>();

    private String lastTopic = "";
    private byte[] lastTopicBytes = {};

    Metadata(String list, List<Column> ofFormat) {
        Map<String, Column> known = new LinkedHashMap<>();
        for (Source source : Source.values()) {
            known.put(source.column.name(), source.column);
        }
        for (Column column : ofFormat) {
            known.put(column.name(), column);
        }
        for (String piece : list.replace(';', ',').split(",", -1)) {
            String name = piece.strip();
            Column column = known.get(name);
            if (column == null && !name.isEmpty()) {
                throw new OptionException("option " + DecodeOptions.METADATA + " takes "
                        + String.join(", ", known.keySet()) + ": '" + name + "' is none of these; the nearest is "
                        + OptionNames.nearest(name, known.keySet()));
            } else if (column != null && !names.contains(name)) {
                add(column);
            }
        }
    }

    List<String> names() {
        return names;
    }

    Declaration declaration(int index) {
        return declarations.get(index);
    }

    void write(int index, RawRecord record, Field field) {
        Source source = sources.get(index);
        if (source == null) {
            return;
        }
        switch (source) {
            case TOPIC -> text(topicBytes(record.topic()), field);
            case PARTITION -> count(record.partition(), field);
            case OFFSET -> count(record.offset(), field);
            case TIMESTAMP -> timestamp(record.timestamp(), field);
            case TIMESTAMP_TYPE -> text(timestampType(record), field);
            case HEADERS -> headers(record.headers(), field);
            case LEADER_EPOCH -> count(record.leaderEpoch(), field);
            case RAW_KEY -> text(record.key(), field);
            case RAW_VALUE -> text(record.value(), field);
        }
    }

    private void add(Column column) {
        Source found = null;
        for (Source source : Source.values()) {
            found = source.column.name().equals(column.name()) ? source : found;
        }
        names.add(column.name());
        declarations.add(Declaration.of(column.type(), null));
        sources.add(found);
    }

    private byte[] topicBytes(String topic) {
        if (!topic.equals(lastTopic)) {
            lastTopic = topic;
            lastTopicBytes = topic.getBytes(UTF_8);
        }
        return lastTopicBytes;
    }

    private static byte[] timestampType(RawRecord record) {
        return switch (record.timestampType()) {
            case NONE -> TIMESTAMP_TYPES[0];
            case CREATE_TIME -> TIMESTAMP_TYPES[1];
            case LOG_APPEND_TIME -> TIMESTAMP_TYPES[2];
        };
    }

    private static void count(long value, Field field) {
        if (value < 0) {
            field.nothing();
        } else {
            field.integer(value);
        }
    }

    private static void timestamp(long millis, Field field) {
        if (millis == RawRecord.UNKNOWN) {
            field.nothing();
        } else {
            field.instant(Math.floorDiv(millis, 1000), Math.floorMod(millis, 1000) * 1_000_000);
        }
    }

    private static void headers(List<Header> headers, Field field) {
        Map<String, byte @Nullable []> values = new LinkedHashMap<>();
        for (Header header : headers) {
            values.put(header.name(), header.value());
        }
        field.value(values);
    }

    /** Bytes that are not UTF-8 go as binary, which a STRING column holds as Base64. */
    private static void text(byte @Nullable [] bytes, Field field) {
        if (bytes == null) {
            field.nothing();
        } else if (!field.textIfValid(bytes, 0, bytes.length)) {
            field.bytes(bytes, 0, bytes.length);
        }
    }
}
