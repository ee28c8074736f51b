package dev.cdccodec.json.read;

import dev.cdccodec.api.internal.Words;
import java.util.Arrays;

/** Bytes that a template expects. Up to 32 are compared as words, which costs less than a call. */
class Literal {
    private static final int HEAD = 2 * Long.BYTES;
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    final byte[] bytes;
    final int length;

    private final long word0;
    private final long word1;
    private final long mask0;
    private final long mask1;

    // For a longer one, its last two words.
    private final long word2;
    private final long word3;

    Literal(byte[] source, int from, int to) {
        bytes = Arrays.copyOfRange(source, from, to);
        length = bytes.length;
        byte[] padded = Words.withPadding(length > 2 * HEAD ? Arrays.copyOf(bytes, 2 * HEAD) : bytes);
        word0 = Words.get(padded, 0);
        word1 = Words.get(padded, Long.BYTES);
        mask0 = Words.firstBytes(length);
        mask1 = Words.firstBytes(length - Long.BYTES);
        word2 = Words.get(padded, Math.max(Math.min(length, 2 * HEAD) - HEAD, 0));
        word3 = Words.get(padded, Math.max(Math.min(length, 2 * HEAD) - Long.BYTES, 0));
    }

    final boolean isAt(byte[] b, int at) {
        long difference = ((Words.get(b, at) ^ word0) & mask0) | ((Words.get(b, at + Long.BYTES) ^ word1) & mask1);
        return difference == 0 && (length <= HEAD || restIsAt(b, at));
    }

    /** Whether a comparison reads {@link #bytes}. */
    final boolean isLong() {
        return length > 2 * HEAD;
    }

    private boolean restIsAt(byte[] b, int at) {
        int end = at + length;
        return !isLong()
                ? ((Words.get(b, end - HEAD) ^ word2) | (Words.get(b, end - Long.BYTES) ^ word3)) == 0
                : length <= b.length - at && Arrays.equals(b, at, end, bytes, 0, length);
    }

    /** A hash of a range, taken a word at a time. */
    static int hash(byte[] b, int from, int to) {
        long hash = (long) to - from;
        for (int at = from; at < to; at += Long.BYTES) {
            hash = mix(hash, Words.get(b, at) & Words.firstBytes(to - at));
        }
        return finish(hash);
    }

    static long mix(long hash, long word) {
        return (Long.rotateLeft(hash, 29) ^ word) * GOLDEN_RATIO;
    }

    static int finish(long hash) {
        return (int) (((hash ^ (hash >>> 32)) * GOLDEN_RATIO) >>> 32);
    }
}
