package dev.cdccodec.json.read;

import dev.cdccodec.api.DataType.Kind;
import dev.cdccodec.inference.Field;

/**
 * A quicker way than {@link ValueReader#read} for the usual values of one kind of column; for any other, it declines.
 * Each has a body of its own so that the JIT compiler makes a small method of it, and does not run out of registers.
 */
enum CellScanner {
    NONE {
        @Override
        int scan(byte[] b, int from, Field field, ValueReader values, int depthLeft) {
            return -1;
        }
    },

    /** Writes a string straight into its row as it is scanned. */
    TEXT {
        @Override
        int scan(byte[] b, int from, Field field, ValueReader values, int depthLeft) {
            byte[] row = field.textSpace(b.length - from);
            if (row == null || b[from] != '"') {
                return -1;
            }
            int start = field.textStart();
            int stop = Strings.copyPlain(b, from + 1, row, start);
            int end = start + stop - from - 1;
            if (b[stop] == '"') {
                return !values.placeholders.hasText(row, start, end) && field.takeText(start, end, true)
                        ? stop + 1
                        : -1;
            }
            Text text = values.text;
            int quote = text.unescape(b, stop, row, end, false);
            boolean isValue = quote >= 0 && !values.placeholders.hasText(row, start, text.end);
            return isValue && field.takeText(start, text.end, text.ascii) ? quote + 1 : -1;
        }
    },

    /** Writes an object or array straight into its row, as text. */
    NESTED {
        @Override
        int scan(byte[] b, int from, Field field, ValueReader values, int depthLeft) {
            return values.tryNested(b, from, field, depthLeft);
        }
    },

    TEMPORAL {
        @Override
        int scan(byte[] b, int from, Field field, ValueReader values, int depthLeft) {
            return b[from] == '"' ? close(b, field.tryTemporal(b, from + 1)) : -1;
        }
    },

    INTEGER {
        @Override
        int scan(byte[] b, int from, Field field, ValueReader values, int depthLeft) {
            return b[from] == '"' ? close(b, field.tryInteger(b, from + 1, true)) : field.tryInteger(b, from, false);
        }
    },

    FRACTION {
        @Override
        int scan(byte[] b, int from, Field field, ValueReader values, int depthLeft) {
            return b[from] == '"' ? close(b, field.tryFraction(b, from + 1, true)) : field.tryFraction(b, from, false);
        }
    },

    BOOLEAN {
        @Override
        int scan(byte[] b, int from, Field field, ValueReader values, int depthLeft) {
            return b[from] == '"' ? close(b, field.tryText(b, from + 1)) : ValueReader.readWord(b, from, field);
        }
    };

    /** The scanner for a column as it is now. */
    static CellScanner of(Binding target) {
        Kind kind = target.field.type().kind();
        if (target.decodesAllText || target.decodesIntegers) {
            return NONE;
        } else if (kind.isText()) {
            return target.decodesText ? NONE : TEXT;
        } else if (kind.isNumber()) {
            return kind.isInteger() ? INTEGER : FRACTION;
        }
        return kind.isTemporal() ? TEMPORAL : kind == Kind.BOOLEAN ? BOOLEAN : NONE;
    }

    /** Reads the value at a position and returns its end, or returns -1 to leave it to {@link ValueReader#read}. */
    abstract int scan(byte[] b, int from, Field field, ValueReader values, int depthLeft);

    /** The end of a string whose text was read up to a position. */
    private static int close(byte[] b, int end) {
        return end >= 0 && b[end] == '"' ? end + 1 : -1;
    }
}
