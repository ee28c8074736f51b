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
            int next = skipCharacter(bytes, at);
            if (next < 0 || next > to) {
                return at;
            }
            at = Words.byteAt(bytes, next) < 0 ? next : skipAscii(bytes, next, to);
        }
        return to;
    }

    /** The end of the character of two to four bytes at a position, or -1 if none is there. */
    public static int skipCharacter(byte[] bytes, int at) {
        int four = (int) Words.padded(bytes, at);
        if ((four & 0xC0C0F0) == 0x8080E0) {
            int topBits = four & 0x200F;
            return topBits == 0 || topBits == 0x200D ? -1 : at + 3;
        } else if ((four & 0xC0E0) == 0x80C0) {
            return (four & 0x1E) == 0 ? -1 : at + 2;
        }
        int plane = ((four & 0x07) << 2) | ((four >>> 12) & 0x03);
        return (four & 0xC0C0C0F8) == 0x808080F0 && plane >= 1 && plane <= 16 ? at + 4 : -1;
    }
}
