package dev.cdccodec.kafka;

import dev.cdccodec.api.RawRecord;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.common.TopicPartition;

/** One pass over some extents, which has the consumer to itself until it is done. */
final class Scan {
    private static final Duration POLL = Duration.ofMillis(100);

    /** A consumer waits for a lost broker for ever, so after this much silence it is asked a question that can fail. */
    private static final Duration SILENCE = Duration.ofSeconds(3);

    private final Consumer<byte[], byte[]> consumer;
    private final Map<TopicPartition, Extent> unread = new LinkedHashMap<>();
    private long heardNanos = System.nanoTime();

    Scan(Consumer<byte[], byte[]> consumer, List<Extent> extents) {
        this.consumer = consumer;
        consumer.assign(List.of());
        add(extents);
    }

    void add(List<Extent> extents) {
        List<Extent> filled =
                extents.stream().filter(extent -> extent.start() < extent.end()).toList();
        filled.forEach(extent -> unread.put(extent.partition(), extent));
        consumer.assign(unread.keySet());
        filled.forEach(extent -> consumer.seek(extent.partition(), extent.start()));
    }

    boolean isDone() {
        return unread.isEmpty();
    }

    /** Reads no more of a partition. */
    void drop(TopicPartition partition) {
        if (unread.remove(partition) != null) {
            consumer.pause(List.of(partition));
        }
    }

    /** As {@link #next}, for a scan that may have no partition yet, which a consumer refuses to poll. */
    List<RawRecord> nextOrWait() throws InterruptedException {
        if (!isDone()) {
            return next();
        }
        Thread.sleep(POLL.toMillis());
        return List.of();
    }

    /** The next records, each partition's in order; none if Kafka has been quiet for a moment. */
    List<RawRecord> next() {
        ConsumerRecords<byte[], byte[]> polled = consumer.poll(POLL);
        List<RawRecord> records = new ArrayList<>(polled.count());
        for (Extent extent : List.copyOf(unread.values())) {
            for (ConsumerRecord<byte[], byte[]> record : polled.records(extent.partition())) {
                if (extent.holds(record.offset())) {
                    records.add(KafkaRecords.toRaw(record));
                }
            }
            if (consumer.position(extent.partition()) >= extent.end()) {
                drop(extent.partition());
            }
        }
        if (!polled.isEmpty()) {
            heardNanos = System.nanoTime();
        } else if (System.nanoTime() - heardNanos > SILENCE.toNanos()) {
            consumer.endOffsets(unread.keySet());
            heardNanos = System.nanoTime();
        }
        return records;
    }
}
