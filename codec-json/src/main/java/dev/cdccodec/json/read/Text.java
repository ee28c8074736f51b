package dev.cdccodec.json.read;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.cdccodec.api.internal.Utf8;
import dev.cdccodec.api.internal.Words;

/**
 * Writes the UTF-8 that a JSON string stands for. That is never longer than the string, so the caller makes room once,
 * for the rest of its padded input, and each word is stored before it is looked at.
 */
final class Text {
    private static final byte[] HEX = "0123456789ABCDEF".getBytes(US_ASCII);

    /** Where the text that was last written ends. */
    int end;

    /** Whether it was all ASCII. */
    boolean ascii;

    /**
     * Writes a string from {@code from} on, which is past its opening quote; returns its closing quote, or -1.
     *
     * @param staysJson whether to keep the escapes that JSON cannot do without
     */
    int unescape(byte[] b, int from, byte[] out, int start, boolean staysJson) {
        ascii = true;
        int firstBeyondAscii = -1;
        int at = from;
        int written = start;
        while (true) {
            // Such escapes come in runs, as in binary, or in Chinese from a writer that keeps to ASCII.
            if (!Strings.isUnicodeEscape(b, at)) {
                int stop = firstBeyondAscii < 0
                        ? Strings.copyPlain(b, at, out, written)
                        : Strings.copyUnescaped(b, at, out, written);
                written += stop - at;
                at = stop;
            }
            if (b[at] < 0) {
                firstBeyondAscii = written;
                continue;
            }
            int codePoint = b[at] == '\\' ? Strings.unescape(b, at) : -1;
            if (codePoint < 0) {
                break;
            }
            boolean escaped = staysJson && (codePoint < ' ' || codePoint == '"' || codePoint == '\\');
            written = escaped ? appendEscaped(codePoint, out, written) : appendCodePoint(codePoint, out, written);
            at = Strings.escapeEnd(b, at, codePoint);
        }
        end = written;
        ascii &= firstBeyondAscii < 0;
        // An escape gives a whole character, so the text is valid just if the bytes around the escapes were.
        return b[at] == '"' && (firstBeyondAscii < 0 || Utf8.isValid(out, firstBeyondAscii, written)) ? at : -1;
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
        long bits = (codePoint >> 18)
                | ((codePoint >> 4) & 0x3F00)
                | ((codePoint << 10) & 0x3F0000)
                | ((codePoint & 0x3FL) << 24);
        Words.set(out, at, ((bits | 0x80808080L) >>> (8 * (4 - length))) | ((0xF00 >> length) & 0xFF));
        return at + length;
    }
}
