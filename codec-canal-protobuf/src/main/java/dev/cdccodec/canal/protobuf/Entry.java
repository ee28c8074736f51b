package dev.cdccodec.canal.protobuf;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.InvalidProtocolBufferException;
import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.canal.RowlessStatements;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** One entry of a packet, read down to its rows. Absent fields have the defaults of Canal's Java client. */
final class Entry {
    final byte[] packet;
    String database = "";
    String table = "";
    long sourceMillis = RowChange.UNKNOWN_TIME;
    int eventType = Protocol.UPDATE;

    /** Each {@code RowData}, once {@link #readChange} has found them. */
    final List<Span> rows = new ArrayList<>(1);

    private final int position;
    private int type = Protocol.ROW_DATA;
    private Span storeValue = Span.EMPTY;

    private Entry(byte[] packet, int position, Span span) throws IOException {
        this.packet = packet;
        this.position = position;
        CodedInputStream in = span.open(packet);
        for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
            switch (tag) {
                case Protocol.ENTRY_HEADER -> readHeader(span.next(in).open(packet));
                case Protocol.ENTRY_TYPE -> type = in.readEnum();
                case Protocol.ENTRY_STORE_VALUE -> storeValue = span.next(in);
                default -> skip(in, tag);
            }
        }
        if (type < 1 || type > Protocol.LAST_ENTRY_TYPE) {
            throw fault(".entryType", "expected one of Canal's types of entry, found " + type);
        }
    }

    /** A packet's entries, without its transaction markers and heartbeats. */
    static List<Entry> changesIn(byte[] packet) throws IOException {
        Span body = body(packet);
        List<Entry> entries = new ArrayList<>(1);
        CodedInputStream in = body.open(packet);
        int position = 0;
        for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
            if (tag == Protocol.MESSAGES_ENTRY) {
                Entry entry = new Entry(packet, position++, body.next(in));
                if (entry.type == Protocol.ROW_DATA) {
                    entries.add(entry);
                }
            } else {
                skip(in, tag);
            }
        }
        return entries;
    }

    /** Passes over a field of no interest. */
    static void skip(CodedInputStream in, int tag) throws IOException {
        if (!in.skipField(tag)) {
            throw new InvalidProtocolBufferException("a group ends that never began");
        }
    }

    /** Reads the {@code RowChange}, which a filter may spare. */
    void readChange() throws IOException {
        boolean hasSql = false;
        CodedInputStream in = storeValue.open(packet);
        for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
            switch (tag) {
                case Protocol.CHANGE_EVENT_TYPE -> eventType = in.readEnum();
                case Protocol.CHANGE_SQL -> hasSql = !storeValue.next(in).isEmpty();
                case Protocol.CHANGE_ROW_DATA -> rows.add(storeValue.next(in));
                default -> skip(in, tag);
            }
        }
        if (eventType < 1 || eventType > Protocol.LAST_EVENT_TYPE) {
            throw fault(".eventType", "expected one of Canal's types of event, found " + eventType);
        }
        // The type counts rather than isDdl, which older Canal sets on every statement.
        if (eventType <= Protocol.DELETE && rows.isEmpty() && hasSql && !RowlessStatements.isHarmless(database)) {
            throw fault(".sql", RowlessStatements.REFUSAL);
        }
    }

    boolean hasRows() {
        return eventType <= Protocol.DELETE && !rows.isEmpty();
    }

    DecodeException fault(String path, String reason) {
        return new DecodeException("$.messages[" + position + "]" + path, reason);
    }

    private void readHeader(CodedInputStream in) throws IOException {
        for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
            switch (tag) {
                case Protocol.HEADER_EXECUTE_TIME -> sourceMillis = in.readInt64();
                case Protocol.HEADER_SCHEMA_NAME -> database = in.readStringRequireUtf8();
                case Protocol.HEADER_TABLE_NAME -> table = in.readStringRequireUtf8();
                default -> skip(in, tag);
            }
        }
    }

    private static Span body(byte[] packet) throws IOException {
        Span whole = new Span(0, packet.length);
        Span body = Span.EMPTY;
        int type = 0;
        int compression = Protocol.UNCOMPRESSED;
        CodedInputStream in = whole.open(packet);
        for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
            switch (tag) {
                case Protocol.PACKET_TYPE -> type = in.readEnum();
                case Protocol.PACKET_COMPRESSION -> compression = in.readEnum();
                case Protocol.PACKET_BODY -> body = whole.next(in);
                default -> skip(in, tag);
            }
        }
        if (type != Protocol.MESSAGES) {
            throw new InvalidProtocolBufferException("its type is " + type + ", not 7 (MESSAGES)");
        }
        if (compression != 0 && compression != Protocol.UNCOMPRESSED) {
            throw new DecodeException(
                    "$.compression", "expected none, as Canal's own client does, found " + compression);
        }
        return body;
    }
}
