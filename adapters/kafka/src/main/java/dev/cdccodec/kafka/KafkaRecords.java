package dev.cdccodec.kafka;

import dev.cdccodec.api.Header;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.RawRecord.TimestampType;
import java.util.ArrayList;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;

/** Kafka's records to and from the library's. Keys, values and header values are shared, not copied. */
public final class KafkaRecords {
    private KafkaRecords() {}

    /** What a decoder takes. */
    public static RawRecord toRaw(ConsumerRecord<byte[], byte[]> record) {
        TimestampType timestampType = switch (record.timestampType()) {
            case CREATE_TIME -> TimestampType.CREATE_TIME;
            case LOG_APPEND_TIME -> TimestampType.LOG_APPEND_TIME;
            case NO_TIMESTAMP_TYPE -> TimestampType.NONE;
        };
        return RawRecord.builder(record.topic())
                .key(record.key())
                .value(record.value())
                .partition(record.partition())
                .offset(record.offset())
                .timestamp(record.timestamp(), timestampType)
                .leaderEpoch(record.leaderEpoch().orElse(RawRecord.UNKNOWN))
                .headers(headers(record))
                .build();
    }

    /** What a producer takes. It chooses the partition and the timestamp where they are unknown. */
    public static ProducerRecord<byte[], byte[]> toProducerRecord(RawRecord record) {
        ProducerRecord<byte[], byte[]> sent = new ProducerRecord<>(
                record.topic(),
                record.partition() < 0 ? null : record.partition(),
                record.timestamp() < 0 ? null : record.timestamp(),
                record.key(),
                record.value());
        for (Header header : record.headers()) {
            sent.headers().add(header.name(), header.value());
        }
        return sent;
    }

    private static List<Header> headers(ConsumerRecord<?, ?> record) {
        var given = record.headers().toArray();
        if (given.length == 0) {
            return List.of();
        }
        List<Header> headers = new ArrayList<>(given.length);
        for (var header : given) {
            headers.add(new Header(header.key(), header.value()));
        }
        return headers;
    }
}
