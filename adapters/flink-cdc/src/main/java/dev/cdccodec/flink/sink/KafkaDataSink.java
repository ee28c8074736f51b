package dev.cdccodec.flink.sink;

import dev.cdccodec.Codecs;
import dev.cdccodec.KafkaOptions;
import dev.cdccodec.api.Options;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.kafka.Cluster;
import dev.cdccodec.kafka.KafkaRecords;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Properties;
import java.util.Set;
import java.util.UUID;
import org.apache.flink.cdc.common.event.DataChangeEvent;
import org.apache.flink.cdc.common.event.SchemaChangeEvent;
import org.apache.flink.cdc.common.event.SchemaChangeEventType;
import org.apache.flink.cdc.common.factories.Factory;
import org.apache.flink.cdc.common.function.HashFunctionProvider;
import org.apache.flink.cdc.common.sink.DataSink;
import org.apache.flink.cdc.common.sink.EventSinkProvider;
import org.apache.flink.cdc.common.sink.FlinkSinkProvider;
import org.apache.flink.cdc.common.sink.MetadataApplier;
import org.apache.flink.connector.base.DeliveryGuarantee;
import org.apache.flink.connector.kafka.sink.KafkaRecordSerializationSchema;
import org.apache.flink.connector.kafka.sink.KafkaSink;
import org.apache.kafka.clients.producer.ProducerRecord;

/** Either Kafka sink, as Flink CDC composes it. */
final class KafkaDataSink implements DataSink {
    /** The most that a broker allows by default. The default of Flink's connector, an hour, is refused. */
    private static final Duration TRANSACTION_TIMEOUT = Duration.ofMinutes(15);

    private final Options options;
    private final KafkaSink<RawRecord> kafka;

    KafkaDataSink(Options options, Factory.Context context) {
        Codecs.encoderBuilder()
                .options(options)
                .classLoader(context.getClassLoader())
                .build();
        Properties properties = Cluster.of(options).properties();
        properties.putIfAbsent("transaction.timeout.ms", Long.toString(TRANSACTION_TIMEOUT.toMillis()));
        // Random, since two jobs with one prefix would abort each other's transactions. A checkpoint keeps the old one.
        String prefix = options.find(KafkaOptions.TRANSACTIONAL_ID_PREFIX).orElse("cdc-codec-" + UUID.randomUUID());
        this.options = options;
        this.kafka = KafkaSink.<RawRecord>builder()
                .setKafkaProducerConfig(properties)
                .setDeliveryGuarantee(DeliveryGuarantee.valueOf(
                        options.get(KafkaOptions.DELIVERY_GUARANTEE).name()))
                .setTransactionalIdPrefix(prefix)
                .setRecordSerializer(new AsProducerRecord())
                .build();
    }

    @Override
    public EventSinkProvider getEventSinkProvider() {
        return FlinkSinkProvider.of(new EncodingSink<>(options, kafka));
    }

    @Override
    public MetadataApplier getMetadataApplier() {
        return new AcceptedChanges();
    }

    @Override
    public HashFunctionProvider<DataChangeEvent> getDataChangeEventHashFunctionProvider(int parallelism) {
        return (table, schema) -> event -> EncodingWriter.hash(event.tableId());
    }

    /** Not a lambda, which could not be deserialized once its types are relocated. */
    private record AsProducerRecord() implements KafkaRecordSerializationSchema<RawRecord> {
        @Override
        public ProducerRecord<byte[], byte[]> serialize(RawRecord record, KafkaSinkContext sink, Long time) {
            return KafkaRecords.toProducerRecord(record);
        }
    }

    /** A topic has no schema to change, but Flink CDC asks here which changes the job lets through. */
    @SuppressWarnings("try") // It inherits a close() that may throw anything.
    private static final class AcceptedChanges implements MetadataApplier {
        private static final long serialVersionUID = 1;

        private Set<SchemaChangeEventType> accepted = EnumSet.allOf(SchemaChangeEventType.class);

        @Override
        public void applySchemaChange(SchemaChangeEvent change) {}

        @Override
        public MetadataApplier setAcceptedSchemaEvolutionTypes(Set<SchemaChangeEventType> types) {
            accepted = Set.copyOf(types);
            return this;
        }

        @Override
        public boolean acceptsSchemaEvolutionType(SchemaChangeEventType type) {
            return accepted.contains(type);
        }
    }
}
