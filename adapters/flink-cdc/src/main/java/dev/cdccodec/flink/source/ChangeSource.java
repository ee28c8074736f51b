package dev.cdccodec.flink.source;

import org.apache.flink.api.connector.source.Boundedness;
import org.apache.flink.api.connector.source.Source;
import org.apache.flink.api.connector.source.SourceReader;
import org.apache.flink.api.connector.source.SourceReaderContext;
import org.apache.flink.api.connector.source.SplitEnumerator;
import org.apache.flink.api.connector.source.SplitEnumeratorContext;
import org.apache.flink.cdc.common.event.Event;
import org.apache.flink.core.io.SimpleVersionedSerializer;

/** Flink's Kafka source, with a decoder in each reader and the schemas' owner in the enumerator. */
record ChangeSource(SourceSettings settings) implements Source<Event, Split, OwnerState> {
    @Override
    public Boundedness getBoundedness() {
        return Boundedness.CONTINUOUS_UNBOUNDED;
    }

    @Override
    public SourceReader<Event, Split> createReader(SourceReaderContext context) {
        return new ChangeReader(settings, context);
    }

    @Override
    public SplitEnumerator<Split, OwnerState> createEnumerator(SplitEnumeratorContext<Split> context) {
        return new SchemaOwner(settings, context, OwnerState.fresh());
    }

    @Override
    public SplitEnumerator<Split, OwnerState> restoreEnumerator(
            SplitEnumeratorContext<Split> context, OwnerState state) {
        return new SchemaOwner(settings, context, state);
    }

    @Override
    public SimpleVersionedSerializer<Split> getSplitSerializer() {
        return new Split.Serializer();
    }

    @Override
    public SimpleVersionedSerializer<OwnerState> getEnumeratorCheckpointSerializer() {
        return new OwnerState.Serializer();
    }
}
