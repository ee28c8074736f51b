package dev.cdccodec.api;

import java.util.List;
import java.util.function.Consumer;

/**
 * Turns raw records into change events, and learns each table's schema on the way. A decoder serves one thread. It does
 * no I/O, starts no thread and keeps no record, so the caller may reuse a record's arrays once a call returns.
 */
public interface Decoder {
    /**
     * Gives the record's events to {@code events}, each schema change before the first row that needs it. If the
     * consumer throws, the decoder's state is as it was, and the record can be given again. The consumer must not call
     * this decoder.
     *
     * @throws DecodeException if the record is bad and is not to be skipped; nothing was emitted or learned
     */
    void decode(RawRecord record, Consumer<? super ChangeEvent> events);

    /** Lets schemas learn from a record without emitting anything. A bad record is ignored, and is not counted. */
    void sample(RawRecord record);

    /** How many records of each partition the caller should sample before it decodes the first; 0 for none. */
    int sampleSize();

    /**
     * Declares a table's schema, as DDL would: values that fit these types no longer widen them. A column that is
     * already wider stays so, and a table that is already announced keeps its primary key. While a table has the key
     * that was last declared, the keys that its messages name do not count.
     */
    void tell(TableId table, Schema schema);

    /** Every known table with the widest schema learned so far, announced or not, in order of first appearance. */
    List<SchemaChange.CreateTable> tables();

    /** Everything learned and announced, in a versioned form that later releases read. Counters are not part of it. */
    byte[] snapshot();

    /**
     * Replaces this decoder's state, so that it goes on exactly as the snapshot's decoder would have: tables that were
     * announced then are not announced again.
     *
     * @throws SnapshotException if the bytes are damaged or from a newer release; nothing has changed
     */
    void restore(byte[] snapshot);

    /**
     * Adds what another decoder has learned. The resulting types do not depend on the order or number of merges. What
     * this decoder has not announced itself, it announces before the table's next row.
     *
     * @throws SnapshotException if the bytes are damaged or from a newer release; nothing has changed
     */
    void merge(byte[] snapshot);

    /** What this decoder has done since it was built. */
    Counters counters();

    /**
     * Running totals, for an engine's metrics. Sampling counts towards none.
     *
     * @param records records that were decoded, filtered out or skipped
     * @param events events of all kinds
     * @param skipped dirty records
     * @param schemaChanges events that were schema changes
     * @param fastPathMisses records that the general parser had to read
     */
    record Counters(long records, long events, long skipped, long schemaChanges, long fastPathMisses) {}
}
