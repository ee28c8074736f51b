package dev.cdccodec.json.read;

import dev.cdccodec.api.internal.Digits;
import dev.cdccodec.api.internal.Words;
import java.util.Arrays;

/**
 * Steps over values that a template leaves open, or copies them as compact text. It must accept nothing that {@link
 * JsonParse} refuses. Each method returns the position after its value, or -1.
 */
final class Skipper {
    // The first bytes of "null", "true" and "false", as words.
    private static final int NULL = 0x6C6C756E;
    private static final int TRUE = 0x65757274;
    private static final long FALSE = 0x65736C6166L;

    /** Where the text that {@link #compact} last wrote ends. */
    int written;

    /** Whether it was all ASCII. */
    boolean ascii;

    private final Text text = new Text();

    /** While compacting, where the input's bytes that are not yet written start; otherwise -1. */
    private int unwritten = -1;

    private byte[] out = {};

    /** The closing byte of each container around the one in hand. */
    private byte[] closers = new byte[16];

    static boolean opens(int first) {
        return first == '{' || first == '[';
    }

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

    /** Any value, within {@code depthLeft} levels of nesting. */
    int skip(byte[] b, int from, int depthLeft) {
        return opens(b[from]) ? skipContainer(b, from, depthLeft) : skipScalar(b, from);
    }

    /**
     * Skips an object or array, and writes it without its whitespace. Its numbers stay as written, and its strings get
     * the least escaping, so that equal values give equal text. There must be room for the rest of the input.
     */
    int compact(byte[] b, int from, int depthLeft, byte[] target, int start) {
        if (out != target) {
            out = target;
        }
        written = start;
        ascii = true;
        unwritten = from;
        int end = skipContainer(b, from, depthLeft);
        if (end >= 0) {
            write(b, end);
        }
        unwritten = -1;
        return end;
    }

    int skipScalar(byte[] b, int from) {
        int first = b[from];
        if (first == '"') {
            int stop = Strings.skipPlain(b, from + 1);
            return b[stop] == '"' ? stop + 1 : finishString(b, stop, false);
        }
        return first <= '9' ? skipNumber(b, from) : first == 'n' ? skipNull(b, from) : skipBoolean(b, from);
    }

    /** A member's name and colon, with the whitespace before each. */
    private int skipName(byte[] b, int from) {
        int start = b[from] > ' ' ? from : skipGap(b, from);
        if (b[start] != '"') {
            return -1;
        }
        int stop = Strings.skipPlain(b, start + 1);
        int end = b[stop] == '"' ? stop + 1 : finishString(b, stop, true);
        if (end < 0 || end - start > JsonParse.LONGEST_NAME) {
            return -1;
        }
        int colon = b[end] == ':' ? end : skipGap(b, end);
        return b[colon] == ':' ? colon + 1 : -1;
    }

    /** Each place tests for whitespace by itself, so that the JIT compiler leaves out those where a writer puts none. */
    private int skipContainer(byte[] b, int from, int depthLeft) {
        int depth = 0;
        int closer = 0;
        int at = from;
        do {
            at = b[at] > ' ' ? at : skipGap(b, at);
            int first = b[at];
            boolean isFirstInside = false;
            if (!opens(first)) {
                at = skipScalar(b, at);
            } else if (depth < depthLeft) {
                save(depth++, closer);
                closer = first == '{' ? '}' : ']';
                at = b[at + 1] > ' ' ? at + 1 : skipGap(b, at + 1);
                isFirstInside = b[at] != closer;
            } else {
                return -1;
            }
            // After a value, containers may close, until a comma leads to the next value.
            while (!isFirstInside && at >= 0 && b[at++] != ',') {
                if (b[at - 1] != closer) {
                    at = isSpace(b[at - 1]) ? skipGap(b, at - 1) : -1;
                } else if (--depth == 0) {
                    return at;
                } else {
                    closer = closers[depth];
                }
            }
            at = at >= 0 && closer == '}' ? skipName(b, at) : at;
        } while (at >= 0);
        return -1;
    }

    private void save(int depth, int closer) {
        if (depth == closers.length) {
            closers = Arrays.copyOf(closers, 2 * depth);
        }
        closers[depth] = (byte) closer;
    }

    private int skipGap(byte[] b, int from) {
        int end = skipSpace(b, from);
        if (unwritten >= 0) {
            write(b, from);
            unwritten = end;
        }
        return end;
    }

    /** Takes a string from its first byte that is not plain. */
    private int finishString(byte[] b, int from, boolean isName) {
        return unwritten >= 0 ? rewriteString(b, from) : skipRestOfString(b, from, isName);
    }

    /** Jackson lets a value hold an unpaired surrogate, but not a name. */
    private static int skipRestOfString(byte[] b, int from, boolean isName) {
        int at = Strings.skipUnescaped(b, from);
        while (at >= 0 && b[at] == '\\') {
            int codePoint = Strings.unescape(b, at);
            if (codePoint < 0 && (isName || Strings.unit(b, at) < 0)) {
                return -1;
            }
            at = Strings.skipUnescaped(b, codePoint < 0 ? at + 6 : Strings.escapeEnd(b, at, codePoint));
        }
        return at >= 0 && b[at] == '"' ? at + 1 : -1;
    }

    private int rewriteString(byte[] b, int from) {
        write(b, from);
        int quote = text.unescape(b, from, out, written, true);
        if (quote < 0) {
            return -1;
        }
        written = text.end;
        ascii &= text.ascii;
        unwritten = quote;
        return quote + 1;
    }

    /** Writes the input up to a position. Between two spaces that is a word or two, which is not worth a call. */
    private void write(byte[] b, int to) {
        int length = to - unwritten;
        if (length <= 2 * Long.BYTES) {
            Words.set(out, written, Words.get(b, unwritten));
            Words.set(out, written + Long.BYTES, Words.get(b, unwritten + Long.BYTES));
        } else {
            System.arraycopy(b, unwritten, out, written, length);
        }
        written += length;
    }

    /** One digit or more. */
    private static int skipDigits(byte[] b, int from) {
        int end = Digits.skip(b, from);
        return end == from ? -1 : end;
    }

    private static boolean isSpace(int next) {
        return next == ' ' || next == '\n' || next == '\r' || next == '\t';
    }
}
