package dev.cdccodec.canal.protobuf;

import com.google.protobuf.CodedInputStream;
import java.io.IOException;

/** A nested message: where it lies in its packet. Finding one copies and parses nothing. */
record Span(int from, int to) {
    static final Span EMPTY = new Span(0, 0);

    /** Passes over the length-delimited field at which a stream of this span stands. */
    Span next(CodedInputStream in) throws IOException {
        int length = in.readRawVarint32();
        int start = from + in.getTotalBytesRead();
        in.skipRawBytes(length);
        return new Span(start, start + length);
    }

    CodedInputStream open(byte[] packet) {
        return CodedInputStream.newInstance(packet, from, to - from);
    }

    boolean isEmpty() {
        return from == to;
    }
}
