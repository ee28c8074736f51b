package dev.cdccodec;

import dev.cdccodec.api.ChangeEvent;
import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.Decoder;
import dev.cdccodec.api.Options;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.SchemaChange;
import dev.cdccodec.api.TableId;
import dev.cdccodec.api.internal.Prefetcher;
import dev.cdccodec.inference.SchemaInference;
import dev.cdccodec.inference.Transaction;
import dev.cdccodec.spi.RecordReader;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Takes each record through its format's fast path, else its general path, and then out as events. */
final class RecordDecoder implements Decoder {
    private final SchemaInference engine;
    private final Transaction transaction;
    private final RecordReader reader;
    private final RecordChanges changes;
    private final ErrorPolicy errors;
    private final @Nullable Expansion expansion;
    private final @Nullable HeaderFilter headerFilter;
    private final @Nullable Prefetcher prefetcher;
    private final int maxRecordBytes;
    private final int sampleSize;

    private long records;
    private long events;
    private long schemaChanges;
    private long fastPathMisses;

    RecordDecoder(
            Options options, SchemaInference engine, RecordReader reader, RecordChanges changes, ErrorPolicy errors) {
        this.engine = engine;
        this.transaction = engine.transaction();
        this.reader = reader;
        this.changes = changes;
        this.errors = errors;
        this.expansion = changes.expansion;
        this.headerFilter = options.isSet(DecodeOptions.HEADER_FILTER)
                ? new HeaderFilter(options.get(DecodeOptions.HEADER_FILTER))
                : null;
        this.prefetcher = reader.hopsThroughValues() ? new Prefetcher() : null;
        this.maxRecordBytes = options.get(DecodeOptions.MAX_RECORD_BYTES);
        this.sampleSize = options.get(DecodeOptions.SAMPLE_SIZE);
    }

    @Override
    public void decode(RawRecord record, Consumer<? super ChangeEvent> consumer) {
        byte[] value = record.value();
        if (prefetcher != null && value != null) {
            prefetcher.touch(value);
        }
        if (isWanted(record) && !decodeKnown(record, consumer)) {
            decodeAny(record, consumer);
        }
        records++;
    }

    @Override
    public void sample(RawRecord record) {
        if (isWanted(record)) {
            transaction.begin(Transaction.Mode.SAMPLE, record.position());
            try {
                if (read(record) == null) {
                    transaction.commit();
                }
            } finally {
                finish();
            }
        }
    }

    @Override
    public int sampleSize() {
        return sampleSize;
    }

    @Override
    public void tell(TableId table, Schema schema) {
        engine.tell(expansion == null ? table : expansion.inputOf(table), schema);
    }

    @Override
    public List<SchemaChange.CreateTable> tables() {
        Expansion rules = expansion;
        return rules == null
                ? engine.tables()
                : engine.tables().stream()
                        .flatMap(table -> rules.expand(table).stream())
                        .map(SchemaChange.CreateTable.class::cast)
                        .toList();
    }

    @Override
    public byte[] snapshot() {
        return engine.snapshot();
    }

    @Override
    public void restore(byte[] snapshot) {
        engine.restore(snapshot);
    }

    @Override
    public void merge(byte[] snapshot) {
        engine.merge(snapshot);
    }

    @Override
    public Counters counters() {
        return new Counters(records, events, errors.skipped(), schemaChanges, fastPathMisses);
    }

    private boolean isWanted(RawRecord record) {
        return headerFilter == null || headerFilter.keeps(record.headers());
    }

    private boolean decodeKnown(RawRecord record, Consumer<? super ChangeEvent> consumer) {
        transaction.begin(Transaction.Mode.KNOWN_ONLY, null);
        try {
            boolean known = size(record) <= maxRecordBytes && readKnown(record);
            if (known) {
                emit(consumer);
            }
            return known;
        } finally {
            finish();
        }
    }

    private boolean readKnown(RawRecord record) {
        changes.hold(record);
        try {
            return reader.readKnown(record, changes) && !transaction.missed();
        } catch (DecodeException fault) {
            // The general path meets the same fault, and can say where it lies.
            return false;
        }
    }

    private void decodeAny(RawRecord record, Consumer<? super ChangeEvent> consumer) {
        DecodeException fault;
        transaction.begin(Transaction.Mode.DECODE, record.position());
        try {
            fault = read(record);
            if (fault == null) {
                emit(consumer);
                transaction.commit();
                reader.learn();
            }
        } finally {
            finish();
        }
        if (fault != null) {
            errors.handle(record, fault);
        }
        fastPathMisses++;
    }

    /**
     * Returns the record's fault, if any. The consumer is never within this catch, so its exceptions always get out.
     */
    private @Nullable DecodeException read(RawRecord record) {
        if (size(record) > maxRecordBytes) {
            return new DecodeException("the record has " + size(record) + " bytes, more than the " + maxRecordBytes
                    + " that " + DecodeOptions.MAX_RECORD_BYTES + " allows");
        }
        changes.hold(record);
        try {
            reader.read(record, changes);
            return null;
        } catch (DecodeException fault) {
            return fault;
        }
    }

    private void emit(Consumer<? super ChangeEvent> consumer) {
        for (int i = 0; i < transaction.eventCount(); i++) {
            if (expansion == null) {
                emit(transaction.event(i), consumer);
            } else {
                for (ChangeEvent copy : expansion.expand(transaction.event(i))) {
                    emit(copy, consumer);
                }
            }
        }
    }

    private void emit(ChangeEvent event, Consumer<? super ChangeEvent> consumer) {
        consumer.accept(event);
        events++;
        // Three class tests, since a test for an interface is slow on JDK 17 when a consumer tests for another.
        boolean isRow = event instanceof RowChange.Insert
                || event instanceof RowChange.Update
                || event instanceof RowChange.Delete;
        schemaChanges += isRow ? 0 : 1;
    }

    private void finish() {
        transaction.rollback();
        changes.hold(null);
    }

    private static long size(RawRecord record) {
        byte[] key = record.key();
        byte[] value = record.value();
        return (key == null ? 0L : key.length) + (value == null ? 0L : value.length);
    }
}
