package dev.cdccodec.api;

/** Hears of what a decoder was told to leave out. It is called on the decoder's thread, and what it throws gets out. */
@FunctionalInterface
public interface DirtyRecordListener {
    /** A record was skipped whole. Copy its arrays to keep them. */
    void recordSkipped(RawRecord record, DecodeException cause);

    /** Under the static strategy, a field that the table's schema lacks was left out. Each name is reported once. */
    default void fieldLeftOut(TableId table, String field) {}
}
