package dev.cdccodec.flink.sink;

import static dev.cdccodec.KafkaOptions.BUFFER_INTERVAL;
import static dev.cdccodec.KafkaOptions.BUFFER_MAX_ROWS;

import dev.cdccodec.Codecs;
import dev.cdccodec.UpsertBuffer;
import dev.cdccodec.api.Encoder;
import dev.cdccodec.api.Options;
import dev.cdccodec.api.RawRecord;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.apache.flink.api.common.operators.ProcessingTimeService;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.cdc.common.event.Event;
import org.apache.flink.cdc.common.event.SchemaChangeEvent;
import org.apache.flink.cdc.common.event.TableId;
import org.apache.flink.connector.kafka.sink.TwoPhaseCommittingStatefulSink.PrecommittingStatefulSinkWriter;
import org.apache.flink.util.MathUtils;
import org.jspecify.annotations.Nullable;

/**
 * Encodes events for Flink's Kafka writer. Each table is written by one subtask: shared out by key, a truncate or a
 * change of key could overtake earlier rows.
 */
@SuppressWarnings({"deprecation", "try"}) // Both come with Flink's interfaces.
final class EncodingWriter<S, C> implements PrecommittingStatefulSinkWriter<Event, S, C> {
    private final PrecommittingStatefulSinkWriter<RawRecord, S, C> kafka;
    private final Encoder encoder;
    private final CodecEvents codecEvents = new CodecEvents();
    private final List<RawRecord> encoded = new ArrayList<>();
    private final int subtask;
    private final int subtasks;

    private final UpsertBuffer buffer = new UpsertBuffer();
    private final int bufferRows;
    private final long bufferMillis;
    private final ProcessingTimeService clock;
    private boolean timerSet;
    private @Nullable Context lastContext;

    EncodingWriter(Options options, Sink.InitContext context, PrecommittingStatefulSinkWriter<RawRecord, S, C> kafka) {
        this.kafka = kafka;
        encoder = Codecs.encoderBuilder()
                .options(options)
                .classLoader(context.getUserCodeClassLoader().asClassLoader())
                .build();
        subtask = context.getTaskInfo().getIndexOfThisSubtask();
        subtasks = context.getTaskInfo().getNumberOfParallelSubtasks();
        bufferRows = buffers(options) ? options.get(BUFFER_MAX_ROWS) : 0;
        bufferMillis = options.get(BUFFER_INTERVAL).toMillis();
        clock = context.getProcessingTimeService();
    }

    static boolean buffers(Options options) {
        return options.get(BUFFER_MAX_ROWS) > 0 && options.get(BUFFER_INTERVAL).toMillis() > 0;
    }

    /** Flink CDC takes this modulo the parallelism to choose a table's subtask. */
    static int hash(TableId table) {
        return MathUtils.murmurHash(table.hashCode());
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // A timer that throws fails the task.
    public void write(Event event, Context context) throws IOException, InterruptedException {
        lastContext = context;
        if (!isAnothersRemoval(event)) {
            codecEvents.convert(event, change -> encoder.encode(change, bufferRows > 0 ? buffer::add : encoded::add));
        }
        if (buffer.size() >= bufferRows) {
            send();
        } else if (buffer.size() > 0 && !timerSet) {
            timerSet = true;
            clock.registerTimer(clock.getCurrentProcessingTime() + bufferMillis, time -> {
                timerSet = false;
                send();
            });
        }
    }

    @Override
    public void flush(boolean endOfInput) throws IOException, InterruptedException {
        send();
        kafka.flush(endOfInput);
    }

    @Override
    public Collection<C> prepareCommit() throws IOException, InterruptedException {
        return kafka.prepareCommit();
    }

    @Override
    public List<S> snapshotState(long checkpoint) throws IOException {
        return kafka.snapshotState(checkpoint);
    }

    @Override
    public void close() throws Exception {
        kafka.close();
    }

    /** Every subtask hears of a truncate or a drop, and only the table's own writes it. */
    private boolean isAnothersRemoval(Event event) {
        return event instanceof SchemaChangeEvent change
                && switch (change.getType()) {
                    case TRUNCATE_TABLE, DROP_TABLE -> hash(change.tableId()) % subtasks != subtask;
                    default -> false;
                };
    }

    private void send() throws IOException, InterruptedException {
        if (buffer.size() > 0) {
            buffer.drain(encoded::add);
        }
        for (RawRecord record : encoded) {
            kafka.write(record, lastContext);
        }
        encoded.clear();
    }
}
