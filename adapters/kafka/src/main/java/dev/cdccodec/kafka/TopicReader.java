package dev.cdccodec.kafka;

import static dev.cdccodec.KafkaOptions.STARTUP_MODE;

import dev.cdccodec.KafkaOptions;
import dev.cdccodec.KafkaOptions.StartupMode;
import dev.cdccodec.api.OptionException;
import dev.cdccodec.api.Options;
import dev.cdccodec.api.RawRecord;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;

/**
 * Reads live topics and leaves no trace: it joins no group, commits no offset and creates no topic. It serves one
 * thread. Every method throws {@link BrokerException} if Kafka fails or keeps silent, and lets out whatever the
 * caller's consumer throws.
 */
public final class TopicReader implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(8);

    private final Subscription subscription;
    private final Cluster cluster;
    private final KafkaConsumer<byte[], byte[]> consumer;
    private final List<Extent> whole;
    private final List<Extent> fromStart;

    private TopicReader(Subscription subscription) {
        this.subscription = subscription;
        cluster = subscription.cluster();
        Properties properties = Cluster.withOneTimeout(subscription.consumerProperties());
        if (subscription.options().get(STARTUP_MODE) != StartupMode.GROUP_OFFSETS) {
            properties.remove("group.id"); // Naming a group takes a permission of its own.
        }
        // A fetch that waits at one partition's end holds up the next request to that broker.
        properties.putIfAbsent("fetch.max.wait.ms", "50");
        consumer = cluster.call(() -> new KafkaConsumer<>(properties));
        try {
            whole = cluster.call(() -> extents(subscription.partitions(consumer)));
            fromStart = cluster.call(() -> StartingOffsets.apply(subscription, consumer, whole));
        } catch (BrokerException failure) {
            consumer.close();
            throw failure;
        }
    }

    /** Connects, and fixes where each partition starts and where it ends for now. */
    public static TopicReader open(Subscription subscription) {
        return new TopicReader(subscription);
    }

    /**
     * Opens topics for a person who wants to see what they hold. Options that speak of no group and no start mean the
     * earliest offset, a pattern must match something, the check for a duplicated group is made, and by default a
     * broker has only eight seconds to answer.
     *
     * @throws OptionException if the options are incomplete or contradict each other
     */
    public static TopicReader browse(Options given) {
        TopicReader reader = watch(given);
        if (reader.whole.isEmpty()) {
            reader.close();
            throw reader.nothingMatches();
        }
        return reader;
    }

    /** As {@link #browse}, for topics that are to be {@linkplain #follow followed}: a pattern need match nothing yet. */
    public static TopicReader watch(Options given) {
        Map<String, String> impatient = new HashMap<>(given.asMap());
        impatient.putIfAbsent("properties.request.timeout.ms", Long.toString(PATIENCE.toMillis()));
        Options options = Options.of(impatient);
        Subscription subscription = Subscription.of(options);
        subscription.checkGroupIsFree();
        boolean saysWhere = options.isSet(STARTUP_MODE)
                || options.isSet(KafkaOptions.GROUP_ID)
                || subscription.cluster().properties().containsKey(Subscription.OFFSET_RESET);
        return open(
                saysWhere ? subscription : Subscription.of(options.with(STARTUP_MODE, StartupMode.EARLIEST_OFFSET)));
    }

    /** Where the startup mode puts each partition. */
    public Map<TopicPartition, Long> startingOffsets() {
        Map<TopicPartition, Long> offsets = new HashMap<>();
        fromStart.forEach(extent -> offsets.put(extent.partition(), extent.start()));
        return offsets;
    }

    /** Gives each partition's newest {@code count} records and as many from its start, each once, in order. */
    public void sample(int count, Consumer<? super RawRecord> records) {
        if (count > 0) {
            cluster.call(() -> new Sampler(consumer, count).take(whole, fromStart))
                    .forEach(records);
        }
    }

    /** Gives the records from the start up to what was the end on opening, in batches that may be empty. */
    public void readToEnd(Consumer<? super List<RawRecord>> batches) {
        Scan scan = cluster.call(() -> new Scan(consumer, fromStart));
        while (!scan.isDone()) {
            batches.accept(cluster.call(scan::next));
        }
    }

    /**
     * Gives the records from the start on, until the consumer throws. While nothing arrives, it gets an empty batch
     * about ten times a second. New partitions and topics are found at the discovery interval, and read whole. So
     * a pattern that matches nothing yet is waited for, unless discovery is off.
     */
    public void follow(Consumer<? super List<RawRecord>> batches) {
        Duration interval = subscription.options().get(KafkaOptions.DISCOVERY_INTERVAL);
        boolean discovers = interval.compareTo(Duration.ZERO) > 0;
        if (whole.isEmpty() && !discovers) {
            throw nothingMatches();
        }
        Set<TopicPartition> known = new HashSet<>(Extent.partitions(whole));
        Scan scan = cluster.call(() -> new Scan(consumer, endless(fromStart)));
        long lookedNanos = System.nanoTime();
        while (true) {
            batches.accept(cluster.call(scan::nextOrWait));
            if (discovers && Duration.ofNanos(System.nanoTime() - lookedNanos).compareTo(interval) > 0) {
                scan.add(endless(cluster.call(() -> extents(subscription.partitions(consumer).stream()
                        .filter(known::add)
                        .toList()))));
                lookedNanos = System.nanoTime();
            }
        }
    }

    @Override
    public void close() {
        consumer.close();
    }

    private BrokerException nothingMatches() {
        Options options = subscription.options();
        return new BrokerException("Kafka at " + options.get(KafkaOptions.BOOTSTRAP_SERVERS)
                + " has no topic whose whole name matches " + options.get(KafkaOptions.TOPIC_PATTERN));
    }

    private List<Extent> extents(List<TopicPartition> partitions) {
        Map<TopicPartition, Long> starts = consumer.beginningOffsets(partitions);
        Map<TopicPartition, Long> ends = consumer.endOffsets(partitions);
        return partitions.stream()
                .map(partition -> new Extent(
                        partition,
                        Objects.requireNonNull(starts.get(partition)),
                        Objects.requireNonNull(ends.get(partition))))
                .toList();
    }

    private static List<Extent> endless(List<Extent> extents) {
        return extents.stream().map(extent -> extent.upTo(Long.MAX_VALUE)).toList();
    }
}
