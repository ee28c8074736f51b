package dev.cdccodec.flink.source;

import dev.cdccodec.kafka.Subscription;
import dev.cdccodec.kafka.TopicReader;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.BiConsumer;
import org.apache.flink.api.connector.source.Boundedness;
import org.apache.flink.api.connector.source.ReaderInfo;
import org.apache.flink.api.connector.source.SourceEvent;
import org.apache.flink.api.connector.source.SplitEnumeratorContext;
import org.apache.flink.api.connector.source.SplitsAssignment;
import org.apache.flink.connector.kafka.source.enumerator.KafkaSourceEnumState;
import org.apache.flink.connector.kafka.source.enumerator.KafkaSourceEnumerator;
import org.apache.flink.connector.kafka.source.enumerator.initializer.NoStoppingOffsetsInitializer;
import org.apache.flink.connector.kafka.source.enumerator.initializer.OffsetsInitializer;
import org.apache.flink.connector.kafka.source.enumerator.subscriber.KafkaSubscriber;
import org.apache.flink.connector.kafka.source.split.KafkaPartitionSplit;
import org.apache.flink.metrics.groups.SplitEnumeratorMetricGroup;
import org.apache.kafka.clients.consumer.OffsetResetStrategy;
import org.apache.kafka.common.TopicPartition;

/** What Flink's Kafka enumerator sees of the job: its own kind of split, and only the subtasks that are to read. */
record PartitionContext(SplitEnumeratorContext<Split> job, boolean distributed)
        implements SplitEnumeratorContext<KafkaPartitionSplit> {
    static KafkaSourceEnumerator enumerator(
            SourceSettings settings, SplitEnumeratorContext<Split> job, KafkaSourceEnumState state) {
        Subscription subscription = settings.subscription();
        return new KafkaSourceEnumerator(
                subscription
                        .pattern()
                        .map(KafkaSubscriber::getTopicPatternSubscriber)
                        .orElseGet(() -> KafkaSubscriber.getTopicListSubscriber(subscription.topics())),
                new StartupOffsets(settings),
                new NoStoppingOffsetsInitializer(),
                settings.connectorProperties(),
                new PartitionContext(job, settings.distributed()),
                Boundedness.CONTINUOUS_UNBOUNDED,
                state);
    }

    @Override
    public int currentParallelism() {
        return distributed ? job.currentParallelism() : 1;
    }

    @Override
    public void assignSplits(SplitsAssignment<KafkaPartitionSplit> partitions) {
        Map<Integer, List<Split>> splits = new HashMap<>();
        partitions
                .assignment()
                .forEach((subtask, assigned) ->
                        splits.put(subtask, assigned.stream().map(Split::of).toList()));
        job.assignSplits(new SplitsAssignment<>(splits));
    }

    @Override
    public SplitEnumeratorMetricGroup metricGroup() {
        return job.metricGroup();
    }

    @Override
    public void sendEventToSourceReader(int subtask, SourceEvent event) {
        job.sendEventToSourceReader(subtask, event);
    }

    @Override
    public Map<Integer, ReaderInfo> registeredReaders() {
        return job.registeredReaders();
    }

    @Override
    public void signalNoMoreSplits(int subtask) {
        job.signalNoMoreSplits(subtask);
    }

    @Override
    public <T> void callAsync(Callable<T> task, BiConsumer<T, Throwable> handler) {
        job.callAsync(task, handler);
    }

    @Override
    public <T> void callAsync(Callable<T> task, BiConsumer<T, Throwable> handler, long delay, long period) {
        job.callAsync(task, handler, delay, period);
    }

    @Override
    public void runInCoordinatorThread(Runnable task) {
        job.runInCoordinatorThread(task);
    }

    /** Starts partitions where the command would, and with the same errors. */
    private record StartupOffsets(SourceSettings settings) implements OffsetsInitializer {
        @Override
        public Map<TopicPartition, Long> getPartitionOffsets(
                Collection<TopicPartition> initial, PartitionOffsetsRetriever unused) {
            if (initial.isEmpty()) {
                return Map.of();
            }
            try (TopicReader reader = TopicReader.open(settings.subscription())) {
                Map<TopicPartition, Long> offsets = reader.startingOffsets();
                offsets.keySet().retainAll(initial);
                return offsets;
            }
        }

        @Override
        public OffsetResetStrategy getAutoOffsetResetStrategy() {
            return OffsetResetStrategy.NONE;
        }
    }
}
