package dev.cdccodec.json.read;

import static dev.cdccodec.api.internal.Words.byteAt;
import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.cdccodec.api.internal.Utf8;
import dev.cdccodec.api.internal.Words;

/**
 * Writes the UTF-8 that a JSON string or a compacted value stands for. That is never longer than its JSON, so the
 * caller makes {@link #room} once, and each word is stored before it is looked at.
 */
final class Text {
    /** Space that one huge value grew past this is let go. */
    private static final int KEPT_CAPACITY = 1 << 20;

    private static final byte[] HEX = "0123456789ABCDEF".getBytes(US_ASCII);

    /** Where the text that was last written ends. */
    int end;

    /** Whether it was all ASCII. */
    boolean ascii;

    private byte[] scratch = {};

    /** The space that is enough for any value in a range. */
    static int room(int from, int to) {
        return to - from + Long.BYTES;
    }

    /** Reusable space, for text that cannot be written straight into its row. */
    byte[] scratch(int room) {
        if (scratch.length < room || (scratch.length > KEPT_CAPACITY && room < scratch.length / 8)) {
            scratch = new byte[room + room / 4];
        }
        return scratch;
    }

    /** Writes a string from {@code from} on, which is past its opening quote; returns its closing quote, or -1. */
    int unescape(byte[] b, int from, byte[] out, int start) {
        ascii = true;
        return appendString(b, from, out, start, false);
    }

    /**
     * Writes a valid object or array without its whitespace. Its numbers stay as written, and its strings get the least
     * escaping, so that equal values give equal text. False if a string is not Unicode.
     */
    boolean compact(byte[] b, int from, int to, byte[] out, int start) {
        ascii = true;
        int written = start;
        for (int at = from; at < to; at++) {
            byte next = b[at];
            out[written] = next;
            written += next > ' ' ? 1 : 0;
            if (next == '"') {
                at = appendString(b, at + 1, out, written, true);
                if (at < 0) {
                    return false;
                }
                out[end] = '"';
                written = end + 1;
            }
        }
        end = written;
        return true;
    }

    private int appendString(byte[] b, int from, byte[] out, int start, boolean staysJson) {
        int at = from;
        int written = start;
        while (true) {
            long word = Words.padded(b, at);
            Words.set(out, written, word);
            int first = (byte) word;
            if (first < 0) {
                int length = Utf8.validLength(word);
                if (length < 0) {
                    return -1;
                }
                ascii = false;
                at += length;
                written += length;
            } else if (first == '\\') {
                int codePoint = Strings.unescape(b, at);
                if (codePoint < 0) {
                    return -1;
                }
                boolean escaped = staysJson && (codePoint < ' ' || codePoint == '"' || codePoint == '\\');
                written = escaped ? appendEscaped(codePoint, out, written) : appendCodePoint(codePoint, out, written);
                at = Strings.escapeEnd(b, at, codePoint);
            } else {
                int stop = Strings.copyPlain(b, at, out, written);
                written += stop - at;
                at = stop;
                int next = byteAt(b, at);
                if (next >= 0 && next != '\\') {
                    end = written;
                    return next == '"' ? at : -1;
                }
            }
        }
    }

    private static int appendEscaped(int character, byte[] out, int start) {
        int at = start;
        int escape = "\"\\\b\f\n\r\t".indexOf(character);
        out[at++] = '\\';
        out[at++] = (byte) (escape < 0 ? 'u' : "\"\\bfnrt".charAt(escape));
        for (int shift = 12; escape < 0 && shift >= 0; shift -= 4) {
            out[at++] = HEX[(character >> shift) & 0xF];
        }
        return at;
    }

    private int appendCodePoint(int codePoint, byte[] out, int at) {
        if (codePoint < 0x80) {
            out[at] = (byte) codePoint;
            return at + 1;
        }
        ascii = false;
        int length = codePoint < 0x800 ? 2 : codePoint < 0x10000 ? 3 : 4;
        // As four bytes of six bits each; a shorter form is the last of those, under its own first byte.
        long bits = (codePoint >> 18) | ((codePoint >> 4) & 0x3F00) | ((codePoint << 10) & 0x3F0000) | ((codePoint & 0x3FL) << 24);
        Words.set(out, at, ((bits | 0x80808080L) >>> (8 * (4 - length))) | ((0xF00 >> length) & 0xFF));
        return at + length;
    }
}
