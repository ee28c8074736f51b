package dev.cdccodec.json.read;

import dev.cdccodec.api.internal.Words;
import java.util.Arrays;

/**
 * Checks an object or array while it copies it without whitespace. Numbers stay as written, and strings get the least
 * escaping, so that equal values give equal text. It must accept nothing that {@link JsonParse} refuses. Each method
 * returns the position after what it read, or -1.
 */
final class Compactor {
    /** Where the text that was last written ends. */
    int written;

    /** Whether it was all ASCII. */
    boolean ascii;

    private final Text text = new Text();
    private final Scratch unwanted = new Scratch();

    /** The closing byte of each container that is open. */
    private byte[] closers = new byte[16];

    /** A byte's place in the output, less its place in the input. */
    private int shift;

    /** Steps over any value, within {@code depthLeft} levels of nesting. */
    int skip(byte[] b, int from, int depthLeft) {
        return opens(b[from])
                ? compact(b, from, depthLeft, unwanted.reserve(b.length - from), 0)
                : Skipper.skipScalar(b, from);
    }

    /** Copies the object or array at a position. There must be room for the rest of the input. */
    int compact(byte[] b, int from, int depthLeft, byte[] out, int start) {
        ascii = true;
        shift = start - from;
        int depth = 0;
        int closer = 0;
        int at = from;
        while (at >= 0) {
            int first = b[at];
            if (!opens(first)) {
                at = first == '"' ? copyString(b, at, out) : copyNumberOrWord(b, at, out);
            } else if (depth >= depthLeft) {
                return -1;
            } else {
                closer = open(depth++, first);
                at = copyMark(b, at, first, out);
                if (b[at] != closer) {
                    at = closer == '}' ? copyName(b, at, out) : at;
                    continue;
                }
            }
            for (; at >= 0 && b[at] != ','; at++) {
                if (b[at] == closer) {
                    out[at + shift] = (byte) closer;
                    if (--depth == 0) {
                        written = at + 1 + shift;
                        return at + 1;
                    }
                    closer = closers[depth - 1];
                } else if (Skipper.isSpace(b[at])) {
                    shift--;
                } else {
                    return -1;
                }
            }
            if (at >= 0) {
                at = copyMark(b, at, ',', out);
                at = closer == '}' ? copyName(b, at, out) : at;
            }
        }
        return -1;
    }

    static boolean opens(int first) {
        return first == '{' || first == '[';
    }

    /** Notes a container, and returns its closing byte. */
    private int open(int depth, int opener) {
        if (depth == closers.length) {
            closers = Arrays.copyOf(closers, 2 * depth);
        }
        closers[depth] = (byte) (opener == '{' ? '}' : ']');
        return closers[depth];
    }

    /** A member's name and colon, and the whitespace after each. */
    private int copyName(byte[] b, int from, byte[] out) {
        int end = b[from] == '"' ? copyString(b, from, out) : -1;
        if (end < 0 || end - from > JsonParse.LONGEST_NAME) {
            return -1;
        }
        int colon = b[end] == ':' ? end : dropSpace(b, end);
        return b[colon] == ':' ? copyMark(b, colon, ':', out) : -1;
    }

    /** A bracket, comma or colon, and the whitespace after it. */
    private int copyMark(byte[] b, int at, int mark, byte[] out) {
        out[at + shift] = (byte) mark;
        return dropSpace(b, at + 1);
    }

    private int dropSpace(byte[] b, int from) {
        // Most writers put one space or none.
        int end = Skipper.skipSpace(b, b[from] == ' ' ? from + 1 : from);
        shift -= end - from;
        return end;
    }

    private int copyString(byte[] b, int from, byte[] out) {
        out[from + shift] = '"';
        int stop = Strings.copyPlain(b, from + 1, out, from + 1 + shift);
        if (b[stop] == '"') {
            return stop + 1;
        }
        int quote = text.unescape(b, stop, out, stop + shift, true);
        if (quote < 0) {
            return -1;
        }
        ascii &= text.ascii;
        out[text.end] = '"';
        shift = text.end - quote;
        return quote + 1;
    }

    private int copyNumberOrWord(byte[] b, int from, byte[] out) {
        int end = Skipper.skipNumberOrWord(b, from);
        for (int at = from; at < end; at += Long.BYTES) {
            Words.set(out, at + shift, Words.get(b, at));
        }
        return end;
    }
}
