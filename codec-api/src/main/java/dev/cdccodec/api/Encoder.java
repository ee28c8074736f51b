package dev.cdccodec.api;

import java.util.function.Consumer;

/** Turns change events into raw records. An encoder serves one thread. It does no I/O and buffers no record. */
public interface Encoder {
    /**
     * Gives the event's records, if it has any, to {@code records}. A table's {@link SchemaChange.CreateTable} must
     * come before its rows. The records are the consumer's to keep, and may go to any thread.
     *
     * @throws EncodeException if the format cannot say the event truly; nothing was emitted or changed
     */
    void encode(ChangeEvent event, Consumer<? super RawRecord> records);
}
