package dev.cdccodec.flink.source;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.api.connector.source.SourceSplit;
import org.apache.flink.connector.kafka.source.split.KafkaPartitionSplit;
import org.apache.flink.connector.kafka.source.split.KafkaPartitionSplitSerializer;
import org.apache.flink.core.io.SimpleVersionedSerialization;
import org.apache.flink.core.memory.DataInputView;
import org.apache.flink.core.memory.DataOutputView;
import org.jspecify.annotations.Nullable;

/** The unit of a reader's state that Flink keeps together when it rescales: offsets, and perhaps a snapshot. */
@SuppressWarnings("ArrayRecordComponent") // Flink tells splits apart by their IDs.
record Split(List<KafkaPartitionSplit> partitions, byte @Nullable [] snapshot) implements SourceSplit {
    static Split of(KafkaPartitionSplit partition) {
        return new Split(List.of(partition), null);
    }

    static List<KafkaPartitionSplit> partitionsOf(List<Split> splits) {
        return splits.stream().flatMap(split -> split.partitions().stream()).toList();
    }

    @Override
    public String splitId() {
        return partitions.get(0).splitId();
    }

    static final class Serializer extends StateSerializer<Split> {
        private final KafkaPartitionSplitSerializer ofPartitions = new KafkaPartitionSplitSerializer();

        @Override
        void write(Split split, DataOutputView out) throws IOException {
            out.writeInt(split.partitions().size());
            for (KafkaPartitionSplit partition : split.partitions()) {
                SimpleVersionedSerialization.writeVersionAndSerialize(ofPartitions, partition, out);
            }
            writeBytes(split.snapshot(), out);
        }

        @Override
        Split read(DataInputView in) throws IOException {
            List<KafkaPartitionSplit> partitions = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) {
                partitions.add(SimpleVersionedSerialization.readVersionAndDeSerialize(ofPartitions, in));
            }
            return new Split(partitions, readBytes(in));
        }
    }
}
