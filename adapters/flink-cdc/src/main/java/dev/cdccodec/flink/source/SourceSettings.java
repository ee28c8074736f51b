package dev.cdccodec.flink.source;

import dev.cdccodec.Codecs;
import dev.cdccodec.KafkaOptions;
import dev.cdccodec.api.Decoder;
import dev.cdccodec.api.Options;
import dev.cdccodec.kafka.Subscription;
import dev.cdccodec.kafka.TopicReader;
import dev.cdccodec.spi.TypingOptions;
import java.io.Serializable;
import java.util.Properties;
import org.apache.flink.connector.kafka.source.KafkaSourceOptions;

/**
 * What the enumerator and the readers are built from.
 *
 * @param distributed whether all subtasks read, and Flink CDC merges their schemas; otherwise the first reads alone,
 *     which is the only way to give Flink CDC the single history of each table that it then assumes
 */
record SourceSettings(Options options, boolean distributed) implements Serializable {
    /** Fails on a wrong option now, while the job is being submitted. */
    static SourceSettings checked(Options options, ClassLoader loader, boolean mayDistribute) {
        new SourceSettings(options, false).newDecoder(loader);
        Subscription.of(options);
        return new SourceSettings(options, mayDistribute && asksForDistribution(options, loader));
    }

    Decoder newDecoder(ClassLoader loader) {
        return Codecs.decoderBuilder()
                .options(options)
                .classLoader(loader)
                .listener(new DirtyDataLogger(options.isSet(KafkaOptions.DIRTY_DATA_COLLECTOR)))
                .build();
    }

    /** A decoder that has learned from each partition's sample. */
    Decoder sampled(ClassLoader loader) {
        Decoder decoder = newDecoder(loader);
        if (decoder.sampleSize() > 0) {
            try (TopicReader reader = TopicReader.open(subscription())) {
                reader.sample(decoder.sampleSize(), decoder::sample);
            }
        }
        return decoder;
    }

    Subscription subscription() {
        return Subscription.of(options);
    }

    /** The consumer's properties, and those that Flink's connector takes in the same place. */
    Properties connectorProperties() {
        Properties properties = subscription().consumerProperties();
        properties.putIfAbsent(
                KafkaSourceOptions.CLIENT_ID_PREFIX.key(), subscription().groupId());
        properties.setProperty(
                KafkaSourceOptions.PARTITION_DISCOVERY_INTERVAL_MS.key(),
                Long.toString(options.get(KafkaOptions.DISCOVERY_INTERVAL).toMillis()));
        return properties;
    }

    private static boolean asksForDistribution(Options options, ClassLoader loader) {
        return options.isSet(KafkaOptions.DISTRIBUTED_TABLES)
                ? options.get(KafkaOptions.DISTRIBUTED_TABLES)
                : Codecs.decoderBuilder()
                        .options(options)
                        .classLoader(loader)
                        .formatOption(TypingOptions::distributedTables);
    }
}
