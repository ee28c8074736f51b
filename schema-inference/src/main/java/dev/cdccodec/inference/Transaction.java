package dev.cdccodec.inference;

import dev.cdccodec.api.Cause;
import dev.cdccodec.api.ChangeEvent;
import dev.cdccodec.api.Column;
import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.Position;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.SchemaChange;
import dev.cdccodec.api.TableId;
import dev.cdccodec.api.internal.NumberScanner;
import dev.cdccodec.api.internal.RowBuffer;
import dev.cdccodec.api.internal.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What one record does to an engine. It takes effect whole at {@link #commit}, or not at all at {@link #rollback},
 * which the caller should do in a {@code finally} block. An engine reuses one instance for all its records.
 */
public final class Transaction {
    /** What a transaction may do. */
    public enum Mode {
        /** Learn, and emit events. */
        DECODE,
        /** Learn, but emit nothing and drop no table. */
        SAMPLE,
        /** Emit rows that need no learning; any other is a {@linkplain #missed miss}. */
        KNOWN_ONLY
    }

    private record LeftOut(TableId table, String field) {}

    final InferenceSettings settings;
    final RowBuffer row = new RowBuffer();
    final NumberScanner numbers = new NumberScanner();
    final TemporalScanner temporals = new TemporalScanner();
    final byte[] spelling = new byte[Field.LONGEST_SPELLING + Words.PADDING];
    final Coercion toSourceTypes;
    final Coercion toUserTypes;

    /** Whether a schema has changed under the rows of this pass, which makes them void. */
    boolean reshaped;

    private final Tables tables;
    private final BiConsumer<TableId, String> leftOutListener;
    private final Field ignored;
    private final Events events = new Events();
    private final ArrayList<Runnable> undo = new ArrayList<>();
    private final List<LeftOut> leftOut = new ArrayList<>();
    private boolean active;
    private boolean learns;
    private boolean emits;
    private boolean missed;
    private @Nullable Position position;

    /** The table whose row is being written while learning. */
    private @Nullable Table rowOwner;

    Transaction(InferenceSettings settings, Tables tables, BiConsumer<TableId, String> leftOutListener) {
        this.settings = settings;
        this.tables = tables;
        this.leftOutListener = leftOutListener;
        this.toSourceTypes = new Coercion(settings.zone(), true);
        this.toUserTypes = new Coercion(settings.zone(), false);
        this.ignored = new Field(this, null, Declaration.NONE);
    }

    /**
     * Takes rows of one table, which is created if need be. {@code rows} writes them, and is run again if they changed
     * the schema, so it must do the same each time.
     *
     * @param primaryKey the key that the message names, or none; a table takes one only until it is announced
     * @throws DecodeException if the rows are bad or pass a limit, or the table has another key from an earlier message
     */
    public void write(TableId id, List<String> primaryKey, Consumer<Table> rows) {
        if (!learns) {
            throw new IllegalStateException("a transaction that cannot learn takes only tables that it can resume");
        }
        Table table = tables.open(id, this);
        table.offerKey(primaryKey);
        if (emits) {
            table.requireKey(primaryKey);
        }
        int first = events.size();
        reshaped = false;
        rows.accept(table);
        table.completeKey();
        if (emits && !table.isAnnounced()) {
            table.freeze();
            List<ChangeEvent> written = events.removeFrom(first);
            table.announce(events);
            first = events.size();
            written.forEach(events::add);
        }
        if (reshaped) {
            events.removeFrom(first);
            reshaped = false;
            rows.accept(table);
        }
        if (reshaped) {
            throw new IllegalStateException("the rows of " + id + " were not the same when written again");
        }
    }

    /** Whether the table is known, and has this column in its primary key. */
    public boolean isInKey(TableId id, String column) {
        return tables.isInKey(id, column);
    }

    /** Whether rows of a table that {@link #write} gave earlier can follow with no learning and no announcement. */
    public boolean canResume(Table table) {
        return table.isAnnounced();
    }

    /** Starts a row of the table, all null. Its {@link Field}s fill it. */
    public void startRow(Table table) {
        row.start(table.width, table.textDemand);
        if (learns) {
            rowOwner = table;
        }
    }

    /** Starts a row as a copy of one that this transaction made. */
    public void startRow(Table table, Row base) {
        startRow(table);
        if (!reshaped) {
            row.copy(base);
        }
    }

    /** Ends the row in hand. It is only for handing back to this transaction. */
    public Row endRow(Table table) {
        rowOwner = null;
        return row.toRow(table.schema(), table.textDemand);
    }

    /** Adds an insert. */
    public void insert(Table table, Row after, long sourceMillis) {
        events.add(new RowChange.Insert(table.id(), after, sourceMillis));
    }

    /**
     * Adds an update.
     *
     * @throws DecodeException if the new row lacks a column of the primary key
     */
    public void update(Table table, @Nullable Row before, Row after, long sourceMillis) {
        for (int column : table.keyColumns()) {
            if (!reshaped && !RowBuffer.isWritten(after, column)) {
                throw new DecodeException(
                        "an update lacks the key column " + Column.quote(table.columns.get(column).name)
                                + "; the source must send whole rows (MySQL: binlog_row_image=FULL)");
            }
        }
        events.add(new RowChange.Update(table.id(), before, after, sourceMillis));
    }

    /** Adds a delete. */
    public void delete(Table table, Row before, long sourceMillis) {
        events.add(new RowChange.Delete(table.id(), before, sourceMillis));
    }

    /** Adds a truncate, which creates no table. */
    public void truncate(TableId table) {
        events.add(new SchemaChange.TruncateTable(table));
    }

    /** Adds a drop, and forgets the table's schema. */
    public void drop(TableId table) {
        if (emits) {
            tables.drop(table, this);
            events.add(new SchemaChange.DropTable(table));
        }
    }

    /** A field that ignores its values. */
    public Field ignoredField() {
        return ignored;
    }

    /** Whether a value needed learning, or a field was stale, under {@link Mode#KNOWN_ONLY}. Then roll back. */
    public boolean missed() {
        return missed;
    }

    /** How many events there are to emit. */
    public int eventCount() {
        return emits ? events.size() : 0;
    }

    /** One of the events. Emit them before committing, so that a consumer that throws leaves nothing learned. */
    public ChangeEvent event(int index) {
        return events.get(index);
    }

    /** Under {@link Mode#KNOWN_ONLY}, forgets the events and any miss, for another try at the same record. */
    public void restart() {
        events.clear();
        missed = false;
    }

    /** Keeps what was learned. */
    public void commit() {
        if (missed) {
            throw new IllegalStateException("a transaction that missed cannot be committed");
        }
        if (learns) {
            for (LeftOut one : leftOut) {
                leftOutListener.accept(one.table(), one.field());
            }
            undo.clear();
        }
        rollback();
    }

    /** Undoes whatever has not been committed. */
    public void rollback() {
        events.clear();
        if (learns) {
            while (!undo.isEmpty()) {
                undo.remove(undo.size() - 1).run();
            }
            leftOut.clear();
            rowOwner = null;
            position = null;
        }
        row.trim();
        active = false;
    }

    /** Starts on one record. Its position, if it has one, goes into the causes of schema changes. */
    public void begin(Mode mode, @Nullable Position position) {
        requireIdle();
        this.position = position;
        active = true;
        learns = mode != Mode.KNOWN_ONLY;
        emits = mode != Mode.SAMPLE;
        missed = false;
        reshaped = false;
    }

    void requireIdle() {
        if (active) {
            throw new IllegalStateException("a record is still in hand; a consumer of events must not call back");
        }
    }

    boolean learns() {
        return learns;
    }

    boolean emits() {
        return emits;
    }

    void miss() {
        missed = true;
    }

    Cause cause(String reason) {
        return new Cause(reason, position);
    }

    void onRollback(Runnable action) {
        undo.add(action);
    }

    void leftOut(TableId table, String field) {
        leftOut.add(new LeftOut(table, field));
    }

    void columnInserted(Table table, int index) {
        if (Objects.equals(rowOwner, table)) {
            row.insertColumn(index);
        }
    }
}
