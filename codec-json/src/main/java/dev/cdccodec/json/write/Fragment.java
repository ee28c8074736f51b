package dev.cdccodec.json.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cdccodec.api.internal.Words;

/** Bytes that many messages share, prepared once. Immutable. */
public sealed class Fragment permits MemberWriter {
    private final byte[] bytes;
    private final int length;

    // A short piece is written as two words or four, which is quicker than a call to copy it.
    private final long word0;
    private final long word1;
    private final long word2;
    private final long word3;

    Fragment(byte[] bytes) {
        this.bytes = bytes;
        this.length = bytes.length;
        this.word0 = Words.padded(bytes, 0);
        this.word1 = Words.padded(bytes, Long.BYTES);
        this.word2 = Words.padded(bytes, 2 * Long.BYTES);
        this.word3 = Words.padded(bytes, 3 * Long.BYTES);
    }

    /** This text as UTF-8, unescaped. */
    public static Fragment of(String text) {
        return new Fragment(text.getBytes(UTF_8));
    }

    /** A copy of these bytes. */
    public static Fragment of(byte[] bytes) {
        return new Fragment(bytes.clone());
    }

    /** Writes it where there is room for it and for four words, and returns where it ends. */
    final int put(byte[] target, int at) {
        if (length <= 4 * Long.BYTES) {
            Words.set(target, at, word0);
            Words.set(target, at + Long.BYTES, word1);
            if (length > 2 * Long.BYTES) {
                Words.set(target, at + 2 * Long.BYTES, word2);
                Words.set(target, at + 3 * Long.BYTES, word3);
            }
        } else {
            System.arraycopy(bytes, 0, target, at, length);
        }
        return at + length;
    }

    /** The number of bytes. */
    public final int length() {
        return length;
    }
}
