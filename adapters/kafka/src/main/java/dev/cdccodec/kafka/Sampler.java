package dev.cdccodec.kafka;

import dev.cdccodec.api.RawRecord;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.common.TopicPartition;

/** Takes some records of each partition from its starting offset, and as many of its newest. */
final class Sampler {
    /** By how much the search for the newest records widens when transactions or compaction have left gaps. */
    private static final int GROWTH = 8;

    private final Consumer<byte[], byte[]> consumer;
    private final int count;
    private final Map<TopicPartition, TreeMap<Long, RawRecord>> taken = new LinkedHashMap<>();

    Sampler(Consumer<byte[], byte[]> consumer, int count) {
        this.consumer = consumer;
        this.count = count;
    }

    /** The sample, by partition and offset, so that columns come in the same order every time. */
    List<RawRecord> take(List<Extent> whole, List<Extent> fromStart) {
        whole.forEach(extent -> taken.put(extent.partition(), new TreeMap<>()));
        takeFirst(fromStart);
        List<Extent> wanting = whole;
        for (long window = count; !wanting.isEmpty(); window *= GROWTH) {
            wanting = takeLast(wanting, window);
        }
        return taken.values().stream()
                .flatMap(records -> records.values().stream())
                .toList();
    }

    private void takeFirst(List<Extent> extents) {
        Scan scan = new Scan(consumer, extents);
        while (!scan.isDone()) {
            for (RawRecord record : scan.next()) {
                if (takenBeside(record).size() < count) {
                    takenBeside(record).put(record.offset(), record);
                }
                if (takenBeside(record).size() == count) {
                    scan.drop(partition(record));
                }
            }
        }
    }

    /**
     * Looks at the last {@code window} offsets, and returns the extents in which there is need to look further back.
     */
    private List<Extent> takeLast(List<Extent> extents, long window) {
        Map<TopicPartition, Deque<RawRecord>> newest = new LinkedHashMap<>();
        Scan scan = new Scan(
                consumer,
                extents.stream()
                        .map(all -> all.from(Math.max(all.start(), all.end() - window)))
                        .toList());
        while (!scan.isDone()) {
            for (RawRecord record : scan.next()) {
                Deque<RawRecord> last = newest.computeIfAbsent(partition(record), unused -> new ArrayDeque<>());
                last.addLast(record);
                if (last.size() > count) {
                    last.removeFirst();
                }
            }
        }
        List<Extent> wanting = new ArrayList<>();
        for (Extent all : extents) {
            Deque<RawRecord> last = newest.getOrDefault(all.partition(), new ArrayDeque<>());
            last.forEach(record -> takenBeside(record).put(record.offset(), record));
            if (last.size() < count && all.end() - window > all.start()) {
                wanting.add(all);
            }
        }
        return wanting;
    }

    private Map<Long, RawRecord> takenBeside(RawRecord record) {
        return Objects.requireNonNull(taken.get(partition(record)));
    }

    private static TopicPartition partition(RawRecord record) {
        return new TopicPartition(record.topic(), record.partition());
    }
}
