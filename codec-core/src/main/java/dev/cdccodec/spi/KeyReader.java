package dev.cdccodec.spi;

import dev.cdccodec.inference.Declaration;
import dev.cdccodec.inference.Field;
import java.util.List;

/** Reads Kafka keys as fields, one key at a time. It serves one decoder, and so one thread. */
public interface KeyReader {
    /** A field of a key. */
    record KeyField(String name, Declaration declaration) {}

    /**
     * Takes a key in hand, and lists its fields. Giving the same list for keys of the same shape saves comparing it.
     *
     * @throws dev.cdccodec.api.DecodeException if the key is bad
     */
    List<KeyField> open(String topic, byte[] key);

    /** Gives the value of the field at {@code index} of the key in hand. */
    void write(int index, Field target);
}
