package dev.cdccodec.json.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cdccodec.api.Column;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.internal.Cells;
import dev.cdccodec.api.internal.Words;
import org.jspecify.annotations.Nullable;

/**
 * One member of an {@link ObjectWriter}'s objects. It is the fragment that precedes its value, and a link in a chain,
 * since each further pointer would hold up the next member. Each subclass writes one kind of cell from a row's bare
 * array, and is a class so that the JIT compiler makes a small method of it.
 */
sealed class MemberWriter extends Fragment {
    /** The most bytes that {@link #tryPut} touches, besides those of the fragment and of a text. */
    static final int ROOM = 48;

    /**
     * What a member is made from.
     *
     * @param name the name, with its comma and colon
     * @param quoted whether the text that {@code cells} writes must be put in quotes
     */
    record Place(String name, Schema schema, int position, CellWriter cells, boolean quoted) {}

    final Column column;
    final int position;
    final CellWriter cells;

    /** 1 if the fragment ends with the value's opening quote, and otherwise 0. */
    final int quotes;

    @Nullable
    MemberWriter next;

    /** Where this member starts in the row that was last written whole. */
    int start;

    private final int slotOffset;

    private MemberWriter(Place place) {
        super((place.quoted ? place.name + '"' : place.name).getBytes(UTF_8));
        this.column = place.schema.columns().get(place.position);
        this.position = place.position;
        this.cells = place.cells;
        this.quotes = place.quoted ? 1 : 0;
        this.slotOffset = Cells.slotOffset(place.schema.size(), position);
    }

    static MemberWriter of(String name, Schema schema, int position, CellWriter writer) {
        CellWriter cells = writer instanceof Quoted quoted ? quoted.text() : writer;
        Place place = new Place(name, schema, position, cells, writer instanceof Quoted);
        return cells instanceof Shortcut shortcut ? shortcut.members().apply(place) : new MemberWriter(place);
    }

    /** Writes the whole member, and returns where it ends; or -1, to leave its value to {@link #cells}. */
    int tryPut(byte[] row, byte[] bytes, int at) {
        return -1;
    }

    final long slot(byte[] row) {
        return Words.get(row, slotOffset);
    }

    /** Ends a value that was written up to a position, unless that is -1. */
    final int close(byte[] bytes, int end) {
        if (quotes == 0 || end < 0) {
            return end;
        }
        bytes[end] = '"';
        return end + 1;
    }

    static final class Booleans extends MemberWriter {
        // The two words.
        private static final long FALSE = 0x65736C6166L;
        private static final long TRUE = 0x65757274L;

        Booleans(Place place) {
            super(place);
        }

        @Override
        int tryPut(byte[] row, byte[] bytes, int at) {
            if (row[position] != Cells.BOOLEAN) {
                return -1;
            }
            long flag = slot(row);
            int start = put(bytes, at);
            Words.set(bytes, start, FALSE + flag * (TRUE - FALSE));
            return close(bytes, start + 5 - (int) flag);
        }
    }

    static final class Integers extends MemberWriter {
        Integers(Place place) {
            super(place);
        }

        @Override
        int tryPut(byte[] row, byte[] bytes, int at) {
            return row[position] == Cells.INTEGER
                    ? close(bytes, NumberText.tryLong(bytes, put(bytes, at), slot(row)))
                    : -1;
        }
    }

    static final class Decimals extends MemberWriter {
        private final int scale;

        Decimals(Place place) {
            super(place);
            this.scale = column.type().scale();
        }

        @Override
        int tryPut(byte[] row, byte[] bytes, int at) {
            return row[position] == Cells.DECIMAL + scale
                    ? close(bytes, NumberText.tryDecimal(bytes, put(bytes, at), slot(row), scale))
                    : -1;
        }
    }

    static final class Doubles extends MemberWriter {
        Doubles(Place place) {
            super(place);
        }

        @Override
        int tryPut(byte[] row, byte[] bytes, int at) {
            return row[position] == Cells.DOUBLE
                    ? close(bytes, DoubleText.tryPut(bytes, put(bytes, at), slot(row)))
                    : -1;
        }
    }

    static final class Texts extends MemberWriter {
        Texts(Place place) {
            super(place);
        }

        @Override
        int tryPut(byte[] row, byte[] bytes, int at) {
            if (row[position] != Cells.ASCII) {
                return -1;
            }
            long slot = slot(row);
            return JsonText.tryAscii(bytes, put(bytes, at), row, Cells.offset(slot), Cells.length(slot));
        }
    }

    static final class Timestamps extends MemberWriter {
        private final TimestampText text;

        Timestamps(Place place, TimestampText text) {
            super(place);
            this.text = text;
        }

        @Override
        int tryPut(byte[] row, byte[] bytes, int at) {
            if (row[position] != Cells.TIMESTAMP) {
                return -1;
            }
            long slot = slot(row);
            return close(bytes, text.put(bytes, put(bytes, at), Cells.epochSecond(slot), Cells.nano(slot)));
        }
    }
}
