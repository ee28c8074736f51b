package dev.cdccodec.canal.protobuf;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.protobuf.CodedOutputStream;
import dev.cdccodec.json.write.Output;
import dev.cdccodec.spi.Refusals;

/** Writes protobuf's fields, each named by its one-byte tag, into an {@link Output}. */
final class Wire {
    private static final int LONGEST_VARINT = 10;

    private Wire() {}

    static void putNumber(Output out, int tag, long value) {
        byte[] bytes = out.reserve(1 + LONGEST_VARINT);
        bytes[out.size()] = (byte) tag;
        out.resize(setVarint(bytes, out.size() + 1, value));
    }

    static void putName(Output out, int tag, String name) {
        byte[] utf8 = Refusals.requireUnicode(name).getBytes(UTF_8);
        putNumber(out, tag, utf8.length);
        out.put(utf8);
    }

    /** The size of a field whose content has this length. */
    static int fieldSize(int length) {
        return 1 + CodedOutputStream.computeUInt32SizeNoTag(length) + length;
    }

    /** Fills in a length for which one byte was left, and moves what follows if it needs more. */
    static void setLength(Output out, int at, int length) {
        int extra = length < 0x80 ? 0 : CodedOutputStream.computeUInt32SizeNoTag(length) - 1;
        byte[] bytes = out.reserve(extra);
        if (extra > 0) {
            System.arraycopy(bytes, at + 1, bytes, at + 1 + extra, out.size() - at - 1);
            out.resize(out.size() + extra);
        }
        setVarint(bytes, at, length);
    }

    private static int setVarint(byte[] bytes, int from, long value) {
        int at = from;
        long rest = value;
        for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
            bytes[at++] = (byte) (rest | 0x80);
        }
        bytes[at] = (byte) rest;
        return at + 1;
    }
}
