package dev.cdccodec.flink.sink;

import dev.cdccodec.api.Options;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.kafka.Cluster;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import org.apache.flink.api.connector.sink2.Committer;
import org.apache.flink.cdc.common.event.Event;
import org.apache.flink.connector.kafka.sink.TwoPhaseCommittingStatefulSink;
import org.apache.flink.core.io.SimpleVersionedSerializer;

/**
 * Flink's Kafka sink behind an encoder. It is public because Flink CDC calls it by reflection.
 *
 * @param <S> the Kafka writer's state
 * @param <C> a transaction to commit
 */
@SuppressWarnings("deprecation") // Flink CDC and the connector both build on these interfaces.
public final class EncodingSink<S, C> implements TwoPhaseCommittingStatefulSink<Event, S, C> {
    private static final long serialVersionUID = 1;

    private final Options options;
    private final TwoPhaseCommittingStatefulSink<RawRecord, S, C> kafka;

    EncodingSink(Options options, TwoPhaseCommittingStatefulSink<RawRecord, S, C> kafka) {
        this.options = options;
        this.kafka = kafka;
    }

    @Override
    public PrecommittingStatefulSinkWriter<Event, S, C> createWriter(InitContext context) throws IOException {
        return restoreWriter(context, List.of());
    }

    @Override
    public PrecommittingStatefulSinkWriter<Event, S, C> restoreWriter(InitContext context, Collection<S> state)
            throws IOException {
        Cluster.of(options).checkReachable();
        return new EncodingWriter<>(options, context, kafka.restoreWriter(context, state));
    }

    @Override
    public Committer<C> createCommitter() throws IOException {
        return kafka.createCommitter();
    }

    @Override
    public SimpleVersionedSerializer<C> getCommittableSerializer() {
        return kafka.getCommittableSerializer();
    }

    @Override
    public SimpleVersionedSerializer<S> getWriterStateSerializer() {
        return kafka.getWriterStateSerializer();
    }
}
