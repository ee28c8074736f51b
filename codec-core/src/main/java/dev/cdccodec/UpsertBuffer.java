package dev.cdccodec;

import dev.cdccodec.api.RawRecord;
import java.nio.ByteBuffer;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Keeps the last record of each key in each topic, so that an upsert sink sends one record where a row changed many
 * times. The sink decides when to drain it, and must do so before each checkpoint. Not thread-safe.
 */
public final class UpsertBuffer {
    private final Map<Key, RawRecord> latest = new LinkedHashMap<>();

    /** An empty buffer. */
    public UpsertBuffer() {}

    /**
     * Keeps a record, which may be a tombstone, in place of any with its topic and key. Its arrays are not copied.
     *
     * @throws IllegalArgumentException if the record has no key
     */
    public void add(RawRecord record) {
        byte[] bytes = record.key();
        if (bytes == null) {
            throw new IllegalArgumentException("a record of topic " + record.topic() + " has no key to upsert by");
        }
        Key key = new Key(record.topic(), ByteBuffer.wrap(bytes));
        latest.remove(key);
        latest.put(key, record);
    }

    /** The number of records kept. */
    public int size() {
        return latest.size();
    }

    /** Hands over and forgets the records, oldest first. If the consumer throws, that one and the rest stay. */
    public void drain(Consumer<? super RawRecord> records) {
        for (Iterator<RawRecord> kept = latest.values().iterator(); kept.hasNext(); kept.remove()) {
            records.accept(kept.next());
        }
    }

    /** Comparable, so that keys with one hash code cost a tree's depth and not a list's length. */
    private record Key(String topic, ByteBuffer bytes) implements Comparable<Key> {
        @Override
        public int compareTo(Key other) {
            int order = topic.compareTo(other.topic);
            return order != 0 ? order : bytes.compareTo(other.bytes);
        }
    }
}
