package dev.cdccodec.flink.source;

import dev.cdccodec.api.ChangeEvent;
import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.Decoder;
import dev.cdccodec.api.Position;
import dev.cdccodec.kafka.KafkaRecords;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.flink.cdc.common.event.Event;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** All that the source does for a record: from Kafka's bytes to Flink CDC's events. Not thread-safe. */
final class RecordTranslator {
    private final Decoder decoder;
    private final FlinkEvents flinkEvents;
    private final List<ChangeEvent> decoded = new ArrayList<>();
    private final Consumer<ChangeEvent> collector = decoded::add;

    RecordTranslator(Decoder decoder, FlinkEvents flinkEvents) {
        this.decoder = decoder;
        this.flinkEvents = flinkEvents;
    }

    /** Takes the owner's state for its own, so that all subtasks have their columns in one order. */
    void agree(Messages.Agreed agreed) {
        decoder.restore(agreed.snapshot());
        flinkEvents.agree(decoder.tables(), agreed.earlier());
    }

    /** Emits the record's events; or if they need an agreement first, only learns from it and returns false. */
    boolean emitIfAgreed(ConsumerRecord<byte[], byte[]> record, Consumer<Event> out) {
        decode(record);
        for (int i = 0; i < decoded.size(); i++) {
            if (flinkEvents.needsAgreement(decoded.get(i))) {
                // The record may go on to drop the table that needs the agreement, which a sample does not.
                decoder.sample(KafkaRecords.toRaw(record));
                return false;
            }
        }
        emitDecoded(record, out);
        return true;
    }

    void emit(ConsumerRecord<byte[], byte[]> record, Consumer<Event> out) {
        decode(record);
        emitDecoded(record, out);
    }

    private void decode(ConsumerRecord<byte[], byte[]> record) {
        decoded.clear();
        decoder.decode(KafkaRecords.toRaw(record), collector);
    }

    private void emitDecoded(ConsumerRecord<?, ?> record, Consumer<Event> out) {
        for (int i = 0; i < decoded.size(); i++) {
            try {
                flinkEvents.emit(decoded.get(i), out);
            } catch (DecodeException refusal) {
                Position position = new Position(record.topic(), record.partition(), record.offset());
                throw new DecodeException(
                        position, null, "table " + decoded.get(i).table() + ": " + refusal.reason());
            }
        }
    }
}
