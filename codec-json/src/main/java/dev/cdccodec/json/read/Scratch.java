package dev.cdccodec.json.read;

import dev.cdccodec.api.internal.Words;

/**
 * Reusable space for bytes that are to be scanned. Every scanner in this package stops at a zero byte and may read a
 * little past it, so it needs no test for the end of its input; copying a message here costs less than those tests.
 */
final class Scratch {
    /** Space that one huge value grew past this is let go. */
    private static final int KEPT_CAPACITY = 1 << 20;

    private byte[] bytes = {};

    /** Space for this many bytes, and for padding after them. */
    byte[] reserve(int length) {
        if (bytes.length - Words.PADDING < length || (bytes.length > KEPT_CAPACITY && length < bytes.length / 8)) {
            bytes = new byte[(int) Math.min(length + length / 4L + 2 * Words.PADDING, Integer.MAX_VALUE - Long.BYTES)];
        }
        return bytes;
    }

    /** What was last loaded. */
    byte[] bytes() {
        return bytes;
    }

    /** A padded copy, which lasts until the next call. */
    byte[] load(byte[] source) {
        byte[] copy = reserve(source.length);
        System.arraycopy(source, 0, copy, 0, source.length);
        Words.pad(copy, source.length);
        return copy;
    }
}
