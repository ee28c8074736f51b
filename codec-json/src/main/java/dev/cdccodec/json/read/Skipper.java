package dev.cdccodec.json.read;

import static dev.cdccodec.api.internal.Words.byteAt;

import dev.cdccodec.api.internal.NumberScanner;
import dev.cdccodec.api.internal.Words;
import java.util.Arrays;

/**
 * Steps over values that a template leaves open, and builds nothing. It must accept nothing that {@link JsonParse}
 * refuses. Each method returns the position after its value, or -1.
 */
final class Skipper {
    // The first bytes of "null", "true" and "false", as words.
    private static final int NULL = 0x6C6C756E;
    private static final int TRUE = 0x65757274;
    private static final long FALSE = 0x65736C6166L;

    /** Whether the last object or array was plain ASCII without whitespace, and so is its own compact text. */
    boolean wasCompactAscii;

    /** The closing byte of each container that is open. */
    private byte[] closers = new byte[16];

    static int skipSpace(byte[] b, int from) {
        int at = from;
        for (int next = byteAt(b, at); next <= ' ' && isSpace(next); next = byteAt(b, at)) {
            at++;
        }
        return at;
    }

    static int skipNull(byte[] b, int from) {
        return (int) Words.padded(b, from) == NULL ? from + 4 : -1;
    }

    static int skipBoolean(byte[] b, int from) {
        long word = Words.padded(b, from);
        // Without a branch, since a flag is often as likely true as false. Only 't' of the two has bit 4 set.
        long isTrue = -((word >> 4) & 1);
        long difference = (((word ^ TRUE) << 32) & isTrue) | (((word ^ FALSE) << 24) & ~isTrue);
        return difference == 0 ? from + 5 + (int) isTrue : -1;
    }

    static int skipNumber(byte[] b, int from) {
        int start = byteAt(b, from) == '-' ? from + 1 : from;
        int at = skipDigits(b, start);
        if (at < 0 || (b[start] == '0' && at > start + 1)) {
            return -1;
        }
        if (byteAt(b, at) == '.') {
            at = skipDigits(b, at + 1);
        }
        if (at >= 0 && (byteAt(b, at) | 0x20) == 'e') {
            int sign = byteAt(b, at + 1);
            at = skipDigits(b, sign == '+' || sign == '-' ? at + 2 : at + 1);
        }
        return at;
    }

    /** Any value, within {@code depthLeft} levels of nesting. */
    int skip(byte[] b, int from, int depthLeft) {
        int first = byteAt(b, from);
        return first == '{' || first == '[' ? skipContainer(b, from, depthLeft) : skipScalar(b, from);
    }

    int skipScalar(byte[] b, int from) {
        int first = byteAt(b, from);
        if (first == '"') {
            return skipString(b, from + 1, false);
        }
        return first <= '9' ? skipNumber(b, from) : first == 'n' ? skipNull(b, from) : skipBoolean(b, from);
    }

    /** A member's name and colon, with the whitespace around them. */
    int skipName(byte[] b, int from) {
        int start = skipGap(b, from);
        int end = byteAt(b, start) == '"' ? skipString(b, start + 1, true) : -1;
        if (end < 0 || end - start > JsonParse.LONGEST_NAME) {
            return -1;
        }
        int colon = skipGap(b, end);
        return byteAt(b, colon) == ':' ? skipGap(b, colon + 1) : -1;
    }

    private int skipContainer(byte[] b, int from, int depthLeft) {
        wasCompactAscii = true;
        int depth = 0;
        int at = from;
        while (at >= 0) {
            int first = byteAt(b, at);
            if (first != '{' && first != '[') {
                at = skipScalar(b, at);
            } else if (depth >= depthLeft) {
                return -1;
            } else {
                open(depth++, first);
                at = skipGap(b, at + 1);
                if (byteAt(b, at) != closers[depth - 1]) {
                    at = first == '{' ? skipName(b, at) : at;
                    continue;
                }
            }
            if (at < 0) {
                return -1;
            }
            for (at = skipGap(b, at); byteAt(b, at) == closers[depth - 1]; at = skipGap(b, at + 1)) {
                if (--depth == 0) {
                    return at + 1;
                }
            }
            at = byteAt(b, at) != ',' ? -1 : closers[depth - 1] == '}' ? skipName(b, at + 1) : skipGap(b, at + 1);
        }
        return -1;
    }

    private void open(int depth, int opener) {
        if (depth == closers.length) {
            closers = Arrays.copyOf(closers, 2 * depth);
        }
        closers[depth] = (byte) (opener == '{' ? '}' : ']');
    }

    private int skipGap(byte[] b, int from) {
        if (byteAt(b, from) > ' ') {
            return from;
        }
        wasCompactAscii = false;
        return skipSpace(b, from);
    }

    /** Jackson lets a value hold an unpaired surrogate, but not a name. */
    private int skipString(byte[] b, int from, boolean isName) {
        int at = Strings.skipPlain(b, from);
        while (byteAt(b, at) != '"') {
            wasCompactAscii = false;
            if (byteAt(b, at) == '\\') {
                int codePoint = Strings.unescape(b, at);
                boolean unpaired = codePoint < 0 && !isName && Strings.unit(b, at) >= 0;
                at = unpaired ? at + 6 : codePoint < 0 ? -1 : Strings.escapeEnd(b, at, codePoint);
            } else if (byteAt(b, at) >= 0) {
                return -1;
            }
            at = at < 0 ? at : Strings.skipUnescaped(b, at);
            if (at < 0) {
                return -1;
            }
        }
        return at + 1;
    }

    /** One digit or more. */
    private static int skipDigits(byte[] b, int from) {
        for (int at = from; ; at += Long.BYTES) {
            int count = NumberScanner.leadingDigits(Words.padded(b, at));
            if (count < Long.BYTES) {
                return at + count == from ? -1 : at + count;
            }
        }
    }

    private static boolean isSpace(int next) {
        return next == ' ' || next == '\n' || next == '\r' || next == '\t';
    }
}
