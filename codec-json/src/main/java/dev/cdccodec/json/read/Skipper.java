package dev.cdccodec.json.read;

import dev.cdccodec.api.internal.Digits;
import dev.cdccodec.api.internal.Words;

/**
 * Steps over whitespace and scalars. It must accept nothing that {@link JsonParse} refuses. Each method returns the
 * position after what it skips, or -1.
 */
final class Skipper {
    // The first bytes of "null", "true" and "false", as words.
    private static final int NULL = 0x6C6C756E;
    private static final int TRUE = 0x65757274;
    private static final long FALSE = 0x65736C6166L;

    private Skipper() {}

    static int skipSpace(byte[] b, int from) {
        int at = from;
        for (int next = b[at]; next <= ' ' && isSpace(next); next = b[at]) {
            at++;
        }
        return at;
    }

    static int skipNull(byte[] b, int from) {
        return (int) Words.get(b, from) == NULL ? from + 4 : -1;
    }

    static int skipBoolean(byte[] b, int from) {
        long word = Words.get(b, from);
        // Without a branch, since a flag is often as likely true as false. Only 't' of the two has bit 4 set.
        long isTrue = -((word >> 4) & 1);
        long difference = (((word ^ TRUE) << 32) & isTrue) | (((word ^ FALSE) << 24) & ~isTrue);
        return difference == 0 ? from + 5 + (int) isTrue : -1;
    }

    static int skipNumber(byte[] b, int from) {
        int start = b[from] == '-' ? from + 1 : from;
        int at = skipDigits(b, start);
        if (at < 0 || (b[start] == '0' && at > start + 1)) {
            return -1;
        }
        if (b[at] == '.') {
            at = skipDigits(b, at + 1);
        }
        if (at >= 0 && (b[at] | 0x20) == 'e') {
            int sign = b[at + 1];
            at = skipDigits(b, sign == '+' || sign == '-' ? at + 2 : at + 1);
        }
        return at;
    }

    static int skipNumberOrWord(byte[] b, int from) {
        int first = b[from];
        return first <= '9' ? skipNumber(b, from) : first == 'n' ? skipNull(b, from) : skipBoolean(b, from);
    }

    static int skipScalar(byte[] b, int from) {
        return b[from] == '"' ? skipString(b, from + 1) : skipNumberOrWord(b, from);
    }

    /** Like Jackson, this lets a string hold an unpaired surrogate. */
    private static int skipString(byte[] b, int from) {
        int at = Strings.skipUnescaped(b, from);
        while (at >= 0 && b[at] == '\\') {
            int codePoint = Strings.unescape(b, at);
            if (codePoint < 0 && Strings.unit(b, at) < 0) {
                return -1;
            }
            at = Strings.skipUnescaped(b, codePoint < 0 ? at + 6 : Strings.escapeEnd(b, at, codePoint));
        }
        return at >= 0 && b[at] == '"' ? at + 1 : -1;
    }

    /** One digit or more. */
    private static int skipDigits(byte[] b, int from) {
        int end = Digits.skip(b, from);
        return end == from ? -1 : end;
    }

    static boolean isSpace(int next) {
        return next == ' ' || next == '\n' || next == '\r' || next == '\t';
    }
}
