package dev.cdccodec.json.read;

import org.jspecify.annotations.Nullable;

/** The fast path through one object: it knows members by their bytes, and gives up at any that it has not learned. */
final class RowScanner {
    private final ValueReader values;

    /** Counts the rows, for {@link RowShape.Branch#lastRow}. */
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
        int end = scanObject(b, from, shape, depthLeft - 1);
        int wanted = shape.resemblesWrapper ? tableBits | Member.NOT_OF_WRAPPER : tableBits;
        return (marks & wanted) == wanted ? end : -1;
    }

    private int scanObject(byte[] b, int from, RowShape shape, int depthInside) {
        int at = depthInside < 0 ? -1 : from;
        Member previous = shape.start;
        while (at >= 0) {
            Member member = previous.next;
            if (member == null || !member.isAt(b, at)) {
                member = b[at] == '}' ? null : unexpected(b, at, shape, previous);
                if (member == null) {
                    return close(b, at, at == from);
                }
            }
            at += member.length;
            at = member.isPlain
                    ? scanValue(b, at, member, depthInside)
                    : scanSpecial(b, Skipper.skipSpace(b, at), member, depthInside);
            previous = member;
        }
        return -1;
    }

    private static int close(byte[] b, int at, boolean isEmpty) {
        int brace = Skipper.skipSpace(b, isEmpty ? at + 1 : at);
        return b[brace] == '}' && (!isEmpty || b[at] == '{') ? brace + 1 : -1;
    }

    /** The member at a position where the usual one is not. */
    private static @Nullable Member unexpected(byte[] b, int at, RowShape shape, Member previous) {
        Member second = previous.secondNext;
        if (second != null && second.isAt(b, at)) {
            return second;
        }
        Member member = shape.find(b, at);
        if (member == null || member.opens != (previous.length == 0)) {
            return null;
        }
        previous.mayBeFollowedBy(member);
        return member;
    }

    @SuppressWarnings("NullAway") // Only for a member that has a binding.
    private int scanValue(byte[] b, int from, Member member, int depthLeft) {
        // Most cells of some tables are null, which any kind of column takes alike.
        if (b[from] == 'n') {
            return ValueReader.readWord(b, from, member.field);
        }
        int end = member.cells.scan(b, from, member.field, values, depthLeft);
        if (end >= 0) {
            return end;
        }
        // A member that was learned without a space after its colon also matches one that has some.
        int start = Skipper.skipSpace(b, from);
        member.declined(b[start]);
        return values.read(b, start, member.binding, depthLeft);
    }

    private int scanSpecial(byte[] b, int from, Member member, int depthLeft) {
        Binding binding = member.binding;
        RowShape.Branch branch = member.branch;
        if (branch != null) {
            // A repeated name, or two fields for one column, is for the general path to judge.
            if (branch.lastRow == row) {
                return -1;
            }
            branch.lastRow = row;
            boolean hasMembers = b[from] == '{' && b[Skipper.skipSpace(b, from + 1)] != '}';
            if (hasMembers && (binding == null || Cells.isFlattenable(binding.form))) {
                marks |= member.marks & Member.NOT_OF_WRAPPER;
                return branch.shape == null || member.tableName != null
                        ? -1
                        : scanObject(b, from, branch.shape, depthLeft - 1);
            }
        }
        if (binding == null || (branch != null && binding.field.isWritten())) {
            return -1;
        }
        int end = scanValue(b, from, member, depthLeft);
        Literal tableName = member.tableName;
        marks |= member.marks;
        return tableName == null || (end == from + tableName.length && tableName.isAt(b, from)) ? end : -1;
    }
}
