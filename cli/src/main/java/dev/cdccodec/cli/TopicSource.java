package dev.cdccodec.cli;

import dev.cdccodec.KafkaOptions;
import dev.cdccodec.api.Options;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.kafka.TopicReader;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The records of live topics. */
final class TopicSource implements Source {
    private static final class Stopped extends RuntimeException {}

    private final TopicReader reader;
    private final @Nullable StopSignal followUntil;

    /** Reads to the topics' current end, or on until {@code followUntil} if there is one. */
    TopicSource(Options options, @Nullable StopSignal followUntil, Consumer<String> notes) {
        this.reader = followUntil == null ? TopicReader.browse(options) : TopicReader.watch(options);
        this.followUntil = followUntil;
        Duration interval = options.get(KafkaOptions.DISCOVERY_INTERVAL);
        if (reader.startingOffsets().isEmpty() && interval.compareTo(Duration.ZERO) > 0) {
            notes.accept("no topic's whole name matches " + options.get(KafkaOptions.TOPIC_PATTERN) + " yet; "
                    + KafkaOptions.DISCOVERY_INTERVAL + " says how often to look again");
        }
    }

    @Override
    public void sample(int perPartition, Consumer<RawRecord> learner) {
        reader.sample(perPartition, learner);
    }

    @Override
    public void readAll(Consumer<Entry> entries, Runnable beforeWaiting) {
        Consumer<List<RawRecord>> batches = batch -> {
            batch.forEach(record -> entries.accept(Entry.fromBroker(record)));
            beforeWaiting.run();
        };
        if (followUntil == null) {
            reader.readToEnd(batches);
        } else {
            follow(batches, followUntil);
        }
    }

    @Override
    public void close() {
        reader.close();
    }

    private void follow(Consumer<List<RawRecord>> batches, StopSignal stop) {
        try {
            reader.follow(batch -> {
                batches.accept(batch);
                if (stop.poll()) {
                    throw new Stopped();
                }
            });
        } catch (Stopped expected) {
            // The run ends as if the topics had.
        }
    }
}
