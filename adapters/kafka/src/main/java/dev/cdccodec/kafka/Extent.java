package dev.cdccodec.kafka;

import java.util.List;
import org.apache.kafka.common.TopicPartition;

/** A partition's offsets from {@code start} up to, but without, {@code end}. Not every offset holds a record. */
record Extent(TopicPartition partition, long start, long end) {
    static List<TopicPartition> partitions(List<Extent> extents) {
        return extents.stream().map(Extent::partition).toList();
    }

    Extent from(long offset) {
        return new Extent(partition, offset, end);
    }

    Extent upTo(long offset) {
        return new Extent(partition, start, offset);
    }

    boolean holds(long offset) {
        return offset >= start && offset < end;
    }

    String place() {
        return "topic " + partition.topic() + ", partition " + partition.partition();
    }
}
