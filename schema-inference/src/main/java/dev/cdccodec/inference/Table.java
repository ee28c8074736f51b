package dev.cdccodec.inference;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cdccodec.api.Cause;
import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.SchemaChange;
import dev.cdccodec.api.TableId;
import dev.cdccodec.api.internal.TextDemand;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One table's state in an engine: its columns, and how much of them has been announced. It serves that
 * engine's thread.
 */
public final class Table {
    /** Far above any database's limit; it keeps flattened names from growing quadratically. */
    private static final int LONGEST_COLUMN_NAME = 4096;

    final Transaction transaction;
    final InferenceSettings settings;
    final TextDemand textDemand = new TextDemand();
    final List<ColumnState> columns = new ArrayList<>();

    /** Its place among the tables, which it keeps if a drop is rolled back. */
    final long serial;

    /** What consumers were last told. Its columns are the first of {@link #columns}. */
    @Nullable
    Schema announced;

    /** Whether the user gave the schema, which under the static strategy fixes it. */
    boolean told;

    /** Whether the primary key is the one that the user last gave, so that the keys of messages do not count. */
    boolean keyTold;

    boolean dropped;

    /** The number of columns, kept here since each row needs it and the list may be out of the processor's cache. */
    int width;

    private final TableId id;
    private final Map<String, ColumnState> byName = new HashMap<>();
    private final Set<String> leftOut = new HashSet<>();
    private List<String> primaryKey = List.of();

    /** Null while it must be built anew. */
    private @Nullable Schema schema;

    private int[] keyColumns = {};

    Table(TableId id, long serial, Transaction transaction) {
        this.id = id;
        this.serial = serial;
        this.transaction = transaction;
        this.settings = transaction.settings;
    }

    /**
     * Refuses a name that is too long for a column.
     *
     * @throws DecodeException if it is
     */
    public static void checkColumnName(String name) {
        if (name.length() > LONGEST_COLUMN_NAME) {
            throw new DecodeException("a column's name is longer than " + LONGEST_COLUMN_NAME + " characters");
        }
    }

    /** The table's name. */
    public TableId id() {
        return id;
    }

    /**
     * The field that fills the column of this name, which is added if it is new. Under the static strategy, an unknown
     * name gives a field that ignores its values. Call it only within {@link Transaction#write}.
     *
     * @throws DecodeException if that passes a limit
     */
    public Field field(String name, Declaration declaration, Placement placement) {
        ColumnState column = byName.get(name);
        if (column == null && isFrozen() && (announced != null || placement != Placement.LAST)) {
            reportLeftOut(name);
            return transaction.ignoredField();
        }
        return (column == null ? column(name, placement) : column).field(declaration);
    }

    List<String> primaryKey() {
        return primaryKey;
    }

    boolean isFrozen() {
        return settings.strategy() == InferenceSettings.Strategy.STATIC && (told || announced != null);
    }

    /** Whether rows can be emitted without a schema change before them. */
    @SuppressWarnings("ReferenceEquality") // Any change replaces the schema, so identity is enough.
    boolean isAnnounced() {
        return announced != null && announced == schema && !dropped;
    }

    /** The positions of the primary key's columns in {@link #schema()}. */
    int[] keyColumns() {
        return keyColumns;
    }

    Schema schema() {
        Schema built = schema;
        return built != null ? built : buildSchema();
    }

    SchemaChange.CreateTable describe() {
        Map<String, Cause> causes = new HashMap<>();
        for (ColumnState column : columns) {
            causes.put(column.name, column.cause);
        }
        return new SchemaChange.CreateTable(id, schema(), causes);
    }

    /** The column of this name, which is added if it is new. */
    ColumnState column(String name, Placement placement) {
        ColumnState known = byName.get(name);
        if (known != null) {
            return known;
        }
        if (columns.size() >= settings.maxColumns()) {
            throw new DecodeException("table " + id + " would have more than " + settings.maxColumns()
                    + " columns; raise limits.max-columns");
        }
        checkColumnName(name);
        if (!UTF_8.newEncoder().canEncode(name)) {
            throw new DecodeException("expected Unicode text, found an unpaired surrogate in a column's name");
        }
        int index = columns.size();
        while (announced == null
                && index > 0
                && columns.get(index - 1).placement.compareTo(placement) > 0) {
            index--;
        }
        ColumnState column = new ColumnState(this, name, placement);
        insert(index, column);
        return column;
    }

    /** Takes a primary key, if there is none and none was announced. Only then can no consumer be surprised. */
    void offerKey(List<String> key) {
        boolean mayAddColumns = !isFrozen() || byName.keySet().containsAll(key);
        if (announced == null && primaryKey.isEmpty() && !key.isEmpty() && mayAddColumns) {
            setKey(List.copyOf(new LinkedHashSet<>(key)));
        }
    }

    /** Refuses rows of another key, since no event can tell consumers of it. Having none is no contradiction. */
    void requireKey(List<String> key) {
        if (!keyTold && !key.isEmpty() && !primaryKey.isEmpty() && !hasKey(key)) {
            throw DecodeException.unskippable(Reasons.otherKey(id, primaryKey, key));
        }
    }

    /** Takes the user's primary key, unless another was announced. */
    void tellKey(List<String> key) {
        if (announced == null) {
            setKey(key);
        }
        boolean was = keyTold;
        transaction.onRollback(() -> keyTold = was);
        keyTold = hasKey(key);
        if (was && !keyTold) {
            // Formats must ask again, since the keys that they got through with count from now on.
            columns.forEach(ColumnState::retireFields);
        }
    }

    /** Adds the key's columns that no row had, so that no part of the key is lost. */
    void completeKey() {
        for (String name : primaryKey) {
            column(name, Placement.MIDDLE);
        }
    }

    void tell(Schema declared) {
        if (announced == null || !isFrozen()) {
            markTold();
            for (Column column : declared.columns()) {
                column(column.name(), Placement.FIRST).tell(column);
            }
        }
        if (!declared.primaryKey().isEmpty()) {
            tellKey(declared.primaryKey());
        }
    }

    void markTold() {
        boolean was = told;
        transaction.onRollback(() -> {
            told = was;
            columns.forEach(ColumnState::refreshFields);
        });
        told = true;
        columns.forEach(ColumnState::refreshFields);
    }

    /** Under the static strategy, gives a type to the columns that have none, since they cannot get one later. */
    void freeze() {
        if (settings.strategy() == InferenceSettings.Strategy.STATIC && announced == null) {
            for (ColumnState column : columns) {
                if (column.type().kind() == DataType.Kind.NULL) {
                    column.absorb(
                            Facts.ANYTHING,
                            new Column(column.name, DataType.STRING),
                            new Cause(Reasons.STATIC_NULL, null));
                }
            }
        }
    }

    /** Adds the events that bring consumers up to date. */
    void announce(Events events) {
        Schema before = announced;
        if (before == null) {
            events.add(describe());
        } else {
            for (ColumnState column : columns.subList(before.size(), columns.size())) {
                events.add(new SchemaChange.AddColumn(id, column.column, column.cause));
            }
            for (ColumnState column : columns.subList(0, before.size())) {
                if (!column.type().equals(before.type(column.index))) {
                    events.add(new SchemaChange.AlterColumnType(
                            id, column.column, before.type(column.index), column.cause));
                }
            }
        }
        transaction.onRollback(() -> setAnnounced(before));
        setAnnounced(schema());
    }

    void setAnnounced(@Nullable Schema told) {
        announced = told;
        if (settings.strategy() == InferenceSettings.Strategy.STATIC) {
            columns.forEach(ColumnState::refreshFields);
        }
    }

    /** Notes that the columns or their types have changed. */
    void reshape() {
        Schema before = schema;
        int[] keyBefore = keyColumns;
        transaction.onRollback(() -> {
            schema = before;
            keyColumns = keyBefore;
        });
        schema = null;
        transaction.reshaped = true;
    }

    private Schema buildSchema() {
        List<Column> list = new ArrayList<>(columns.size());
        for (ColumnState column : columns) {
            list.add(column.column);
        }
        List<String> key = new ArrayList<>(primaryKey);
        key.retainAll(byName.keySet());
        Schema built = Schema.of(list, key);
        keyColumns = new int[key.size()];
        for (int i = 0; i < keyColumns.length; i++) {
            keyColumns[i] = built.indexOf(key.get(i));
        }
        schema = built;
        return built;
    }

    private boolean hasKey(List<String> key) {
        return primaryKey.equals(key) || Set.copyOf(primaryKey).equals(Set.copyOf(key));
    }

    private void setKey(List<String> key) {
        List<String> before = primaryKey;
        transaction.onRollback(() -> primaryKey = before);
        primaryKey = key;
        reshape();
        for (ColumnState column : columns) {
            column.joinKey();
        }
    }

    private void insert(int index, ColumnState column) {
        transaction.onRollback(() -> {
            byName.remove(column.name);
            columns.remove(index).retireFields();
            renumberFrom(index);
        });
        byName.put(column.name, column);
        columns.add(index, column);
        renumberFrom(index);
        transaction.columnInserted(this, index);
        reshape();
    }

    private void renumberFrom(int index) {
        width = columns.size();
        for (int i = index; i < columns.size(); i++) {
            columns.get(i).index = i;
            columns.get(i).refreshFields();
        }
    }

    private void reportLeftOut(String name) {
        // Past the limit, names go unreported rather than fill the memory.
        boolean hasRoom = leftOut.size() < settings.maxColumns() && name.length() <= LONGEST_COLUMN_NAME;
        if (hasRoom && transaction.emits() && leftOut.add(name)) {
            transaction.onRollback(() -> leftOut.remove(name));
            transaction.leftOut(id, name);
        }
    }
}
