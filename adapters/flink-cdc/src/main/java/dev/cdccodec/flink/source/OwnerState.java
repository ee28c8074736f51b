package dev.cdccodec.flink.source;

import dev.cdccodec.api.Schema;
import dev.cdccodec.api.TableId;
import dev.cdccodec.inference.ddl.Ddl;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.apache.flink.connector.kafka.source.enumerator.KafkaSourceEnumState;
import org.apache.flink.connector.kafka.source.enumerator.KafkaSourceEnumStateSerializer;
import org.apache.flink.core.io.SimpleVersionedSerialization;
import org.apache.flink.core.memory.DataInputView;
import org.apache.flink.core.memory.DataOutputView;
import org.apache.flink.types.StringValue;
import org.jspecify.annotations.Nullable;

/** What the {@link SchemaOwner} checkpoints. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record OwnerState(KafkaSourceEnumState partitions, byte @Nullable [] agreed, Map<TableId, Announcement> announcements) {
    static OwnerState fresh() {
        return new OwnerState(new KafkaSourceEnumState(Set.of(), Set.of(), false), null, Map.of());
    }

    static final class Serializer extends StateSerializer<OwnerState> {
        private final KafkaSourceEnumStateSerializer ofPartitions = new KafkaSourceEnumStateSerializer();

        @Override
        void write(OwnerState state, DataOutputView out) throws IOException {
            SimpleVersionedSerialization.writeVersionAndSerialize(ofPartitions, state.partitions(), out);
            writeBytes(state.agreed(), out);
            out.writeInt(state.announcements().size());
            for (Map.Entry<TableId, Announcement> table : state.announcements().entrySet()) {
                StringValue.writeString(
                        Ddl.print(table.getKey(), table.getValue().previous()), out);
                StringValue.writeString(
                        Ddl.print(table.getKey(), table.getValue().current()), out);
            }
        }

        @Override
        OwnerState read(DataInputView in) throws IOException {
            KafkaSourceEnumState partitions = SimpleVersionedSerialization.readVersionAndDeSerialize(ofPartitions, in);
            byte[] agreed = readBytes(in);
            Map<TableId, Announcement> announcements = new HashMap<>();
            for (int left = in.readInt(); left > 0; left--) {
                Map.Entry<TableId, Schema> previous = readTable(in);
                announcements.put(
                        previous.getKey(),
                        new Announcement(previous.getValue(), readTable(in).getValue()));
            }
            return new OwnerState(partitions, agreed, announcements);
        }

        private static Map.Entry<TableId, Schema> readTable(DataInputView in) throws IOException {
            return Ddl.parseTables(StringValue.readString(in))
                    .entrySet()
                    .iterator()
                    .next();
        }
    }
}
