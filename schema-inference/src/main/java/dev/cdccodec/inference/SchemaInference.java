package dev.cdccodec.inference;

import dev.cdccodec.api.ChangeEvent;
import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.SchemaChange;
import dev.cdccodec.api.SnapshotException;
import dev.cdccodec.api.TableId;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * The engine: it takes rows of any tables, and gives them back typed, each after the schema changes that it needs. It
 * knows no wire format, and serves one thread. Its state methods are those of {@link dev.cdccodec.api.Decoder}.
 */
public final class SchemaInference {
    private final Tables tables;
    private final Transaction transaction;

    /** An engine with {@link InferenceSettings#DEFAULTS}. */
    public SchemaInference() {
        this(InferenceSettings.DEFAULTS, (table, field) -> {});
    }

    /** An engine that tells {@code leftOut} once of each field that the static strategy leaves out. */
    public SchemaInference(InferenceSettings settings, BiConsumer<TableId, String> leftOut) {
        tables = new Tables(settings);
        transaction = new Transaction(settings, tables, leftOut);
    }

    /**
     * Inserts one row of plain Java values, as {@link ValueSink#value} takes them. For updates, deletes, keys and
     * declared types, use {@link #transaction}.
     *
     * @throws DecodeException if a value does not fit a fixed type or passes a limit; nothing has changed
     */
    public void insert(TableId id, Map<String, ?> row, Consumer<? super ChangeEvent> events) {
        transaction.begin(Transaction.Mode.DECODE, null);
        try {
            transaction.write(id, List.of(), table -> {
                transaction.startRow(table);
                row.forEach((name, value) ->
                        table.field(name, Declaration.NONE, Placement.MIDDLE).value(value));
                transaction.insert(table, transaction.endRow(table), RowChange.UNKNOWN_TIME);
            });
            for (int i = 0; i < transaction.eventCount(); i++) {
                events.accept(transaction.event(i));
            }
            transaction.commit();
        } finally {
            transaction.rollback();
        }
    }

    /** The one transaction through which all records of this engine go. */
    public Transaction transaction() {
        return transaction;
    }

    /**
     * Declares a table's schema.
     *
     * @throws IllegalArgumentException if that passes a limit; nothing has changed
     */
    public void tell(TableId id, Schema schema) {
        try {
            atomically(() -> tables.open(id, transaction).tell(schema));
        } catch (DecodeException refusal) {
            throw new IllegalArgumentException(refusal.reason(), refusal);
        }
    }

    /** Every known table with its widest schema so far. */
    public List<SchemaChange.CreateTable> tables() {
        transaction.requireIdle();
        return tables.all().stream().map(Table::describe).toList();
    }

    /** Everything learned and announced. */
    public byte[] snapshot() {
        transaction.requireIdle();
        return SnapshotFormat.write(tables.all().stream().map(StoredTable::of).toList());
    }

    /** Replaces the state, announcements included. */
    public void restore(byte[] snapshot) {
        load(snapshot, stored -> {
            tables.dropAll(transaction);
            for (StoredTable one : stored) {
                Table table = tables.create(one.id(), transaction);
                one.restoreInto(table);
                tables.applyInitialSchema(table);
            }
        });
    }

    /** Adds what another engine has learned, but not what it has announced. */
    public void merge(byte[] snapshot) {
        load(snapshot, stored -> stored.forEach(one -> one.mergeInto(tables.open(one.id(), transaction))));
    }

    private void load(byte[] snapshot, Consumer<List<StoredTable>> action) {
        List<StoredTable> stored = SnapshotFormat.read(snapshot);
        try {
            atomically(() -> action.accept(stored));
        } catch (DecodeException refusal) {
            throw new SnapshotException("the snapshot does not suit these options: " + refusal.reason());
        }
    }

    private void atomically(Runnable change) {
        transaction.begin(Transaction.Mode.SAMPLE, null);
        try {
            change.run();
            transaction.commit();
        } finally {
            transaction.rollback();
        }
    }
}
