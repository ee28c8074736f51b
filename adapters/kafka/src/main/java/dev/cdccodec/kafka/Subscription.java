package dev.cdccodec.kafka;

import static dev.cdccodec.KafkaOptions.GROUP_ID;
import static dev.cdccodec.KafkaOptions.STARTUP_MODE;
import static dev.cdccodec.KafkaOptions.STARTUP_OFFSETS;
import static dev.cdccodec.KafkaOptions.STARTUP_TIMESTAMP;
import static dev.cdccodec.KafkaOptions.TOPIC;
import static dev.cdccodec.KafkaOptions.TOPIC_PATTERN;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cdccodec.KafkaOptions;
import dev.cdccodec.KafkaOptions.StartupMode;
import dev.cdccodec.api.Option;
import dev.cdccodec.api.OptionException;
import dev.cdccodec.api.Options;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import java.util.regex.Pattern;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.common.PartitionInfo;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.GroupIdNotFoundException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;

/** What a source reads, from where, and as which group. Immutable. */
public final class Subscription {
    static final String OFFSET_RESET = "auto.offset.reset";

    private static final Set<String> KAFKAS_OWN_TOPICS =
            Set.of("__consumer_offsets", "__transaction_state", "__share_group_state");

    private final Options options;
    private final Cluster cluster;

    private Subscription(Options options) {
        this.options = options;
        this.cluster = Cluster.of(options);
        if (options.isSet(TOPIC) == options.isSet(TOPIC_PATTERN)) {
            throw new OptionException("give exactly one of the options " + TOPIC + " and " + TOPIC_PATTERN);
        }
        requireTogether(StartupMode.TIMESTAMP, STARTUP_TIMESTAMP);
        requireTogether(StartupMode.SPECIFIC_OFFSETS, STARTUP_OFFSETS);
        if (options.get(STARTUP_MODE) == StartupMode.SPECIFIC_OFFSETS && topics().size() != 1) {
            throw new OptionException("option " + STARTUP_OFFSETS + " needs exactly one name in " + TOPIC);
        }
    }

    /**
     * Reads a source's options, without connecting.
     *
     * @throws OptionException if they are incomplete or contradict each other
     */
    public static Subscription of(Options options) {
        return new Subscription(options);
    }

    /** The topics that were named; empty if there is a pattern instead. */
    public List<String> topics() {
        return options.find(TOPIC).orElse(List.of());
    }

    /** What topics' whole names must match, unless they were named. */
    public Optional<Pattern> pattern() {
        return options.find(TOPIC_PATTERN);
    }

    /** The group that was given, or one that depends on the topics alone. */
    public String groupId() {
        String subscribed = pattern().map(Pattern::pattern).orElse(String.join(";", new TreeSet<>(topics())));
        return options.find(GROUP_ID).orElse("cdc-codec-" + UUID.nameUUIDFromBytes(subscribed.getBytes(UTF_8)));
    }

    /**
     * New properties for a consumer of bytes that never commits by itself. Unless the user says otherwise, it reads no
     * aborted transaction, creates no topic, and fails rather than skip records that retention has removed.
     */
    public Properties consumerProperties() {
        Properties properties = cluster.properties();
        properties.setProperty("group.id", groupId());
        properties.setProperty("enable.auto.commit", "false");
        properties.setProperty("key.deserializer", ByteArrayDeserializer.class.getName());
        properties.setProperty("value.deserializer", ByteArrayDeserializer.class.getName());
        properties.putIfAbsent("isolation.level", "read_committed");
        properties.putIfAbsent("allow.auto.create.topics", "false");
        properties.putIfAbsent(OFFSET_RESET, "none");
        return properties;
    }

    /**
     * Under {@code scan.check.duplicated.group.id}, refuses a group that is in use. A Flink job never joins its group,
     * so committed offsets count as use too.
     *
     * @throws BrokerException if it is in use, or Kafka cannot say
     */
    public void checkGroupIsFree() {
        if (options.get(KafkaOptions.CHECK_DUPLICATED_GROUP) && cluster.ask(this::groupIsInUse)) {
            throw new BrokerException("consumer group " + groupId() + " is already in use; give another " + GROUP_ID
                    + ", or turn off " + KafkaOptions.CHECK_DUPLICATED_GROUP);
        }
    }

    Options options() {
        return options;
    }

    Cluster cluster() {
        return cluster;
    }

    /** The partitions that there are now, in order. */
    List<TopicPartition> partitions(Consumer<?, ?> consumer) {
        List<PartitionInfo> found = new ArrayList<>();
        for (String topic : topics()) {
            List<PartitionInfo> ofTopic = consumer.partitionsFor(topic);
            if (ofTopic.isEmpty()) {
                throw new BrokerException(
                        "Kafka at " + options.get(KafkaOptions.BOOTSTRAP_SERVERS) + " has no topic " + topic);
            }
            found.addAll(ofTopic);
        }
        pattern()
                .ifPresent(pattern -> consumer.listTopics().forEach((topic, ofTopic) -> {
                    if (pattern.matcher(topic).matches() && !KAFKAS_OWN_TOPICS.contains(topic)) {
                        found.addAll(ofTopic);
                    }
                }));
        return found.stream()
                .map(info -> new TopicPartition(info.topic(), info.partition()))
                .sorted(Comparator.comparing(TopicPartition::topic).thenComparingInt(TopicPartition::partition))
                .toList();
    }

    private boolean groupIsInUse(Admin admin) throws ExecutionException, InterruptedException {
        String group = groupId();
        if (!admin.listConsumerGroupOffsets(group)
                .partitionsToOffsetAndMetadata()
                .get()
                .isEmpty()) {
            return true;
        }
        try {
            return admin.describeConsumerGroups(List.of(group)).all().get().values().stream()
                    .anyMatch(description -> !description.members().isEmpty());
        } catch (ExecutionException failure) {
            if (failure.getCause() instanceof GroupIdNotFoundException) {
                return false;
            }
            throw failure;
        }
    }

    private void requireTogether(StartupMode mode, Option<?> detail) {
        if (options.get(STARTUP_MODE) == mode && options.find(detail).isEmpty()) {
            throw new OptionException(STARTUP_MODE + " " + mode + " needs the option " + detail);
        } else if (options.isSet(detail) && !options.isSet(STARTUP_MODE)) {
            throw new OptionException("option " + detail + " needs " + STARTUP_MODE + " to be " + mode);
        }
    }
}
