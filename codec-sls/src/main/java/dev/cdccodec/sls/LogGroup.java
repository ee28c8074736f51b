package dev.cdccodec.sls;

import static com.google.protobuf.WireFormat.WIRETYPE_FIXED32;
import static com.google.protobuf.WireFormat.WIRETYPE_LENGTH_DELIMITED;
import static com.google.protobuf.WireFormat.WIRETYPE_VARINT;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.WireFormat;
import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.RowChange;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * One parsed {@code LogGroup}, as positions in its bytes. Text is not checked here, since not all of it may be needed.
 * It must not outlive the call that was given the record.
 */
final class LogGroup {
    /** The time of a log that has none. */
    static final long NO_TIME = -1;

    // A field's tag is its number above three bits of wire type.
    private static final int GROUP_LOG = 1 << 3 | WIRETYPE_LENGTH_DELIMITED;
    private static final int GROUP_CATEGORY = 2 << 3 | WIRETYPE_LENGTH_DELIMITED;
    private static final int GROUP_TOPIC = 3 << 3 | WIRETYPE_LENGTH_DELIMITED;
    private static final int GROUP_SOURCE = 4 << 3 | WIRETYPE_LENGTH_DELIMITED;
    private static final int GROUP_MACHINE = 5 << 3 | WIRETYPE_LENGTH_DELIMITED;
    private static final int GROUP_TAG = 6 << 3 | WIRETYPE_LENGTH_DELIMITED;
    private static final int LOG_TIME = 1 << 3 | WIRETYPE_VARINT;
    private static final int LOG_CONTENT = 2 << 3 | WIRETYPE_LENGTH_DELIMITED;
    private static final int LOG_NANOS = 4 << 3 | WIRETYPE_FIXED32;
    private static final int PAIR_KEY = 1 << 3 | WIRETYPE_LENGTH_DELIMITED;
    private static final int PAIR_VALUE = 2 << 3 | WIRETYPE_LENGTH_DELIMITED;

    /** A log whose contents are the pairs from {@code first} to just before {@code end}. */
    record Log(int first, int end, long seconds, int nanos) {
        long millis() {
            boolean isFraction = nanos >= 0 && nanos < 1_000_000_000;
            return seconds == NO_TIME ? RowChange.UNKNOWN_TIME : seconds * 1000 + (isFraction ? nanos / 1_000_000 : 0);
        }
    }

    /** Where a string lies; one that the group lacks starts at -1. */
    record Span(int from, int to) {
        static final Span MISSING = new Span(-1, -1);
    }

    final byte[] bytes;
    final List<Log> logs = new ArrayList<>();
    final Pairs contents;
    final Pairs tags;
    Span topic = Span.MISSING;
    Span source = Span.MISSING;

    private final CodedInputStream in;

    /**
     * Parses a message into two lists that are lent for the purpose.
     *
     * @throws DecodeException if it is not a log group
     */
    LogGroup(byte[] bytes, Pairs contents, Pairs tags) {
        this.bytes = bytes;
        this.contents = contents;
        this.tags = tags;
        this.in = CodedInputStream.newInstance(bytes);
        contents.clear();
        tags.clear();
        try {
            readGroup();
        } catch (IOException broken) {
            throw malformed("a field that is cut off or malformed");
        }
    }

    /** The place of a log, for an error. */
    static String path(int log) {
        return "$.Logs[" + log + "]";
    }

    private void readGroup() throws IOException {
        boolean hasKnownField = false;
        for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
            switch (tag) {
                case GROUP_LOG -> readLog();
                case GROUP_TOPIC -> topic = readString();
                case GROUP_SOURCE -> source = readString();
                case GROUP_TAG -> readPairs(tag, tags);
                case GROUP_CATEGORY, GROUP_MACHINE -> skipString();
                default -> skipUnknown(tag, GROUP_TAG);
            }
            hasKnownField |= !isAfter(tag, GROUP_TAG);
        }
        if (!hasKnownField) {
            throw malformed("none of its fields");
        }
    }

    private void readLog() throws IOException {
        int outer = in.pushLimit(in.readRawVarint32());
        int first = contents.size();
        long seconds = NO_TIME;
        int nanos = 0;
        for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
            switch (tag) {
                case LOG_CONTENT -> readPairs(tag, contents);
                case LOG_TIME -> seconds = Integer.toUnsignedLong(in.readUInt32());
                case LOG_NANOS -> nanos = in.readFixed32();
                default -> skipUnknown(tag, LOG_CONTENT);
            }
        }
        in.popLimit(outer);
        logs.add(new Log(first, contents.size(), seconds, nanos));
    }

    /** Reads the pair whose tag has just been read, and any short ones that follow it under the same tag. */
    private void readPairs(int tag, Pairs pairs) throws IOException {
        int start = in.getTotalBytesRead();
        int limit = start + in.getBytesUntilLimit();
        int next = shortPair(start, limit, pairs);
        if (next < 0) {
            readPair(pairs);
            return;
        }
        int end;
        do {
            end = next;
            next = end < limit && bytes[end] == tag ? shortPair(end + 1, limit, pairs) : -1;
        } while (next >= 0);
        in.skipRawBytes(end - start);
    }

    /**
     * Takes a pair of under 128 bytes that is just a key and then a value. Nearly all are, and their five bytes of
     * framing are checked far quicker in place than through the stream.
     *
     * @return its end, or -1 if it is any other
     */
    private int shortPair(int at, int limit, Pairs pairs) {
        if (limit - at < 5) {
            return -1;
        }
        int end = at + 1 + bytes[at];
        int keyFrom = at + 3;
        int keyTo = keyFrom + bytes[at + 2];
        int valueFrom = keyTo + 2;
        if (keyTo < keyFrom
                || valueFrom > end
                || end > limit
                || bytes[at + 1] != PAIR_KEY
                || bytes[keyTo] != PAIR_VALUE
                || bytes[keyTo + 1] != end - valueFrom) {
            return -1;
        }
        pairs.add(keyFrom, keyTo, valueFrom, end);
        return end;
    }

    /** A missing value is empty, since writers built on proto3 leave an empty one out. */
    private void readPair(Pairs pairs) throws IOException {
        int outer = in.pushLimit(in.readRawVarint32());
        int keyFrom = -1;
        int keyTo = -1;
        int valueFrom = 0;
        int valueTo = 0;
        for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
            if (tag == PAIR_KEY) {
                keyFrom = skipString();
                keyTo = in.getTotalBytesRead();
            } else if (tag == PAIR_VALUE) {
                valueFrom = skipString();
                valueTo = in.getTotalBytesRead();
            } else {
                skipUnknown(tag, PAIR_VALUE);
            }
        }
        if (keyFrom < 0) {
            throw malformed("a content or tag without a key");
        }
        in.popLimit(outer);
        pairs.add(keyFrom, keyTo, valueFrom, valueTo);
    }

    private Span readString() throws IOException {
        return new Span(skipString(), in.getTotalBytesRead());
    }

    /** Returns where the string starts. */
    private int skipString() throws IOException {
        int length = in.readRawVarint32();
        int from = in.getTotalBytesRead();
        in.skipRawBytes(length);
        return from;
    }

    /** Skips a field that a later version may add. A known number of another type is another message's. */
    private void skipUnknown(int tag, int lastKnown) throws IOException {
        int type = WireFormat.getTagWireType(tag);
        if (!isAfter(tag, lastKnown)
                || type == WireFormat.WIRETYPE_START_GROUP
                || type == WireFormat.WIRETYPE_END_GROUP) {
            throw malformed("field " + WireFormat.getTagFieldNumber(tag) + " with wire type " + type);
        }
        in.skipField(tag);
    }

    private static boolean isAfter(int tag, int other) {
        return WireFormat.getTagFieldNumber(tag) > WireFormat.getTagFieldNumber(other);
    }

    private DecodeException malformed(String found) {
        String advice =
                bytes[0] == '{' || bytes[0] == '[' ? "; it looks like JSON, so set value.format to a JSON format" : "";
        return new DecodeException("expected an uncompressed sls LogGroup, found " + found + " at byte "
                + in.getTotalBytesRead() + advice);
    }
}
