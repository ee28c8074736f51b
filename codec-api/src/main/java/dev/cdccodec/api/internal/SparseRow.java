package dev.cdccodec.api.internal;

import static dev.cdccodec.api.internal.Words.HIGH_BITS;
import static dev.cdccodec.api.internal.Words.ONES;

import dev.cdccodec.api.Schema;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A row of a wide table that has values in few of its columns, as logs and events do. Each column has its tag, but only
 * those with a value have a slot.
 */
final class SparseRow extends PackedRow {
    /** A narrower row is quicker to copy whole. */
    static final int FEWEST_COLUMNS = 128;

    /** A sparse row has a value in at most one column in this many. */
    private static final int SPARSENESS = 8;

    /** Multiplying by this gathers the high bits of a word's bytes in its last byte. */
    private static final long GATHER = 0x0002040810204081L;

    /** Two words for every 64 columns: a bit for each that has a slot, and how many slots come before theirs. */
    private final long[] index;

    private final int slots;

    private SparseRow(
            Schema schema, int columns, byte[] data, @Nullable Object @Nullable [] objects, long[] index, int slots) {
        super(schema, columns, data, objects, TextDemand.IGNORED);
        this.index = index;
        this.slots = slots;
    }

    /** The row in {@code full[0, end)}, which has a slot for each column; null if it is not sparse. */
    static @Nullable SparseRow of(
            Schema schema, int columns, byte[] full, int end, @Nullable Object @Nullable [] objects) {
        if (Long.bitCount(valued(full, 0, columns)) > columns / SPARSENESS) {
            return null;
        }
        long[] index = new long[2 * ((columns + Long.SIZE - 1) / Long.SIZE)];
        int slots = 0;
        for (int word = 0; word < index.length; word += 2) {
            index[word] = valued(full, firstColumnOf(word), columns);
            index[word + 1] = slots;
            slots += Long.bitCount(index[word]);
        }
        if (slots > columns / SPARSENESS) {
            return null;
        }
        SparseRow row =
                new SparseRow(schema, columns, respace(full, end, columns, columns, slots), objects, index, slots);
        row.copySlots(full, true);
        return row;
    }

    @Override
    int slotOffset(int column) {
        int word = column / Long.SIZE * 2;
        return Cells.slotOffset(columns, (int) index[word + 1] + Long.bitCount(index[word] & ((1L << column) - 1)));
    }

    @Override
    PackedRow withEverySlot() {
        byte[] full = respace(data, data.length, columns, slots, columns);
        copySlots(full, false);
        return new PackedRow(schema(), columns, full, objects, TextDemand.IGNORED);
    }

    /** Copies this row's slots in from, or out to, an array that has one for each column. */
    private void copySlots(byte[] full, boolean inward) {
        long textShift = ((long) Long.BYTES * (columns - slots)) << 32;
        int own = Cells.slotOffset(columns, 0);
        for (int word = 0; word < index.length; word += 2) {
            for (long bits = index[word]; bits != 0; bits &= bits - 1, own += Long.BYTES) {
                int column = firstColumnOf(word) + Long.numberOfTrailingZeros(bits);
                long shift = data[column] >= Cells.ASCII ? textShift : 0;
                if (inward) {
                    Words.set(data, own, Words.get(full, Cells.slotOffset(columns, column)) - shift);
                } else {
                    Words.set(full, Cells.slotOffset(columns, column), Words.get(data, own) + shift);
                }
            }
        }
    }

    /** A copy of a row's tags and text, with room between them for another number of slots. */
    private static byte[] respace(byte[] row, int end, int columns, int slots, int newSlots) {
        int text = Cells.slotOffset(columns, slots);
        int newText = Cells.slotOffset(columns, newSlots);
        byte[] copy = Arrays.copyOf(row, newText + end - text);
        System.arraycopy(row, text, copy, newText, end - text);
        return copy;
    }

    /** A bit for each of the 64 columns from {@code first} on that has a value. */
    private static long valued(byte[] row, int first, int columns) {
        long bits = 0;
        for (int at = 0; at < Long.SIZE; at += Long.BYTES) {
            long marks = (Words.get(row, first + at) + (0x7F - Cells.UNAVAILABLE) * ONES) & HIGH_BITS;
            bits |= ((marks * GATHER) >>> 56) << at;
        }
        return columns - first >= Long.SIZE ? bits : bits & ((1L << (columns - first)) - 1);
    }

    private static int firstColumnOf(int word) {
        return word / 2 * Long.SIZE;
    }
}
