package dev.cdccodec.flink.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cdccodec.Codecs;
import dev.cdccodec.api.Decoder;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.TableId;
import dev.cdccodec.inference.ddl.Ddl;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.flink.connector.kafka.source.enumerator.KafkaSourceEnumState;
import org.apache.flink.connector.kafka.source.split.KafkaPartitionSplit;
import org.apache.flink.core.io.SimpleVersionedSerialization;
import org.apache.flink.core.io.SimpleVersionedSerializer;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;

/** Users' savepoints hold such bytes, so these files never change. A new version gets files of its own. */
class StoredStateTest {
    private static final TopicPartition FIRST = new TopicPartition("orders", 0);
    private static final TopicPartition SECOND = new TopicPartition("orders", 1);
    private static final TopicPartition UNASSIGNED = new TopicPartition("名", 7);

    private static final List<KafkaPartitionSplit> OFFSETS = List.of(
            new KafkaPartitionSplit(FIRST, 1L << 40),
            new KafkaPartitionSplit(SECOND, KafkaPartitionSplit.EARLIEST_OFFSET));

    private static final Map<TableId, Announcement> ANNOUNCEMENTS = Map.of(
            TableId.of("orders"),
            Announcement.first(schema("n INT")).followedBy(schema("n BIGINT, `day` DATE")),
            TableId.of("db", "public", "a.`b"),
            Announcement.first(schema("id DECIMAL(20, 0), `名` VARCHAR(5), at TIMESTAMP_LTZ(6),"
                    + " r ROW<x ARRAY<FLOAT>, m MAP<STRING, BYTES>>, PRIMARY KEY (id) NOT ENFORCED")));

    @Test
    void restoresVersion1OfTheEnumerator() throws IOException {
        OwnerState state = stored("enumerator-1.bin", new OwnerState.Serializer());

        KafkaSourceEnumState partitions = state.partitions();
        assertThat(partitions.assignedPartitions()).isEqualTo(Set.of(FIRST, SECOND));
        assertThat(partitions.unassignedInitialPartitions()).containsExactly(UNASSIGNED);
        assertThat(partitions.initialDiscoveryFinished()).isTrue();
        assertThat(state.announcements()).isEqualTo(ANNOUNCEMENTS);
        assertKnowsTheOrders(state.agreed());
    }

    @Test
    void restoresVersion1OfASplit() throws IOException {
        Split split = stored("split-1.bin", new Split.Serializer());

        assertThat(split.partitions()).isEqualTo(OFFSETS);
        assertKnowsTheOrders(split.snapshot());
        assertThat(stored("bare-split-1.bin", new Split.Serializer())).isEqualTo(Split.of(OFFSETS.get(0)));
    }

    /** The snapshot is of a table that has held an integer beyond 2^53, which only its facts remember. */
    private static void assertKnowsTheOrders(byte[] snapshot) {
        Decoder decoder = Codecs.decoder(Map.of("value.format", "json"));
        decoder.restore(snapshot);
        decoder.decode(record("{\"n\":0.5}"), event -> {});

        assertThat(decoder.tables())
                .map(table -> table.table() + " " + table.schema())
                .containsExactly("orders [`n` DECIMAL(20, 1), `day` DATE]");
    }

    private static <T> T stored(String name, SimpleVersionedSerializer<T> serializer) throws IOException {
        try (InputStream in = StoredStateTest.class.getResourceAsStream("/state/" + name)) {
            return SimpleVersionedSerialization.readVersionAndDeSerialize(serializer, in.readAllBytes());
        }
    }

    private static RawRecord record(String value) {
        return RawRecord.of("orders", null, value.getBytes(UTF_8));
    }

    private static Schema schema(String columns) {
        return Ddl.parseTables("CREATE TABLE t (" + columns + ")").get(TableId.of("t"));
    }
}
