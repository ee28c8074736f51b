package dev.cdccodec.api.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

/** Strict UTF-8 validation that builds nothing: no overlong forms, no surrogates, nothing past U+10FFFF. */
public final class Utf8 {
    // The states of an automaton. Each is also the place of its six bits in an entry of TRANSITIONS.
    private static final int INVALID = 0;
    private static final int COMPLETE = 6;
    private static final int ONE_MORE = 12;
    private static final int TWO_MORE = 18;
    private static final int THREE_MORE = 24;
    private static final int AFTER_E0 = 30;
    private static final int AFTER_ED = 36;
    private static final int AFTER_F0 = 42;
    private static final int AFTER_F4 = 48;
    private static final int STATE_BITS = 63;

    /** How far the automaton runs before looking for ASCII to skip. */
    private static final int STRETCH = 64;

    private static final int FOUR_WORDS = 4 * Long.BYTES;

    /** For each byte, the state that follows each state. A step is thus one shift, and has no branch to mispredict. */
    private static final long[] TRANSITIONS = new long[256];

    static {
        allow(COMPLETE, 0x00, 0x7F, COMPLETE);
        allow(COMPLETE, 0xC2, 0xDF, ONE_MORE);
        allow(COMPLETE, 0xE0, 0xE0, AFTER_E0);
        allow(COMPLETE, 0xE1, 0xEC, TWO_MORE);
        allow(COMPLETE, 0xED, 0xED, AFTER_ED);
        allow(COMPLETE, 0xEE, 0xEF, TWO_MORE);
        allow(COMPLETE, 0xF0, 0xF0, AFTER_F0);
        allow(COMPLETE, 0xF1, 0xF3, THREE_MORE);
        allow(COMPLETE, 0xF4, 0xF4, AFTER_F4);
        allow(ONE_MORE, 0x80, 0xBF, COMPLETE);
        allow(TWO_MORE, 0x80, 0xBF, ONE_MORE);
        allow(THREE_MORE, 0x80, 0xBF, TWO_MORE);
        allow(AFTER_E0, 0xA0, 0xBF, ONE_MORE);
        allow(AFTER_ED, 0x80, 0x9F, ONE_MORE);
        allow(AFTER_F0, 0x90, 0xBF, TWO_MORE);
        allow(AFTER_F4, 0x80, 0x8F, TWO_MORE);
    }

    private Utf8() {}

    /** The position of the first byte in the range that is not ASCII, or {@code to}. */
    public static int skipAscii(byte[] bytes, int from, int to) {
        int start = from;
        while (to - start >= FOUR_WORDS && areFourWordsAscii(bytes, start)) {
            start += FOUR_WORDS;
        }
        for (int at = start; at < to; at += Long.BYTES) {
            long marks = Words.padded(bytes, at) & Words.HIGH_BITS;
            if (marks != 0) {
                return Math.min(at + Words.firstMarked(marks), to);
            }
        }
        return to;
    }

    /** Whether the range is whole, valid characters. */
    public static boolean isValid(byte[] bytes, int from, int to) {
        long state = COMPLETE;
        int at = from;
        while (at < to) {
            if ((state & STATE_BITS) == COMPLETE) {
                at = skipAscii(bytes, at, to);
            }
            for (int end = at + Math.min(to - at, STRETCH); at < end; at++) {
                state = TRANSITIONS[bytes[at] & 0xFF] >>> state;
            }
        }
        return (state & STATE_BITS) == COMPLETE;
    }

    /** The position of the first invalid sequence in the range, or {@code to}. It is slower than {@link #isValid}. */
    public static int skipValid(byte[] bytes, int from, int to) {
        int valid = from;
        long state = COMPLETE;
        for (int at = from; at < to && state != INVALID; at++) {
            state = (TRANSITIONS[bytes[at] & 0xFF] >>> state) & STATE_BITS;
            valid = state == COMPLETE ? at + 1 : valid;
        }
        return valid;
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

    @SuppressWarnings("deprecation") // For ASCII, this constructor is exact and saves a scan of the bytes.
    static String toString(byte[] bytes, int from, int length, boolean ascii) {
        return ascii ? new String(bytes, 0, from, length) : new String(bytes, from, length, UTF_8);
    }

    private static boolean areFourWordsAscii(byte[] bytes, int from) {
        long all = Words.get(bytes, from)
                | Words.get(bytes, from + 8)
                | Words.get(bytes, from + 16)
                | Words.get(bytes, from + 24);
        return (all & Words.HIGH_BITS) == 0;
    }

    private static void allow(int state, int firstByte, int lastByte, long next) {
        for (int b = firstByte; b <= lastByte; b++) {
            TRANSITIONS[b] |= next << state;
        }
    }
}
