package dev.cdccodec.api;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A Kafka record as bytes: what a decoder takes and an encoder gives. It shares its arrays with whoever made it. A
 * decoder neither changes nor keeps them; an encoder's are the receiver's to keep. An encoder gives the same header
 * arrays in many records, so those must not be changed.
 */
public final class RawRecord {
    /** A partition, offset, timestamp or leader epoch that is not known, or that the producer is to choose. */
    public static final int UNKNOWN = -1;

    /** Who set a record's timestamp. */
    public enum TimestampType {
        NONE,
        CREATE_TIME,
        LOG_APPEND_TIME
    }

    private final String topic;
    private final byte @Nullable [] key;
    private final byte @Nullable [] value;
    private final int partition;
    private final long offset;
    private final long timestamp;
    private final TimestampType timestampType;
    private final int leaderEpoch;
    private final List<Header> headers;

    private RawRecord(Builder builder) {
        topic = builder.topic;
        key = builder.key;
        value = builder.value;
        partition = builder.partition;
        offset = builder.offset;
        timestamp = builder.timestamp;
        timestampType = builder.timestampType;
        leaderEpoch = builder.leaderEpoch;
        headers = builder.headers;
    }

    /** A record with no position, timestamp or headers. */
    public static RawRecord of(String topic, byte @Nullable [] key, byte @Nullable [] value) {
        return builder(topic).key(key).value(value).build();
    }

    /** Starts a record of this topic, with everything else absent. */
    public static Builder builder(String topic) {
        return new Builder(topic);
    }

    /** The topic. */
    public String topic() {
        return topic;
    }

    /** The key itself, not a copy. */
    public byte @Nullable [] key() {
        return key;
    }

    /** The value itself, not a copy; null in a tombstone. */
    public byte @Nullable [] value() {
        return value;
    }

    /** The partition, or {@link #UNKNOWN}. */
    public int partition() {
        return partition;
    }

    /** The offset, or {@link #UNKNOWN}. */
    public long offset() {
        return offset;
    }

    /** Milliseconds since 1970 UTC, or {@link #UNKNOWN}. */
    public long timestamp() {
        return timestamp;
    }

    /** Who set the timestamp. */
    public TimestampType timestampType() {
        return timestampType;
    }

    /** The partition leader's epoch, or {@link #UNKNOWN}. */
    public int leaderEpoch() {
        return leaderEpoch;
    }

    /** The headers, in order. */
    public List<Header> headers() {
        return headers;
    }

    /** The topic, partition and offset. */
    public Position position() {
        return new Position(topic, partition, offset);
    }

    /** The position alone, so that logging a record shows no contents. */
    @Override
    public String toString() {
        return position().toString();
    }

    /** Collects a record's parts. Not thread-safe. */
    public static final class Builder {
        private final String topic;
        private byte @Nullable [] key;
        private byte @Nullable [] value;
        private int partition = UNKNOWN;
        private long offset = UNKNOWN;
        private long timestamp = UNKNOWN;
        private TimestampType timestampType = TimestampType.NONE;
        private int leaderEpoch = UNKNOWN;
        private List<Header> headers = List.of();

        private Builder(String topic) {
            this.topic = Objects.requireNonNull(topic, "topic");
        }

        /** Sets the key, without copying it. */
        public Builder key(byte @Nullable [] key) {
            this.key = key;
            return this;
        }

        /** Sets the value, without copying it. */
        public Builder value(byte @Nullable [] value) {
            this.value = value;
            return this;
        }

        /** Sets the partition. */
        public Builder partition(int partition) {
            this.partition = partition;
            return this;
        }

        /** Sets the offset. */
        public Builder offset(long offset) {
            this.offset = offset;
            return this;
        }

        /** Sets the timestamp, in milliseconds since 1970 UTC. */
        public Builder timestamp(long millis, TimestampType type) {
            this.timestamp = millis;
            this.timestampType = Objects.requireNonNull(type, "type");
            return this;
        }

        /** Sets the partition leader's epoch. */
        public Builder leaderEpoch(int leaderEpoch) {
            this.leaderEpoch = leaderEpoch;
            return this;
        }

        /** Sets the headers. */
        public Builder headers(List<Header> headers) {
            this.headers = List.copyOf(headers);
            return this;
        }

        /** The record. */
        public RawRecord build() {
            return new RawRecord(this);
        }
    }
}
