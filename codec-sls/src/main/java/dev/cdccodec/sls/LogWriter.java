package dev.cdccodec.sls;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.Row;
import dev.cdccodec.inference.Declaration;
import dev.cdccodec.inference.Field;
import dev.cdccodec.sls.LogGroup.Log;
import dev.cdccodec.sls.LogGroup.Span;
import dev.cdccodec.spi.Rows;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes logs as rows of one table, and remembers the field of each key that it has met. */
final class LogWriter {
    private static final Column SOURCE = new Column("__source__", DataType.STRING);
    private static final Column TOPIC = new Column("__topic__", DataType.STRING);
    private static final Column TIME = new Column("__timestamp__", DataType.BIGINT);
    private static final Column TAGS = new Column("__tag__", DataType.map(DataType.STRING, DataType.STRING));

    static final List<Column> METADATA = List.of(SOURCE, TOPIC, TIME, TAGS);

    private static final Declaration TEXT = Declaration.of(DataType.STRING, null);
    private static final String NOT_UTF8 = "expected UTF-8 text, found other bytes";

    /** Roughly the memory that a remembered key takes beside its bytes. */
    private static final int KEY_WEIGHT = 160;

    /** A key, and the one that last followed it, which saves looking that up. */
    private static final class Key {
        final byte[] name;
        Field field;
        Key next = this;

        Key(byte[] name, Field field) {
            this.name = name;
            this.field = field;
        }
    }

    /** Whether rows get the Kafka key's columns, whose clashes with a log's are found only in a row started empty. */
    private final boolean mergesKafkaKeys;

    private Rows rows;

    // Each is null unless metadata.list asks for it.
    private @Nullable Field source;
    private @Nullable Field topic;
    private @Nullable Field time;
    private @Nullable Field tags;

    /** By the key's bytes read as Latin-1, which is quick and keeps invalid UTF-8 apart from valid. */
    private final Map<String, Key> keys = new HashMap<>();

    private @Nullable Key first;

    LogWriter(Rows rows, boolean mergesKafkaKeys) {
        this.mergesKafkaKeys = mergesKafkaKeys;
        this.rows = rows;
        source = metadata(rows, SOURCE);
        topic = metadata(rows, TOPIC);
        time = metadata(rows, TIME);
        tags = metadata(rows, TAGS);
    }

    Rows rows() {
        return rows;
    }

    /**
     * Takes over the fields of a later writer whose rows equal these, and returns roughly the memory that this adds.
     */
    long absorb(LogWriter later) {
        rows = later.rows;
        source = later.source;
        topic = later.topic;
        time = later.time;
        tags = later.tags;
        long weight = 0;
        for (Map.Entry<String, Key> entry : later.keys.entrySet()) {
            Key key = entry.getValue();
            Key known = keys.get(entry.getKey());
            if (known == null) {
                keys.put(entry.getKey(), new Key(key.name, key.field));
                weight += KEY_WEIGHT + 2L * key.name.length;
            } else {
                known.field = key.field;
            }
        }
        return weight;
    }

    /**
     * Reports the logs from {@code from} to just before {@code to} as inserts.
     *
     * @param newKeys what to do on meeting a key for the first time
     * @return false if it gave up
     */
    boolean write(LogGroup group, int from, int to, NewKeys newKeys) {
        // A map costs more than the rest of a row, so the logs start from a row that has it already.
        Row common = null;
        if (tags != null && !mergesKafkaKeys && to - from > 1) {
            startRow(group);
            common = rows.end();
        }
        for (int i = from; i < to; i++) {
            if (common == null) {
                startRow(group);
            } else {
                rows.start(common);
            }
            if (!writeContents(group, i, newKeys)) {
                return false;
            }
            Log log = group.logs.get(i);
            if (time != null && log.seconds() != LogGroup.NO_TIME) {
                time.integer(log.seconds());
            }
            rows.insert(rows.end(), log.millis());
        }
        return true;
    }

    /** The fast path may not ask for fields. */
    enum NewKeys {
        ADD,
        GIVE_UP
    }

    private boolean writeContents(LogGroup group, int index, NewKeys newKeys) {
        Log log = group.logs.get(index);
        Pairs contents = group.contents;
        Key previous = null;
        for (int pair = log.first(); pair < log.end(); pair++) {
            Key key = previous == null ? first : previous.next;
            if (key == null || !contents.hasKey(pair, group.bytes, key.name)) {
                key = find(group, index, pair, newKeys);
                if (key == null) {
                    return false;
                } else if (previous == null) {
                    first = key;
                } else {
                    previous.next = key;
                }
            }
            try {
                writeText(group.bytes, contents.valueFrom(pair), contents.valueTo(pair), key.field);
            } catch (DecodeException fault) {
                throw new DecodeException(path(group, index, pair) + ".Value", fault.reason());
            }
            previous = key;
        }
        return true;
    }

    private @Nullable Key find(LogGroup group, int log, int pair, NewKeys newKeys) {
        int from = group.contents.keyFrom(pair);
        int to = group.contents.keyTo(pair);
        String raw = new String(group.bytes, from, to - from, ISO_8859_1);
        Key key = keys.get(raw);
        if (key == null && newKeys == NewKeys.ADD) {
            String name = group.contents.key(pair, group.bytes);
            if (name == null) {
                throw new DecodeException(path(group, log, pair) + ".Key", NOT_UTF8);
            }
            key = new Key(Arrays.copyOfRange(group.bytes, from, to), rows.field(name, TEXT));
            keys.put(raw, key);
        }
        return key;
    }

    /** Starts a row with the group's metadata. */
    private void startRow(LogGroup group) {
        rows.start();
        writeSpan(group, group.source, source, "$.Source");
        writeSpan(group, group.topic, topic, "$.Topic");
        if (tags != null) {
            tags.value(tagsOf(group));
        }
    }

    private static void writeSpan(LogGroup group, Span span, @Nullable Field field, String path) {
        if (field != null && span.from() >= 0 && !field.textIfValid(group.bytes, span.from(), span.to())) {
            throw new DecodeException(path, NOT_UTF8);
        }
    }

    private static void writeText(byte[] bytes, int from, int to, Field field) {
        if (!field.textIfValid(bytes, from, to)) {
            throw new DecodeException(NOT_UTF8);
        }
    }

    private static Map<String, String> tagsOf(LogGroup group) {
        Map<String, String> tags = new LinkedHashMap<>();
        for (int pair = 0; pair < group.tags.size(); pair++) {
            String key = group.tags.key(pair, group.bytes);
            String value = group.tags.value(pair, group.bytes);
            if (key == null || value == null) {
                throw new DecodeException("$.LogTags[" + pair + "]", NOT_UTF8);
            }
            tags.put(key, value);
        }
        return tags;
    }

    private static String path(LogGroup group, int log, int pair) {
        return LogGroup.path(log) + ".Contents[" + (pair - group.logs.get(log).first()) + "]";
    }

    private static @Nullable Field metadata(Rows rows, Column column) {
        Field field = rows.metadata(column.name());
        return field.type().kind() == DataType.Kind.NULL ? null : field;
    }
}
