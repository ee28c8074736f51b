package dev.cdccodec.flink.source;

import dev.cdccodec.api.TableId;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import org.apache.flink.api.connector.source.SourceEvent;
import org.apache.flink.util.InstantiationUtil;
import org.jspecify.annotations.Nullable;

/**
 * How readers agree on schemas. A reader that starts, or meets a row that needs a schema change, sends {@link Learned}
 * and waits. The {@link SchemaOwner} sends {@link Wanted} to the others, who do the same. Once all wait, it merges what
 * they have learned and sends them {@link Agreed}. So no column becomes DOUBLE while some reader has seen, or is about
 * to emit, an integer that DOUBLE would round.
 */
@SuppressWarnings("ArrayRecordComponent") // They are sent once and never compared.
final class Messages {
    private Messages() {}

    /** Compresses a message, since the state of ten thousand tables would be more than Flink sends at once. */
    static SourceEvent pack(SourceEvent message) {
        try {
            return new Packed(InstantiationUtil.serializeObjectAndCompress(message));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    static SourceEvent unpack(SourceEvent received) {
        try {
            return received instanceof Packed packed
                    ? InstantiationUtil.decompressAndDeserializeObject(packed.bytes(), Messages.class.getClassLoader())
                    : received;
        } catch (IOException | ClassNotFoundException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private record Packed(byte[] bytes) implements SourceEvent {}

    /** A decoder's snapshot, or null from a reader that has neither run nor been restored. */
    record Learned(byte @Nullable [] snapshot) implements SourceEvent {}

    record Wanted() implements SourceEvent {}

    /** The merged snapshot, and for a reader that has just started, what was announced before it. */
    record Agreed(byte[] snapshot, Map<TableId, Announcement> earlier) implements SourceEvent {}

    /** From the only reader, just before Flink CDC hears of it. */
    record Announcing(TableId table, Announcement announcement) implements SourceEvent {}
}
