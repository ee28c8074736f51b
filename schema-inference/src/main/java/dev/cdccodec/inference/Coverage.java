package dev.cdccodec.inference;

import static dev.cdccodec.api.internal.NumberScanner.MOST_LONG_DIGITS;
import static dev.cdccodec.api.internal.NumberScanner.powerOfTen;

import dev.cdccodec.api.DataType;
import dev.cdccodec.api.DataType.Kind;

/**
 * Which values a column's facts certainly cover, as bounds that are quick to test. It may leave out a value that is
 * covered, but must never take in one that is not. {@link Field} extends it, so that a cell touches one object.
 */
abstract class Coverage {
    // Which shortcut is open. Ints, since a switch on an enum costs two more loads for each cell.
    static final int NONE = 0;
    static final int TEXT = 1;
    static final int BOOLEAN = 2;
    static final int INTEGER = 3;
    static final int FLOAT = 4;
    static final int DOUBLE = 5;
    static final int DECIMAL = 6;
    static final int TEMPORAL = 7;
    static final int BYTES = 8;

    int shortcut;
    boolean takesNull;
    boolean parsesText;
    boolean parsesFlags;

    /** The largest integer or unscaled decimal, or the greatest length, that is covered. */
    long limit;

    /** The most digits covered before the point. */
    int whole;

    /** The most digits covered after the point, of a number or of seconds. */
    int scale;

    int temporalKind;

    /** Whether a column of timestamps has had dates too, which count as midnight. */
    boolean takesDates;

    final void coverNothing() {
        shortcut = NONE;
        parsesText = false;
        takesNull = false;
    }

    final boolean coversTemporal(int kind, int nano) {
        return shortcut == TEMPORAL && temporalKind == kind && nano % (int) powerOfTen(9 - scale) == 0;
    }

    final void cover(ColumnState column, Declaration declaration) {
        DataType holder = column.holder(declaration);
        takesNull = column.facts.covers(Facts.of(holder));
        if (takesNull) {
            DataType reading = column.reading(declaration);
            parsesText = reading.kind() != Kind.NULL;
            shortcut = shortcutFor(column.facts, column.type(), reading.kind(), holder, declaration);
            parsesText &= shortcut != TEXT;
        }
    }

    private int shortcutFor(Facts facts, DataType type, Kind reading, DataType holder, Declaration declaration) {
        Kind kind = type.kind();
        if (kind.isText()) {
            limit = kind == Kind.STRING ? Integer.MAX_VALUE : holder.length();
            // Where a date is declared, even a STRING column must look out for the zero date.
            return reading.isTemporal()
                            || (kind != Kind.STRING && !holder.kind().isText())
                    ? NONE
                    : TEXT;
        } else if (kind.isBinary()) {
            limit = kind == Kind.BYTES ? Integer.MAX_VALUE : holder.length();
            return kind == Kind.BYTES || reading.isBinary() ? BYTES : NONE;
        } else if (reading != Kind.NULL && reading != kind && !(reading.isInteger() && kind.isInteger())) {
            return NONE;
        } else if (kind == Kind.BOOLEAN) {
            parsesFlags = reading == Kind.BOOLEAN;
            return facts.covers(Observation.ofBoolean(declaration)) ? BOOLEAN : NONE;
        } else if (kind.isTemporal()) {
            temporalKind = Facts.of(type).kinds;
            scale = Math.max(holder.precision(), facts.size / 3 * 3);
            takesDates = temporalKind == Facts.TIMESTAMP && reading == Kind.NULL && facts.has(Facts.DATE);
            parsesText |= declaration.guessesTemporals && facts.has(Facts.GUESSED);
            return facts.has(temporalKind) ? TEMPORAL : NONE;
        }
        boolean counted = holder.kind() != Kind.NULL || facts.covers(Observation.UNDECLARED_NUMBER);
        return kind.isNumber() && counted ? numberShortcut(facts, kind, reading) : NONE;
    }

    private int numberShortcut(Facts facts, Kind kind, Kind reading) {
        whole = facts.whole == Facts.TOO_MANY_DIGITS ? Integer.MAX_VALUE : facts.whole;
        scale = facts.scale == Facts.TOO_MANY_DIGITS ? Integer.MAX_VALUE : facts.scale;
        limit = switch (kind) {
            case TINYINT -> Byte.MAX_VALUE;
            case SMALLINT -> Short.MAX_VALUE;
            case INT -> Integer.MAX_VALUE;
            case DECIMAL -> whole + scale > MOST_LONG_DIGITS ? Long.MAX_VALUE : powerOfTen(whole + scale) - 1;
            default -> facts.has(Facts.BEYOND_DOUBLE) ? Long.MAX_VALUE : Observation.LARGEST_EXACT_DOUBLE;
        };
        return switch (kind) {
            case FLOAT -> reading == Kind.FLOAT ? FLOAT : NONE;
            case DOUBLE -> facts.has(Facts.DOUBLE) ? DOUBLE : NONE;
            case DECIMAL -> DECIMAL;
            default -> INTEGER;
        };
    }
}
