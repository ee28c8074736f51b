package dev.cdccodec.canal.protobuf;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.protobuf.CodedInputStream;
import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.internal.Utf8;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** One {@code Column} message, with its texts left where they lie in the packet. */
final class Cell {
    final byte[] packet;
    final Span span;
    int sqlType;
    boolean isKey;
    boolean isNull;
    Span name = Span.EMPTY;
    Span mysqlType = Span.EMPTY;
    Span value = Span.EMPTY;

    /** From the first to the last of the fields that differ from row to row; null if there is none. */
    @Nullable
    Span varying;

    Cell(byte[] packet, Span span) throws IOException {
        this.packet = packet;
        this.span = span;
        CodedInputStream in = span.open(packet);
        int from = span.from();
        for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
            switch (tag) {
                case Protocol.COLUMN_SQL_TYPE -> sqlType = in.readInt32();
                case Protocol.COLUMN_NAME -> name = span.next(in);
                case Protocol.COLUMN_IS_KEY -> isKey = in.readBool();
                case Protocol.COLUMN_IS_NULL -> isNull = in.readBool();
                case Protocol.COLUMN_VALUE -> value = span.next(in);
                case Protocol.COLUMN_MYSQL_TYPE -> mysqlType = span.next(in);
                default -> Entry.skip(in, tag);
            }
            int to = span.from() + in.getTotalBytesRead();
            if (tag == Protocol.COLUMN_UPDATED || tag == Protocol.COLUMN_IS_NULL || tag == Protocol.COLUMN_VALUE) {
                varying = new Span(varying == null ? from : varying.from(), to);
            }
            from = to;
        }
    }

    /** Checks text, and says whether it is ASCII. */
    static boolean isAscii(byte[] packet, int from, int to) {
        int plain = Utf8.skipAscii(packet, from, to);
        if (plain < to && !Utf8.isValid(packet, plain, to)) {
            throw new DecodeException("expected UTF-8, found other bytes; Canal sends binary as ISO-8859-1 characters");
        }
        return plain == to;
    }

    String text(Span span) {
        isAscii(packet, span.from(), span.to());
        return new String(packet, span.from(), span.to() - span.from(), UTF_8);
    }
}
