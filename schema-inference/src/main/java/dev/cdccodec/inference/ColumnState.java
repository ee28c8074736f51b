package dev.cdccodec.inference;

import dev.cdccodec.api.Cause;
import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.Values;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One column of a table: its facts, the type that follows from them, and why. */
final class ColumnState {
    /** More declarations of one column than a real topic has at once. */
    private static final int MOST_FIELDS = 16;

    final String name;
    final Placement placement;
    int index;
    Facts facts = Facts.NONE;
    Column column;
    Cause cause;

    /** From DDL or from telling. */
    @Nullable
    DataType toldType;

    private final Table table;
    private final @Nullable DataType fixedType;
    private final List<Field> fields = new ArrayList<>(1);

    ColumnState(Table table, String name, Placement placement) {
        this.table = table;
        this.name = name;
        this.placement = placement;
        this.fixedType =
                placement == Placement.LAST ? null : table.settings.fixedTypes().get(name);
        this.column = new Column(name, fixedType == null ? DataType.NULL : fixedType);
        this.facts = Facts.of(column.type());
        this.cause = fixedType == null ? table.transaction.cause(Reasons.ONLY_NULL) : new Cause(Reasons.FIXED, null);
    }

    DataType type() {
        return column.type();
    }

    @Nullable
    DataType userType() {
        return fixedType != null ? fixedType : toldType;
    }

    /** The type that values are read as; NULL if they are taken by their own nature. */
    DataType reading(Declaration declaration) {
        DataType type = userType() != null ? userType() : declaration.type();
        return type == null ? DataType.NULL : type;
    }

    /** The type that values are meant to fit; NULL if there is none. */
    DataType holder(Declaration declaration) {
        return table.isFrozen() && placement != Placement.LAST ? type() : reading(declaration);
    }

    Field field(Declaration declaration) {
        for (Field field : fields) {
            if (field.declaration.equals(declaration)) {
                return field;
            }
        }
        if (fields.size() == MOST_FIELDS) {
            fields.remove(0).retire();
        }
        Field field = new Field(table.transaction, this, declaration);
        fields.add(field);
        return field;
    }

    void declare(Declaration declaration) {
        admit(Facts.of(holder(declaration)), null, declaration);
    }

    /** Learns from a value, and puts it in the row in hand. */
    void write(@Nullable Object raw, Declaration declaration) {
        DataType reading = reading(declaration);
        Coercion coercion =
                reading.equals(declaration.type()) ? table.transaction.toSourceTypes : table.transaction.toUserTypes;
        DataType holder = holder(declaration);
        boolean guesses = raw instanceof String
                && reading.kind() == DataType.Kind.NULL
                && declaration.guessesTemporals
                && !holder.kind().isText();
        Object given = raw == Row.UNAVAILABLE ? null : raw;
        Object value = guesses && given instanceof String text ? coercion.guess(text) : coercion.read(given, reading);
        Facts seen = Observation.of(value, holder, declaration);
        if (admit(guesses ? seen.join(Facts.sized(Facts.GUESSED, 0)) : seen, value, declaration)) {
            store(raw, value);
        }
    }

    /**
     * Joins facts that came from outside the records. Where they leave the type at {@code offered}'s, its source type
     * and cause are taken too.
     */
    void absorb(Facts more, Column offered, Cause offeredCause) {
        Facts joined = facts.join(more);
        DataType type = typeOf(joined);
        if (fixedType != null && !type.equals(fixedType)) {
            throw new DecodeException("column " + Column.quote(name) + " of " + table.id() + " was " + offered.type()
                    + ", which its fixed type " + fixedType + " cannot hold");
        }
        if (type.equals(offered.type())) {
            if (type.kind() == DataType.Kind.NULL && cause.position() == null) {
                Cause oldCause = cause;
                table.transaction.onRollback(() -> cause = oldCause);
                cause = offeredCause;
            }
            update(joined, offered, offeredCause);
        } else {
            update(joined, new Column(name, type), new Cause(Reasons.joining(type(), offered.type()), null));
        }
    }

    /** Takes the user's type, unless a fixed type beats it. */
    void tell(Column told) {
        if (fixedType == null && told.type().kind() != DataType.Kind.NULL) {
            adoptToldType(told.type());
            absorb(Facts.of(told.type()), told, new Cause(Reasons.TOLD, null));
        }
    }

    void adoptToldType(DataType type) {
        DataType previous = toldType;
        table.transaction.onRollback(() -> {
            toldType = previous;
            retireFields();
        });
        toldType = previous == null
                ? type
                : Facts.of(previous).join(Facts.of(type)).type();
        // Formats choose how to read a field by its user's type, so they must ask again.
        retireFields();
    }

    /** Settles the type again after the column has joined the primary key. */
    void joinKey() {
        update(facts, new Column(name, typeOf(facts)), table.transaction.cause(Reasons.KEY));
    }

    void refreshFields() {
        for (Field field : fields) {
            field.refresh();
        }
    }

    void retireFields() {
        fields.forEach(Field::retire);
        fields.clear();
    }

    /** A key stays text, since a later widening to STRING would respell it, and so change it. */
    private DataType typeOf(Facts some) {
        return some.has(Facts.GUESSED) && table.primaryKey().contains(name) ? DataType.STRING : some.type();
    }

    /** Whether the facts now cover what was seen. They do not if learning is not allowed. */
    private boolean admit(Facts seen, @Nullable Object value, Declaration declaration) {
        Facts joined = facts.join(seen);
        if (joined.equals(facts)) {
            return true;
        }
        if (!table.transaction.learns()) {
            table.transaction.miss();
            return false;
        }
        DataType type = typeOf(joined);
        if (type.equals(type())) {
            update(joined, column, cause);
            return true;
        }
        if (fixedType != null || (table.isFrozen() && placement != Placement.LAST)) {
            throw new DecodeException(Reasons.misfit(column, fixedType != null, value));
        }
        boolean declared = value == null || type.equals(typeOf(facts.join(Facts.of(holder(declaration)))));
        boolean asSource = type.equals(declaration.type())
                || (declaration.sizedByValues && type.kind().isNumber());
        String reason = declared ? Reasons.declared(declaration) : Reasons.describe(value);
        if (type.kind() == DataType.Kind.STRING && !joined.equals(Facts.ANYTHING)) {
            reason = Reasons.KEY;
        }
        update(
                joined,
                new Column(name, type, asSource ? declaration.sourceType() : null),
                table.transaction.cause(reason));
        return true;
    }

    /** The column and cause are taken only if the type changes, so that no change goes unannounced. */
    private void update(Facts newFacts, Column newColumn, Cause newCause) {
        Facts oldFacts = facts;
        Column oldColumn = column;
        Cause oldCause = cause;
        table.transaction.onRollback(() -> {
            facts = oldFacts;
            column = oldColumn;
            cause = oldCause;
            refreshFields();
        });
        facts = newFacts;
        if (!newColumn.type().equals(type())) {
            column = newColumn;
            cause = newCause;
            table.reshape();
        }
        refreshFields();
    }

    private void store(@Nullable Object raw, @Nullable Object value) {
        Object cell = raw == Row.UNAVAILABLE ? raw : value;
        if (raw != null && value != null && type().kind().isText()) {
            cell = Values.text(raw, table.settings.timestampFormat());
        }
        try {
            table.transaction.row.set(index, cell, type());
        } catch (IllegalArgumentException unstorable) {
            throw new DecodeException("column " + Column.quote(name) + ": " + unstorable.getMessage());
        }
    }
}
