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
        int scan(byte[] b, int from, int first, Member member, RowScanner rows) {
            return -1;
        }
    },

    /** For a shape's {@link RowShape#start}. */
    OBJECT {
        @Override
        int scan(byte[] b, int from, int first, Member member, RowScanner rows) {
            return rows.scanMembers(b, from, member);
        }
    },

    TEXT {
        @Override
        int scan(byte[] b, int from, int first, Member member, RowScanner rows) {
            return first == '"' ? rows.values.tryString(b, from + 1, member.field()) : -1;
        }
    },

    /** An object or array, as text. */
    NESTED {
        @Override
        int scan(byte[] b, int from, int first, Member member, RowScanner rows) {
            return Skipper.opens(first) && !member.isFlattened(b, from)
                    ? rows.values.tryNested(b, from, member.field(), rows.depthLeft)
                    : -1;
        }
    },

    TEMPORAL {
        @Override
        int scan(byte[] b, int from, int first, Member member, RowScanner rows) {
            Field field = member.field();
            return first == '"' ? close(b, field.tryTemporal(b, from + 1)) : -1;
        }
    },

    INTEGER {
        @Override
        int scan(byte[] b, int from, int first, Member member, RowScanner rows) {
            Field field = member.field();
            return first == '"' ? close(b, field.tryInteger(b, from + 1, true)) : field.tryInteger(b, from, false);
        }
    },

    FRACTION {
        @Override
        int scan(byte[] b, int from, int first, Member member, RowScanner rows) {
            Field field = member.field();
            return first == '"' ? close(b, field.tryFraction(b, from + 1, true)) : field.tryFraction(b, from, false);
        }
    },

    BOOLEAN {
        @Override
        int scan(byte[] b, int from, int first, Member member, RowScanner rows) {
            Field field = member.field();
            return first == '"' ? close(b, field.tryText(b, from + 1)) : ValueReader.readWord(b, from, field);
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

    /**
     * Reads the value at a position and returns its end, or returns -1 to leave it to {@link ValueReader#read}.
     *
     * @param first the byte at that position
     */
    abstract int scan(byte[] b, int from, int first, Member member, RowScanner rows);

    /** The end of a string whose text was read up to a position. */
    private static int close(byte[] b, int end) {
        return end >= 0 && b[end] == '"' ? end + 1 : -1;
    }
}
