package dev.cdccodec;

import dev.cdccodec.api.Option;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The options that say how to reach Kafka. Adapters read them. Decoders and encoders check and then ignore them, so
 * that a job's whole source or sink block can be passed as it is.
 */
public final class KafkaOptions {
    /** Where a source starts when it has no state to restore. */
    public enum StartupMode {
        GROUP_OFFSETS,
        EARLIEST_OFFSET,
        LATEST_OFFSET,
        TIMESTAMP,
        SPECIFIC_OFFSETS;

        @Override
        public String toString() {
            return spelling(this);
        }
    }

    /** What a sink promises across failures. */
    public enum DeliveryGuarantee {
        AT_LEAST_ONCE,
        EXACTLY_ONCE,
        NONE;

        @Override
        public String toString() {
            return spelling(this);
        }
    }

    private static final String DURATION = "a duration, such as 500 ms, 30 s or 5 min";

    public static final Option<String> TYPE = Option.text(
            "type", "`kafka`. For a sink, also `upsert-kafka`: the upsert form, partitioned by `hash-by-key`.");
    public static final Option<String> NAME = Option.text("name", "A label.");
    public static final Option<String> BOOTSTRAP_SERVERS = Option.text(
            "properties.bootstrap.servers", "The brokers, as `host:port` separated by commas. Adapters require it.");
    public static final Option<String> GROUP_ID = Option.text(
            "properties.group.id", "The consumer group. Unset, a stable ID is derived from the subscription.");
    public static final Option<String> PROPERTIES = Option.text(
            "properties.*", "Passed to the Kafka client without the prefix. Secrets never reach a log or an error.");

    public static final Option<List<String>> TOPIC = Option.of(
            "topic",
            "topic names separated by ;",
            KafkaOptionSyntax::topics,
            null,
            "The topics to read. Give either this or `topic-pattern`.");
    public static final Option<Pattern> TOPIC_PATTERN = Option.of(
            "topic-pattern",
            "a Java pattern",
            KafkaOptionSyntax::pattern,
            null,
            "Reads every topic whose whole name matches.");
    public static final Option<StartupMode> STARTUP_MODE = Option.choice(
            "scan.startup.mode",
            StartupMode.GROUP_OFFSETS,
            "Where to start; restored state beats it. A group without offsets needs `properties.auto.offset.reset`."
                    + " The command, which has no group of its own, starts at the earliest offset unless this,"
                    + " `properties.group.id` or that reset is set.");
    public static final Option<Long> STARTUP_TIMESTAMP = Option.of(
            "scan.startup.timestamp-millis",
            "milliseconds since 1970 UTC",
            KafkaOptionSyntax::natural,
            null,
            "For the `timestamp` mode: each partition starts at its first record from this time on.");
    public static final Option<Map<Integer, Long>> STARTUP_OFFSETS = Option.of(
            "scan.startup.specific-offsets",
            "a list such as partition:0,offset:42;partition:1,offset:300",
            KafkaOptionSyntax::offsets,
            null,
            "For the `specific-offsets` mode, with one `topic`. Partitions not listed start at their earliest offset.");
    public static final Option<Duration> DISCOVERY_INTERVAL = Option.of(
            "scan.topic-partition-discovery.interval",
            DURATION,
            KafkaOptionSyntax::duration,
            "5 min",
            "How often to look for new partitions and topics, which are read from their start. Zero or less never looks.");
    public static final Option<Boolean> CHECK_DUPLICATED_GROUP = Option.flag(
            "scan.check.duplicated.group.id",
            false,
            "Fails a fresh start if the group already has members or committed offsets.");
    public static final Option<Boolean> DISTRIBUTED_TABLES = Option.flag(
            "scan.distributed-tables",
            false,
            "In Flink CDC, true shares the partitions among all subtasks, and false gives them to one. Unset, the"
                    + " format's own `distributed-tables` decides.");
    public static final Option<String> DIRTY_DATA_COLLECTOR = Option.of(
            "pipeline.dirty-data.collector",
            "logger",
            KafkaOptionSyntax::collector,
            null,
            "In Flink CDC, logs each skipped record with its cause. In a job's `pipeline` block it is `dirty-data.collector.type`.");

    public static final Option<DeliveryGuarantee> DELIVERY_GUARANTEE = Option.choice(
            "sink.delivery-guarantee",
            DeliveryGuarantee.AT_LEAST_ONCE,
            "`exactly-once` writes in transactions that commit with each checkpoint.");
    public static final Option<String> TRANSACTIONAL_ID_PREFIX = Option.text(
            "sink.transactional-id-prefix",
            "For `exactly-once`; no two jobs on a cluster may share it. Unset, each submission gets a new one.");
    public static final Option<Integer> BUFFER_MAX_ROWS = Option.integer(
            "sink.buffer-flush.max-rows",
            0,
            0,
            "For `upsert-kafka`: with this and the interval above zero, only the last change per key in each buffer is"
                    + " sent.");
    public static final Option<Duration> BUFFER_INTERVAL = Option.of(
            "sink.buffer-flush.interval",
            DURATION,
            KafkaOptionSyntax::duration,
            "0",
            "For `upsert-kafka`: the longest that a change waits in the buffer.");

    /** The options of a source. */
    public static final List<Option<?>> SOURCE = List.of(
            TYPE,
            NAME,
            BOOTSTRAP_SERVERS,
            GROUP_ID,
            PROPERTIES,
            TOPIC,
            TOPIC_PATTERN,
            STARTUP_MODE,
            STARTUP_TIMESTAMP,
            STARTUP_OFFSETS,
            DISCOVERY_INTERVAL,
            CHECK_DUPLICATED_GROUP,
            DISTRIBUTED_TABLES,
            DIRTY_DATA_COLLECTOR);

    /** The options of a sink. Its {@code topic} belongs to the encoder. */
    public static final List<Option<?>> SINK = List.of(
            TYPE,
            NAME,
            BOOTSTRAP_SERVERS,
            PROPERTIES,
            DELIVERY_GUARANTEE,
            TRANSACTIONAL_ID_PREFIX,
            BUFFER_MAX_ROWS,
            BUFFER_INTERVAL);

    private KafkaOptions() {}

    private static String spelling(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
