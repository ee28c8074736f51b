package dev.cdccodec.json.read;

import static dev.cdccodec.api.internal.Words.byteAt;
import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.cdccodec.api.internal.Words;
import java.util.Arrays;

/** Reusable space for the UTF-8 that a JSON string or a compacted value stands for. */
final class Text {
    private static final int FIRST_CAPACITY = 128;

    /** Space that one huge value grew past this is let go. */
    private static final int KEPT_CAPACITY = 1 << 20;

    /** Room for a whole word, or for the longest escape. */
    private static final int SLACK = 2 * Long.BYTES;

    private static final byte[] HEX = "0123456789ABCDEF".getBytes(US_ASCII);

    byte[] bytes = new byte[FIRST_CAPACITY];
    int length;
    boolean ascii;

    /** Takes the string whose first byte, after the quote, is at {@code from}; returns its closing quote, or -1. */
    int unescape(byte[] b, int from) {
        clear();
        return appendString(b, from, false);
    }

    /**
     * Takes a valid object or array without its whitespace. Its numbers stay as written, and its strings get the least
     * escaping, so that equal values give equal text. False if a string is not Unicode.
     */
    boolean compact(byte[] b, int from, int to) {
        clear();
        for (int at = from; at < to; at++) {
            byte next = b[at];
            if (next > ' ') {
                reserve(1)[length++] = next;
            }
            if (next == '"') {
                at = appendString(b, at + 1, true);
                if (at < 0) {
                    return false;
                }
                reserve(1)[length++] = '"';
            }
        }
        return true;
    }

    private void clear() {
        if (bytes.length > KEPT_CAPACITY) {
            bytes = new byte[FIRST_CAPACITY];
        }
        length = 0;
        ascii = true;
    }

    private int appendString(byte[] b, int from, boolean staysJson) {
        int at = from;
        while (true) {
            at = appendPlain(b, at);
            int next = byteAt(b, at);
            if (next == '"') {
                return at;
            }
            at = next == '\\' ? appendEscapes(b, at, staysJson) : next < 0 ? appendUnescaped(b, at) : -1;
            if (at < 0) {
                return -1;
            }
        }
    }

    /** Copies each word before looking at it, so that a short run costs no call. */
    private int appendPlain(byte[] b, int from) {
        for (int at = from; ; at += Long.BYTES) {
            long word = Words.padded(b, at);
            Words.set(reserve(Long.BYTES), length, word);
            long marks = Strings.specials(word);
            if (marks != 0) {
                length += Words.firstMarked(marks);
                return at + Words.firstMarked(marks);
            }
            length += Long.BYTES;
        }
    }

    private int appendUnescaped(byte[] b, int from) {
        int end = Strings.skipUnescaped(b, from);
        if (end >= 0) {
            System.arraycopy(b, from, reserve(end - from), length, end - from);
            length += end - from;
            ascii = false;
        }
        return end;
    }

    private int appendEscapes(byte[] b, int from, boolean staysJson) {
        int at = from;
        do {
            int codePoint = Strings.unescape(b, at);
            if (codePoint < 0) {
                return -1;
            }
            if (staysJson && (codePoint < ' ' || codePoint == '"' || codePoint == '\\')) {
                appendEscaped(codePoint);
            } else {
                appendCodePoint(codePoint);
            }
            at = Strings.escapeEnd(b, at, codePoint);
        } while (byteAt(b, at) == '\\');
        return at;
    }

    private void appendEscaped(int character) {
        byte[] out = reserve(SLACK);
        int escape = "\"\\\b\f\n\r\t".indexOf(character);
        out[length++] = '\\';
        out[length++] = (byte) (escape < 0 ? 'u' : "\"\\bfnrt".charAt(escape));
        for (int shift = 12; escape < 0 && shift >= 0; shift -= 4) {
            out[length++] = HEX[(character >> shift) & 0xF];
        }
    }

    private void appendCodePoint(int codePoint) {
        byte[] out = reserve(SLACK);
        if (codePoint < 0x80) {
            out[length++] = (byte) codePoint;
            return;
        }
        ascii = false;
        int following = codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
        out[length++] = (byte) ((0xFF80 >> following) | (codePoint >> (6 * following)));
        for (int shift = 6 * (following - 1); shift >= 0; shift -= 6) {
            out[length++] = (byte) (0x80 | ((codePoint >> shift) & 0x3F));
        }
    }

    private byte[] reserve(int more) {
        if (more > bytes.length - length) {
            bytes = Arrays.copyOf(bytes, Math.max(length + more + SLACK, 2 * bytes.length));
        }
        return bytes;
    }
}
