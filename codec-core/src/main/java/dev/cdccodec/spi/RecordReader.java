package dev.cdccodec.spi;

import dev.cdccodec.api.RawRecord;

/** Says what the messages of one format hold. It serves one decoder, and so one thread. */
public interface RecordReader {
    /**
     * Reads any record. Nothing that it reports takes effect unless it returns normally.
     *
     * @throws dev.cdccodec.api.DecodeException if the record is bad; the decoder adds its position
     */
    void read(RawRecord record, Changes changes);

    /**
     * The fast path, tried first: reads a record that is like earlier ones, through {@link Changes#resume} and the
     * fields that {@link #read} obtained for those. It must report what {@code read} would, or else give up.
     *
     * @return false to give up, which discards what was reported; a {@code DecodeException} does the same
     */
    default boolean readKnown(RawRecord record, Changes changes) {
        return false;
    }

    /** The record that {@link #read} last had is decoded for good, so {@link #readKnown} may rely on its fields. */
    default void learn() {}

    /**
     * Whether it hops through a value by the lengths that it finds there, as for protobuf. Each hop would wait for
     * memory, so the decoder then fetches the value's start into the processor's cache beforehand.
     */
    default boolean hopsThroughValues() {
        return false;
    }
}
