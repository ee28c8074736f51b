package dev.cdccodec.json.read;

import static dev.cdccodec.api.internal.Words.HIGH_BITS;
import static dev.cdccodec.api.internal.Words.ONES;

import dev.cdccodec.api.internal.Utf8;
import dev.cdccodec.api.internal.Words;
import java.util.Arrays;

/** The pieces of a JSON string. Positions are within the quotes, and -1 means that the bytes are not valid there. */
final class Strings {
    private static final byte[] ESCAPED = table("\"\\/ntrbf", "\"\\/\n\t\r\b\f");
    private static final byte[] HEX =
            table("0123456789abcdefABCDEF", "\0\1\2\3\4\5\6\7\10\11" + "\12\13\14\15\16\17".repeat(2));

    private Strings() {}

    /** The first quote, backslash, control character or byte beyond ASCII. */
    static int skipPlain(byte[] b, int from) {
        for (int at = from; ; at += Long.BYTES) {
            long marks = specials(Words.get(b, at));
            if (marks != 0) {
                return at + Words.firstMarked(marks);
            }
        }
    }

    /** As {@link #skipPlain}, but it copies what it skips, and up to sixteen bytes more. */
    static int copyPlain(byte[] b, int from, byte[] out, int start) {
        int shift = start - from;
        for (int at = from; ; at += 2 * Long.BYTES) {
            long first = Words.get(b, at);
            long second = Words.get(b, at + Long.BYTES);
            Words.set(out, at + shift, first);
            Words.set(out, at + shift + Long.BYTES, second);
            if (specials(first) != 0) {
                return at + Words.firstMarked(specials(first));
            } else if (specials(second) != 0) {
                return at + Long.BYTES + Words.firstMarked(specials(second));
            }
        }
    }

    /** As {@link #copyPlain}, but over bytes beyond ASCII too, which it does not check. */
    static int copyUnescaped(byte[] b, int from, byte[] out, int start) {
        int shift = start - from;
        for (int at = from; ; at += Long.BYTES) {
            long word = Words.get(b, at);
            Words.set(out, at + shift, word);
            if (stops(word) != 0) {
                return at + Words.firstMarked(stops(word));
            }
        }
    }

    /** Marks a word's first byte that {@link #skipPlain} stops at; later marks mean nothing. */
    private static long specials(long word) {
        // Flipping bit 1 puts the quote just above the control characters, so one subtraction finds them all. A byte
        // beyond ASCII keeps its high bit through one subtraction or the other.
        return (((word ^ (0x02 * ONES)) - 0x21 * ONES) | ((word ^ ('\\' * ONES)) - ONES)) & HIGH_BITS;
    }

    /** As {@link #specials}, but for no byte beyond ASCII. */
    private static long stops(long word) {
        return specials(word) & ~word;
    }

    /** As {@link #skipPlain}, but over valid UTF-8 too. */
    static int skipUnescaped(byte[] b, int from) {
        int plainEnd = skipPlain(b, from);
        if (b[plainEnd] >= 0) {
            return plainEnd;
        }
        for (int at = plainEnd; ; at += Long.BYTES) {
            long marks = stops(Words.get(b, at));
            if (marks != 0) {
                int end = at + Words.firstMarked(marks);
                return Utf8.isValid(b, plainEnd, end) ? end : -1;
            }
        }
    }

    /** The code point of the escape whose backslash is at a position. An unpaired surrogate is not one. */
    static int unescape(byte[] b, int at) {
        int letter = b[at + 1];
        return letter == 'u' ? unescapeUnicode(b, at) : ESCAPED[letter & 0xFF];
    }

    /** The end of the escape at a position, given what {@link #unescape} made of it. */
    static int escapeEnd(byte[] b, int at, int codePoint) {
        return at + (b[at + 1] != 'u' ? 2 : Character.isBmpCodePoint(codePoint) ? 6 : 12);
    }

    static boolean isUnicodeEscape(byte[] b, int at) {
        return (short) Words.get(b, at) == ('\\' | ('u' << 8));
    }

    /** The UTF-16 unit of a {@code u} escape at a position. */
    static int unit(byte[] b, int at) {
        if (!isUnicodeEscape(b, at)) {
            return -1;
        }
        return (hex(b[at + 2]) << 12) | (hex(b[at + 3]) << 8) | (hex(b[at + 4]) << 4) | hex(b[at + 5]);
    }

    private static int unescapeUnicode(byte[] b, int at) {
        int unit = unit(b, at);
        if (unit < Character.MIN_SURROGATE || unit > Character.MAX_SURROGATE) {
            return Math.max(unit, -1);
        }
        int low = unit(b, at + 6);
        return low >= 0 && Character.isSurrogatePair((char) unit, (char) low)
                ? Character.toCodePoint((char) unit, (char) low)
                : -1;
    }

    private static int hex(byte digit) {
        return HEX[digit & 0xFF];
    }

    /** A table that gives each key's value, and -1 for any other byte. */
    private static byte[] table(String keys, String values) {
        byte[] table = new byte[256];
        Arrays.fill(table, (byte) -1);
        for (int i = 0; i < keys.length(); i++) {
            table[keys.charAt(i)] = (byte) values.charAt(i);
        }
        return table;
    }
}
