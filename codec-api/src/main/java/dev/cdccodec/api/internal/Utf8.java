package dev.cdccodec.api.internal;

/** Strict UTF-8 validation that builds nothing: no overlong forms, no surrogates, nothing past U+10FFFF. */
public final class Utf8 {
    private Utf8() {}

    /** The position of the first byte in the range that is not ASCII, or {@code to}. */
    public static int skipAscii(byte[] bytes, int from, int to) {
        for (int at = from; at < to; at += Long.BYTES) {
            long marks = Words.padded(bytes, at) & Words.HIGH_BITS;
            if (marks != 0) {
                return Math.min(at + Words.firstMarked(marks), to);
            }
        }
        return to;
    }

    /** The position of the first invalid sequence in the range, or {@code to}. */
    public static int skipValid(byte[] bytes, int from, int to) {
        int at = skipAscii(bytes, from, to);
        while (at < to) {
            int length = validLength(Words.padded(bytes, at) & Words.firstBytes(to - at));
            if (length < 0) {
                return at;
            }
            int next = at + length;
            at = next < to && bytes[next] < 0 ? next : skipAscii(bytes, next, to);
        }
        return to;
    }

    /** The bytes that one or two characters beyond ASCII take at the start of a word, or -1 if none is there. */
    public static int validLength(long word) {
        int four = (int) word;
        if ((four & 0xC0C0F0) == 0x8080E0) {
            // Chinese, Japanese and Korean come in runs of these.
            int next = (int) (word >>> 24);
            return !isCharacter(four) ? -1 : (next & 0xC0C0F0) == 0x8080E0 && isCharacter(next) ? 6 : 3;
        } else if ((four & 0xC0E0) == 0x80C0) {
            return (four & 0x1E) == 0 ? -1 : 2;
        }
        int plane = ((four & 0x07) << 2) | ((four >>> 12) & 0x03);
        return (four & 0xC0C0C0F8) == 0x808080F0 && plane >= 1 && plane <= 16 ? 4 : -1;
    }

    /** The number of characters in valid UTF-8. */
    public static int countCharacters(byte[] bytes, int from, int to) {
        int count = to - from;
        for (int at = from; at < to; at += Long.BYTES) {
            long word = Words.padded(bytes, at) & Words.firstBytes(to - at);
            count -= Long.bitCount(word & ~(word << 1) & Words.HIGH_BITS);
        }
        return count;
    }

    /** Whether three bytes of the right form are neither overlong nor a surrogate. */
    private static boolean isCharacter(int three) {
        int topBits = three & 0x200F;
        return topBits != 0 && topBits != 0x200D;
    }
}
