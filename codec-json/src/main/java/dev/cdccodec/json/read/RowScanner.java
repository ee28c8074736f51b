package dev.cdccodec.json.read;

import static dev.cdccodec.api.internal.Words.byteAt;

import org.jspecify.annotations.Nullable;

/** The fast path through one object: it knows members by their bytes, and gives up at any that it has not learned. */
final class RowScanner {
    private final ValueReader values;
    private final Skipper skipper = new Skipper();

    /** Counts the rows, for {@link RowShape.Branch#lastRow}. */
    private long row;

    private int tableBits;
    private int memberCount;

    RowScanner(ValueReader values) {
        this.values = values;
    }

    /**
     * Gives an object's members to their fields, and returns its end, or -1.
     *
     * @param wantedTableBits the fields that must be there to name the table
     */
    int scan(byte[] b, int from, RowShape shape, int depthLeft, int wantedTableBits) {
        row++;
        tableBits = 0;
        int end = scanObject(b, from, shape, depthLeft);
        return tableBits != wantedTableBits || (shape.resemblesWrapper && memberCount == 2) ? -1 : end;
    }

    private int scanObject(byte[] b, int from, RowShape shape, int depthLeft) {
        int at = depthLeft > 0 ? from : -1;
        int count = 0;
        for (Member previous = shape.start; at >= 0; count++) {
            Member member = previous.next;
            if (member == null || !member.isAt(b, at)) {
                int close = count > 0 ? at : byteAt(b, at) == '{' ? at + 1 : b.length;
                close = Skipper.skipSpace(b, close);
                if (byteAt(b, close) == '}') {
                    memberCount = count;
                    return close + 1;
                }
                member = unexpected(b, at, shape, previous, count == 0);
                if (member == null) {
                    return -1;
                }
            }
            Binding binding = member.binding;
            at += member.length;
            at = member.plain && binding != null
                    ? values.read(b, at, binding, depthLeft - 1)
                    : scanSpecial(b, at, member, depthLeft - 1);
            previous = member;
        }
        return -1;
    }

    /** The member at a position where the usual one is not. */
    private @Nullable Member unexpected(byte[] b, int at, RowShape shape, Member previous, boolean first) {
        Member member = previous.otherNext;
        if (member != null && member.isAt(b, at)) {
            return member;
        }
        // Whether the separator is right is settled by the comparison with what was learned.
        int end = skipper.skipName(b, Skipper.skipSpace(b, at) + 1);
        member = end < 0 ? null : shape.find(b, at, end);
        if (member == null || member.opens != first) {
            return null;
        }
        previous.otherNext = member;
        return member;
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
            boolean hasMembers = byteAt(b, from) == '{' && byteAt(b, Skipper.skipSpace(b, from + 1)) != '}';
            if (hasMembers && (binding == null || Cells.isFlattenable(binding.form))) {
                return branch.shape == null ? -1 : scanObject(b, from, branch.shape, depthLeft);
            }
        }
        if (binding == null || (branch != null && binding.field.isWritten())) {
            return -1;
        }
        int end = values.read(b, from, binding, depthLeft);
        Literal tableName = member.tableName;
        tableBits |= member.tableBit;
        return tableName == null || (end == from + tableName.length && tableName.isAt(b, from)) ? end : -1;
    }
}
