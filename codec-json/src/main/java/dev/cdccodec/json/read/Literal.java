package dev.cdccodec.json.read;

import dev.cdccodec.api.internal.Words;
import java.util.Arrays;

/** Bytes that a template expects. The first 24 are compared as masked words, with no branch on their length. */
class Literal {
    private static final int HEAD = 3 * Long.BYTES;

    final byte[] bytes;
    final int length;

    private final long word0;
    private final long word1;
    private final long word2;
    private final long mask0;
    private final long mask1;
    private final long mask2;

    Literal(byte[] source, int from, int to) {
        bytes = Arrays.copyOfRange(source, from, to);
        length = bytes.length;
        word0 = Words.padded(bytes, 0);
        word1 = Words.padded(bytes, Long.BYTES);
        word2 = Words.padded(bytes, 2 * Long.BYTES);
        mask0 = Words.firstBytes(length);
        mask1 = Words.firstBytes(length - Long.BYTES);
        mask2 = Words.firstBytes(length - 2 * Long.BYTES);
    }

    final boolean isAt(byte[] b, int at) {
        if (length > HEAD || at > b.length - HEAD) {
            return length <= b.length - at && Arrays.equals(b, at, at + length, bytes, 0, length);
        }
        long difference = ((Words.get(b, at) ^ word0) & mask0)
                | ((Words.get(b, at + Long.BYTES) ^ word1) & mask1)
                | ((Words.get(b, at + 2 * Long.BYTES) ^ word2) & mask2);
        return difference == 0;
    }

    /** A hash of a range, taken a word at a time. */
    static int hash(byte[] b, int from, int to) {
        long hash = (long) to - from;
        for (int at = from; at < to; at += Long.BYTES) {
            hash = (Long.rotateLeft(hash, 29) ^ (Words.padded(b, at) & Words.firstBytes(to - at)))
                    * 0x9E3779B97F4A7C15L;
        }
        return (int) (((hash ^ (hash >>> 32)) * 0x9E3779B97F4A7C15L) >>> 32);
    }
}
