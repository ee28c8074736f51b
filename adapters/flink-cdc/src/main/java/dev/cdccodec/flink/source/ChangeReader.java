package dev.cdccodec.flink.source;

import dev.cdccodec.api.Decoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.CompletableFuture;
import org.apache.flink.api.connector.source.ReaderOutput;
import org.apache.flink.api.connector.source.SourceEvent;
import org.apache.flink.api.connector.source.SourceOutput;
import org.apache.flink.api.connector.source.SourceReader;
import org.apache.flink.api.connector.source.SourceReaderContext;
import org.apache.flink.cdc.common.event.Event;
import org.apache.flink.configuration.ConfigurationUtils;
import org.apache.flink.connector.base.source.reader.RecordsWithSplitIds;
import org.apache.flink.connector.base.source.reader.synchronization.FutureCompletingBlockingQueue;
import org.apache.flink.connector.kafka.source.metrics.KafkaSourceReaderMetrics;
import org.apache.flink.connector.kafka.source.reader.KafkaPartitionSplitReader;
import org.apache.flink.connector.kafka.source.reader.KafkaSourceReader;
import org.apache.flink.connector.kafka.source.reader.fetcher.KafkaSourceFetcherManager;
import org.apache.flink.connector.kafka.source.split.KafkaPartitionSplit;
import org.apache.flink.connector.kafka.source.split.KafkaPartitionSplitState;
import org.apache.flink.core.io.InputStatus;
import org.apache.flink.metrics.MetricGroup;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.jspecify.annotations.Nullable;

/** Flink's Kafka reader with a decoder, which stops while schemas are being agreed on; see {@link Messages}. */
@SuppressWarnings("try") // Flink's close() may throw anything.
final class ChangeReader implements SourceReader<Event, Split> {
    /**
     * Flink's connector commits offsets only between polls, which last ten seconds on a quiet topic. This property, for
     * trials, cuts the poll short. It is off by default, since that can fail a task while a partition changes leader.
     */
    private static final String COMMIT_AT_ONCE = "commit.offsets.at.once";

    private final boolean distributed;
    private final SourceReaderContext context;
    private final Decoder decoder;
    private final RecordTranslator translator;
    private final KafkaSourceReader<Event> kafka;

    /** Whether the decoder has any state to speak of. */
    private boolean informed;

    private CompletableFuture<Void> agreement = new CompletableFuture<>();

    /** The record that waits for an agreement. Its offset has not been passed, so a checkpoint leaves it unread. */
    private @Nullable Runnable held;

    private volatile Runnable afterCommit = () -> {};

    ChangeReader(SourceSettings settings, SourceReaderContext context) {
        this.distributed = settings.distributed();
        this.context = context;
        decoder = settings.newDecoder(context.getUserCodeClassLoader().asClassLoader());
        translator = new RecordTranslator(decoder, new FlinkEvents(CarriedTypes.of(settings), (table, announcement) -> {
            if (!distributed) {
                context.sendSourceEventToCoordinator(new Messages.Announcing(table, announcement));
            }
        }));
        kafka = kafkaReader(settings.connectorProperties());
        MetricGroup metrics = context.metricGroup().addGroup("decoder");
        metrics.gauge("skipped", () -> decoder.counters().skipped());
        metrics.gauge("fastPathMisses", () -> decoder.counters().fastPathMisses());
    }

    @Override
    public void start() {
        kafka.start();
        askForAgreement();
    }

    @Override
    public InputStatus pollNext(ReaderOutput<Event> output) throws Exception {
        if (!agreement.isDone()) {
            return InputStatus.NOTHING_AVAILABLE;
        } else if (held != null) {
            held.run();
            held = null;
            return InputStatus.MORE_AVAILABLE;
        }
        return kafka.pollNext(output);
    }

    @Override
    public CompletableFuture<Void> isAvailable() {
        return agreement.isDone() && held == null ? kafka.isAvailable() : agreement;
    }

    @Override
    public void handleSourceEvents(SourceEvent received) {
        SourceEvent event = Messages.unpack(received);
        if (event instanceof Messages.Agreed agreed) {
            translator.agree(agreed);
            informed = true;
            agreement.complete(null);
        } else if (event instanceof Messages.Wanted && agreement.isDone()) {
            askForAgreement();
        }
    }

    @Override
    public void addSplits(List<Split> splits) {
        List<KafkaPartitionSplit> partitions = Split.partitionsOf(splits);
        if (!distributed && context.getIndexOfSubtask() > 0 && !partitions.isEmpty()) {
            throw new IllegalStateException("this state was saved with distributed tables, so the job needs them too");
        }
        for (Split split : splits) {
            if (split.snapshot() != null) {
                decoder.merge(split.snapshot());
                informed = true;
            }
        }
        if (!partitions.isEmpty()) {
            kafka.addSplits(partitions);
        }
    }

    @Override
    public List<Split> snapshotState(long checkpoint) {
        List<KafkaPartitionSplit> partitions = kafka.snapshotState(checkpoint);
        if (partitions.isEmpty()) {
            return List.of();
        } else if (!distributed) {
            // One piece, which a rescaled job hands to its first subtask whole.
            return List.of(new Split(partitions, snapshot()));
        }
        List<Split> splits = new ArrayList<>(partitions.stream().map(Split::of).toList());
        splits.set(0, new Split(partitions.subList(0, 1), snapshot()));
        return splits;
    }

    @Override
    public void notifyCheckpointComplete(long checkpoint) throws Exception {
        kafka.notifyCheckpointComplete(checkpoint);
        afterCommit.run();
    }

    @Override
    public void notifyNoMoreSplits() {
        kafka.notifyNoMoreSplits();
    }

    @Override
    public void close() throws Exception {
        kafka.close();
    }

    private void emit(
            ConsumerRecord<byte[], byte[]> record, SourceOutput<Event> output, KafkaPartitionSplitState state) {
        if (translator.emitIfAgreed(record, output::collect)) {
            state.setCurrentOffset(record.offset() + 1);
            return;
        }
        held = () -> {
            translator.emit(record, output::collect);
            state.setCurrentOffset(record.offset() + 1);
        };
        askForAgreement();
    }

    private void askForAgreement() {
        if (agreement.isDone()) {
            agreement = new CompletableFuture<>();
        }
        context.sendSourceEventToCoordinator(Messages.pack(new Messages.Learned(snapshot())));
    }

    private byte @Nullable [] snapshot() {
        return informed ? decoder.snapshot() : null;
    }

    private KafkaSourceReader<Event> kafkaReader(Properties properties) {
        var fetched = new FutureCompletingBlockingQueue<RecordsWithSplitIds<ConsumerRecord<byte[], byte[]>>>();
        var metrics = new KafkaSourceReaderMetrics(context.metricGroup());
        var fetchers = new KafkaSourceFetcherManager(fetched, () -> splitReader(properties, metrics), finished -> {});
        return new KafkaSourceReader<>(
                fetched, fetchers, this::emit, ConfigurationUtils.createConfiguration(properties), context, metrics);
    }

    private KafkaPartitionSplitReader splitReader(Properties properties, KafkaSourceReaderMetrics metrics) {
        var reader = new KafkaPartitionSplitReader(properties, context, metrics);
        if (Boolean.parseBoolean(properties.getProperty(COMMIT_AT_ONCE))) {
            afterCommit = reader::wakeUp;
        }
        return reader;
    }
}
