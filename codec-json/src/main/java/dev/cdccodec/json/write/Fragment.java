package dev.cdccodec.json.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cdccodec.api.internal.Words;

/** Bytes that many messages share, prepared once. Immutable. */
public final class Fragment {
    private final byte[] bytes;
    private final int length;

    // A short piece is written as two words, which is quicker than a call to copy it.
    private final long firstWord;
    private final long secondWord;

    private Fragment(byte[] bytes) {
        this.bytes = bytes;
        this.length = bytes.length;
        this.firstWord = Words.padded(bytes, 0);
        this.secondWord = Words.padded(bytes, Long.BYTES);
    }

    /** This text as UTF-8, unescaped. */
    public static Fragment of(String text) {
        return new Fragment(text.getBytes(UTF_8));
    }

    /** A copy of these bytes. */
    public static Fragment of(byte[] bytes) {
        return new Fragment(bytes.clone());
    }

    /** Writes it where there is room for it and for two words, and returns where it ends. */
    int put(byte[] target, int at) {
        if (length <= 2 * Long.BYTES) {
            Words.set(target, at, firstWord);
            Words.set(target, at + Long.BYTES, secondWord);
        } else {
            System.arraycopy(bytes, 0, target, at, length);
        }
        return at + length;
    }

    /** The number of bytes. */
    public int length() {
        return length;
    }
}
