package dev.cdccodec.json.read;

import dev.cdccodec.api.DataType.Kind;
import dev.cdccodec.inference.Field;
import org.jspecify.annotations.Nullable;

/**
 * Goes straight to the step of {@link ValueReader#read} that the usual values of one member take. Each kind is a class,
 * so that the JIT compiler makes a small method of each: in one method for all kinds, it runs out of registers.
 */
class CellScanner {
    /** Declines every value. */
    static final CellScanner NONE = new CellScanner(null);

    /** The column's kind when this was chosen. Under another, this declines or is slow, but is never wrong. */
    private final @Nullable Kind kind;

    private CellScanner(@Nullable Kind kind) {
        this.kind = kind;
    }

    /** Reads the value at a position and returns its end, or returns -1 to leave it to {@link ValueReader#read}. */
    int scan(byte[] b, int from) {
        return -1;
    }

    /** This scanner if it still suits the column, or else one that does. */
    final CellScanner suiting(Binding target, ValueReader values) {
        Field field = target.field;
        Kind now = field.type().kind();
        if (now == kind) {
            return this;
        } else if (target.decodesAllText || target.decodesIntegers) {
            return new CellScanner(now);
        } else if (now.isText()) {
            return target.decodesText ? new CellScanner(now) : new Texts(now, field, values);
        } else if (now.isTemporal()) {
            return new Times(now, field);
        } else if (now.isNumber()) {
            return now.isInteger() ? new Integers(now, field) : new Fractions(now, field);
        }
        return now == Kind.BOOLEAN ? new Booleans(now, field) : new CellScanner(now);
    }

    /** The end of a string whose text was read up to a position. */
    private static int close(byte[] b, int end) {
        return end >= 0 && b[end] == '"' ? end + 1 : -1;
    }

    /** Writes a string straight into its row as it is scanned. */
    private static final class Texts extends CellScanner {
        private final Field field;
        private final Placeholders placeholders;
        private final Text text;

        Texts(Kind kind, Field field, ValueReader values) {
            super(kind);
            this.field = field;
            this.placeholders = values.placeholders;
            this.text = values.text;
        }

        @Override
        int scan(byte[] b, int from) {
            byte[] row = field.textSpace(b.length - from);
            if (row == null || b[from] != '"') {
                return -1;
            }
            int start = field.textStart();
            int stop = Strings.copyPlain(b, from + 1, row, start);
            int end = start + stop - from - 1;
            if (b[stop] == '"') {
                return take(row, start, end, true) ? stop + 1 : -1;
            }
            int quote = text.unescape(b, stop, row, end, false);
            return quote >= 0 && take(row, start, text.end, text.ascii) ? quote + 1 : -1;
        }

        private boolean take(byte[] row, int start, int end, boolean ascii) {
            return !placeholders.hasText(row, start, end) && field.takeText(start, end, ascii);
        }
    }

    private static final class Times extends CellScanner {
        private final Field field;

        Times(Kind kind, Field field) {
            super(kind);
            this.field = field;
        }

        @Override
        int scan(byte[] b, int from) {
            return b[from] == '"' ? close(b, field.tryTemporal(b, from + 1)) : -1;
        }
    }

    private static final class Integers extends CellScanner {
        private final Field field;

        Integers(Kind kind, Field field) {
            super(kind);
            this.field = field;
        }

        @Override
        int scan(byte[] b, int from) {
            return b[from] == '"' ? close(b, field.tryInteger(b, from + 1, true)) : field.tryInteger(b, from, false);
        }
    }

    private static final class Fractions extends CellScanner {
        private final Field field;

        Fractions(Kind kind, Field field) {
            super(kind);
            this.field = field;
        }

        @Override
        int scan(byte[] b, int from) {
            return b[from] == '"' ? close(b, field.tryFraction(b, from + 1, true)) : field.tryFraction(b, from, false);
        }
    }

    private static final class Booleans extends CellScanner {
        private final Field field;

        Booleans(Kind kind, Field field) {
            super(kind);
            this.field = field;
        }

        @Override
        int scan(byte[] b, int from) {
            return b[from] == '"' ? close(b, field.tryText(b, from + 1)) : ValueReader.readWord(b, from, field);
        }
    }
}
