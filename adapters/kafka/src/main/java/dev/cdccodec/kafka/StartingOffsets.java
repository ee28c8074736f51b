package dev.cdccodec.kafka;

import static dev.cdccodec.KafkaOptions.STARTUP_MODE;
import static dev.cdccodec.KafkaOptions.STARTUP_OFFSETS;
import static dev.cdccodec.KafkaOptions.STARTUP_TIMESTAMP;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.consumer.OffsetAndTimestamp;
import org.apache.kafka.common.TopicPartition;

/** Works out where a startup mode puts each partition. */
final class StartingOffsets {
    private final Subscription subscription;
    private final Consumer<?, ?> consumer;
    private final List<Extent> extents;

    private StartingOffsets(Subscription subscription, Consumer<?, ?> consumer, List<Extent> extents) {
        this.subscription = subscription;
        this.consumer = consumer;
        this.extents = extents;
    }

    /** For each of these whole partitions, the part from its starting offset on. */
    static List<Extent> apply(Subscription subscription, Consumer<?, ?> consumer, List<Extent> extents) {
        StartingOffsets offsets = new StartingOffsets(subscription, consumer, extents);
        return switch (subscription.options().get(STARTUP_MODE)) {
            case EARLIEST_OFFSET -> extents;
            case LATEST_OFFSET ->
                extents.stream().map(all -> all.from(all.end())).toList();
            case TIMESTAMP -> offsets.atTimestamp();
            case SPECIFIC_OFFSETS -> offsets.specific();
            case GROUP_OFFSETS -> offsets.committed();
        };
    }

    private List<Extent> atTimestamp() {
        Map<TopicPartition, Long> times = new HashMap<>();
        extents.forEach(all -> times.put(all.partition(), subscription.options().get(STARTUP_TIMESTAMP)));
        Map<TopicPartition, OffsetAndTimestamp> found = consumer.offsetsForTimes(times);
        return extents.stream()
                .map(all -> {
                    OffsetAndTimestamp first = found.get(all.partition());
                    return all.from(first == null ? all.end() : Math.min(first.offset(), all.end()));
                })
                .toList();
    }

    private List<Extent> specific() {
        Map<Integer, Long> given = subscription.options().get(STARTUP_OFFSETS);
        for (int partition : given.keySet()) {
            if (partition >= extents.size()) {
                throw new BrokerException("option " + STARTUP_OFFSETS + " names partition " + partition + ", but topic "
                        + subscription.topics().get(0) + " has only partitions 0 to " + (extents.size() - 1));
            }
        }
        return extents.stream()
                .map(all -> at(
                        all, given.getOrDefault(all.partition().partition(), all.start()), "option " + STARTUP_OFFSETS))
                .toList();
    }

    private List<Extent> committed() {
        Map<TopicPartition, OffsetAndMetadata> found = consumer.committed(Set.copyOf(Extent.partitions(extents)));
        String group = "consumer group " + subscription.groupId();
        return extents.stream()
                .map(all -> {
                    OffsetAndMetadata committed = found.get(all.partition());
                    return committed == null
                            ? reset(all, group + " has no offset for " + all.place())
                            : at(all, committed.offset(), group);
                })
                .toList();
    }

    private Extent at(Extent all, long offset, String whose) {
        if (offset >= all.start() && offset <= all.end()) {
            return all.from(offset);
        }
        return reset(
                all,
                whose + " has offset " + offset + " for " + all.place() + ", which runs from " + all.start() + " to "
                        + all.end());
    }

    private Extent reset(Extent all, String why) {
        String policy = subscription.consumerProperties().getProperty(Subscription.OFFSET_RESET, "");
        return switch (policy.strip().toLowerCase(Locale.ROOT)) {
            case "earliest" -> all;
            case "latest" -> all.from(all.end());
            default ->
                throw new BrokerException(why + "; set properties." + Subscription.OFFSET_RESET
                        + " to earliest or latest, or choose another " + STARTUP_MODE);
        };
    }
}
