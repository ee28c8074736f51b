package dev.cdccodec.canal.protobuf;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The bytes that a column's cells repeat on either side of their flags and value. Comparing them is several times as
 * quick as parsing them.
 */
final class CellTemplate {
    static final int MISMATCH = -1;
    static final int NULL = -2;

    private final byte[] head;
    private final byte[] tail;

    private CellTemplate(byte[] head, byte[] tail) {
        this.head = head;
        this.tail = tail;
    }

    /** Null if the cell's fields are not laid out as Canal's are. */
    static @Nullable CellTemplate of(Cell cell) {
        Span varying = cell.varying;
        if (varying == null || value(cell.packet, varying.from(), varying.to()) == MISMATCH) {
            return null;
        }
        return new CellTemplate(
                Arrays.copyOfRange(cell.packet, cell.span.from(), varying.from()),
                Arrays.copyOfRange(cell.packet, varying.to(), cell.span.to()));
    }

    /** Where the value of the cell in a range starts; or {@link #NULL}, or {@link #MISMATCH}. */
    int valueStart(byte[] packet, int from, int to) {
        int headEnd = from + head.length;
        int tailStart = valueEnd(to);
        boolean alike = headEnd <= tailStart
                && Arrays.equals(packet, from, headEnd, head, 0, head.length)
                && Arrays.equals(packet, tailStart, to, tail, 0, tail.length);
        return alike ? value(packet, headEnd, tailStart) : MISMATCH;
    }

    /** Where the value of a matching cell ends. */
    int valueEnd(int cellEnd) {
        return cellEnd - tail.length;
    }

    /** Reads {@code updated}, {@code isNull} and the value's length, each of which may be absent, in that order. */
    private static int value(byte[] packet, int from, int to) {
        int at = hasSmallField(packet, from, to, Protocol.COLUMN_UPDATED) ? from + 2 : from;
        boolean isNull = false;
        if (hasSmallField(packet, at, to, Protocol.COLUMN_IS_NULL)) {
            isNull = packet[at + 1] != 0;
            at += 2;
        }
        int length = 0;
        if (hasSmallField(packet, at, to, Protocol.COLUMN_VALUE)) {
            length = packet[at + 1];
            at += 2;
        } else if (at + 2 < to && packet[at] == Protocol.COLUMN_VALUE && packet[at + 2] >= 0) {
            length = (packet[at + 1] & 0x7F) | (packet[at + 2] << 7);
            at += 3;
        }
        return at + length != to ? MISMATCH : isNull ? NULL : at;
    }

    private static boolean hasSmallField(byte[] packet, int at, int to, int tag) {
        return at + 1 < to && packet[at] == tag && packet[at + 1] >= 0;
    }
}
