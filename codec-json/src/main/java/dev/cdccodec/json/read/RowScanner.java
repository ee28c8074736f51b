package dev.cdccodec.json.read;

import org.jspecify.annotations.Nullable;

/** The fast path through one object: it knows members by their bytes, and gives up at any that it has not learned. */
final class RowScanner {
    final ValueReader values;

    /** How many levels may nest inside the object in hand. */
    int depthLeft;

    /** Counts the rows, for {@link FlatName#lastRow}. */
    private long row;

    /** The {@link Member#marks} of the row in hand. */
    private int marks;

    RowScanner(ValueReader values) {
        this.values = values;
    }

    /**
     * Gives an object's members to their fields, and returns its end, or -1.
     *
     * @param tableBits the fields that must be there to name the table
     */
    int scan(byte[] b, int from, RowShape shape, int depthLeft, int tableBits) {
        row++;
        marks = 0;
        this.depthLeft = depthLeft;
        int end = scanObject(b, from, shape);
        int wanted = shape.resemblesWrapper ? tableBits | Member.NOT_OF_WRAPPER : tableBits;
        return (marks & wanted) == wanted ? end : -1;
    }

    /** For {@link CellScanner#OBJECT}. */
    int scanMembers(byte[] b, int from, Member start) {
        int at = from;
        Member previous = start;
        do {
            Member member = previous.next;
            if (member == null || !member.isAt(b, at)) {
                member = b[at] == '}' ? null : unexpected(b, at, previous);
                if (member == null) {
                    return close(b, at, previous.length == 0);
                }
            }
            previous = member;
            at += member.length;
            at = member.isPlain ? scanValue(b, at, member) : scanSpecial(b, Skipper.skipSpace(b, at), member);
        } while (at >= 0);
        return -1;
    }

    private int scanObject(byte[] b, int from, RowShape shape) {
        int end = --depthLeft < 0 ? -1 : dispatch(b, from, '{', shape.start);
        depthLeft++;
        return end;
    }

    /**
     * The one call of any scanner. Since it meets many, the JIT compiler does not inline the loop over members into
     * its callers, whose variables would crowd it out of the registers.
     */
    private int dispatch(byte[] b, int from, int first, Member member) {
        return member.cells.scan(b, from, first, member, this);
    }

    private static int close(byte[] b, int at, boolean isEmpty) {
        int brace = Skipper.skipSpace(b, isEmpty ? at + 1 : at);
        return b[brace] == '}' && (!isEmpty || b[at] == '{') ? brace + 1 : -1;
    }

    /** The member at a position where the usual one is not. */
    private static @Nullable Member unexpected(byte[] b, int at, Member previous) {
        Member second = previous.secondNext;
        if (second != null && second.isAt(b, at)) {
            return second;
        }
        Member member = previous.shape.find(b, at);
        if (member == null || member.opens != (previous.length == 0)) {
            return null;
        }
        previous.mayBeFollowedBy(member);
        return member;
    }

    private int scanValue(byte[] b, int from, Member member) {
        int first = b[from];
        // Most cells of some tables are null, which any kind of column takes alike.
        int end = first == 'n' ? ValueReader.readWord(b, from, member.field()) : dispatch(b, from, first, member);
        return end >= 0 ? end : readDeclined(b, from, member);
    }

    @SuppressWarnings("NullAway") // Only for a member that has a binding.
    private int readDeclined(byte[] b, int from, Member member) {
        // A member that was learned without a space after its colon also matches one that has some.
        int start = Skipper.skipSpace(b, from);
        if (member.isFlattened(b, start)) {
            return -1;
        }
        member.declined(b[start]);
        return values.read(b, start, member.binding, depthLeft);
    }

    private int scanSpecial(byte[] b, int from, Member member) {
        RowShape.Branch branch = member.branch;
        if (branch != null) {
            // A repeated name, or two fields for one column, is for the general path to judge.
            if (branch.name.lastRow == row) {
                return -1;
            }
            branch.name.lastRow = row;
            if (member.isFlattened(b, from)) {
                marks |= member.marks & Member.NOT_OF_WRAPPER;
                return branch.shape == null || member.tableName != null ? -1 : scanObject(b, from, branch.shape);
            }
        }
        int end = member.binding == null ? -1 : scanValue(b, from, member);
        Literal tableName = member.tableName;
        marks |= member.marks;
        return tableName == null || (end == from + tableName.length && tableName.isAt(b, from)) ? end : -1;
    }
}
