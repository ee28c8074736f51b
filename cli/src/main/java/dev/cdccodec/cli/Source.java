package dev.cdccodec.cli;

import dev.cdccodec.api.RawRecord;
import java.util.function.Consumer;

/** Where a command's records come from. */
interface Source extends AutoCloseable {
    /** Shows {@code learner} about so many records of each partition. They are still given by {@link #readAll}. */
    void sample(int perPartition, Consumer<RawRecord> learner);

    /**
     * Gives every record.
     *
     * @param beforeWaiting runs before a wait for input, so that output need not wait with it
     */
    void readAll(Consumer<Entry> entries, Runnable beforeWaiting);

    @Override
    void close();
}
