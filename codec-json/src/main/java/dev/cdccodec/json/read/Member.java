package dev.cdccodec.json.read;

import static dev.cdccodec.api.internal.Words.HIGH_BITS;
import static dev.cdccodec.api.internal.Words.ONES;

import dev.cdccodec.api.internal.Words;
import dev.cdccodec.inference.Field;
import org.jspecify.annotations.Nullable;

/**
 * A row's member as it is written: all the bytes from the end of the value before it to the start of its own, such as
 * {@code , "id": }. Each spelling is a member of its own, so a template needs no rules for whitespace or escapes.
 */
final class Member extends Literal {
    /** Marks a member of the row itself that is neither "schema" nor "payload". */
    static final int NOT_OF_WRAPPER = 1 << 30;

    final RowShape shape;
    final int hash;

    /** Whether the bytes open the object, rather than follow a value. */
    final boolean opens;

    /** Null if this has only been seen as an object that was flattened. */
    @Nullable
    Binding binding;

    /** What the spellings of this name share under flattening; otherwise null. */
    RowShape.@Nullable Branch branch;

    /** For a field that names the table, the value that it must have. */
    @Nullable
    Literal tableName;

    /** For a field that names the table, a bit of its own; and perhaps {@link #NOT_OF_WRAPPER}. */
    int marks;

    /** Whether it has a binding and needs none of the checks above, as most do. */
    boolean isPlain;

    /** The binding's field again, which saves following two pointers to it. */
    @Nullable
    Field field;

    /** What suited the column when the member was last learned. If the column changes, this declines its values. */
    CellScanner cells = CellScanner.NONE;

    /** The member that first followed this one. */
    @Nullable
    Member next;

    /** The second that did, which is quicker to try than to look a member up. */
    @Nullable
    Member secondNext;

    Member(RowShape shape, byte[] source, int from, int to) {
        super(source, from, to);
        this.shape = shape;
        hash = hashAt(source, from);
        opens = to > from && source[from] == '{';
    }

    void bind(Binding target) {
        binding = target;
        field = target.field;
        cells = CellScanner.of(target);
    }

    /** {@link #field}, for a member that has a binding. */
    @SuppressWarnings("NullAway") // A test for null would cost each cell.
    Field field() {
        return field;
    }

    /** Whether the value at a position is an object that flattening takes apart. */
    boolean isFlattened(byte[] b, int at) {
        return branch != null
                && b[at] == '{'
                && b[Skipper.skipSpace(b, at + 1)] != '}'
                && (binding == null || Cells.isFlattenable(binding.form));
    }

    /** Takes the first byte of a value that {@link #cells} declined, since a column of text has two scanners. */
    void declined(int first) {
        if (cells == CellScanner.TEXT && Skipper.opens(first) && binding != null && !binding.parsesNested) {
            cells = CellScanner.NESTED;
        } else if (cells == CellScanner.NESTED && first == '"') {
            cells = CellScanner.TEXT;
        }
    }

    void mayBeFollowedBy(Member other) {
        if (next == null) {
            next = other;
        } else if (secondNext == null) {
            secondNext = other;
        }
    }

    /**
     * A hash of the member at a position, whose end is not known. It stops at the first colon that follows a quote or a
     * space, which for any ordinary name is the member's own; or at the end of the input.
     */
    static int hashAt(byte[] b, int from) {
        long hash = 0;
        for (int at = from; ; at += Long.BYTES) {
            long word = Words.get(b, at);
            long beforeColon = Words.get(b, at + 1) ^ (':' * ONES);
            long atMostQuote = word - ('"' + 1) * ONES;
            long ends = (((beforeColon - ONES) & ~beforeColon & atMostQuote) | (word - ONES)) & ~word & HIGH_BITS;
            if (ends != 0) {
                return finish(mix(hash, word & Words.beforeMarked(ends)));
            }
            hash = mix(hash, word);
        }
    }
}
