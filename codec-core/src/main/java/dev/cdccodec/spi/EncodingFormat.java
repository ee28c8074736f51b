package dev.cdccodec.spi;

import dev.cdccodec.api.Options;

/**
 * A format of record values that an encoder can write. It spells messages; topics, keys, headers and the tracking of
 * schemas are done for it.
 */
public interface EncodingFormat extends Format {
    /**
     * Starts the writer of one encoder.
     *
     * @throws dev.cdccodec.api.OptionException if the options cannot be used together
     */
    ValueWriter valueWriter(Options options);

    /** What a format's messages are about, which decides what an encoder may ask of it. */
    enum Style {
        /** Each message is the latest row of its key, and a record without a value removes that row. */
        UPSERT,
        /** Each message is a change. A dropped table is written as a truncate. */
        CHANGES,
        /** Each message is a change, and a dropped table has a message of its own. */
        CHANGES_AND_DROPS
    }

    /** What this format's messages are about. */
    default Style style() {
        return Style.CHANGES;
    }
}
