package dev.cdccodec.json.write;

import static dev.cdccodec.api.internal.Words.HIGH_BITS;
import static dev.cdccodec.api.internal.Words.ONES;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cdccodec.api.Row;
import dev.cdccodec.api.internal.RowBytes;
import dev.cdccodec.api.internal.Words;
import dev.cdccodec.spi.Refusals;
import org.jspecify.annotations.Nullable;

/**
 * Writes JSON strings. The escapes are those of Flink's sinks, characters beyond the BMP included, so that a key has
 * the bytes, and with them the partition, that it has there.
 */
public final class JsonText {
    private JsonText() {}

    /** The text as a JSON string, or {@code null}, for preparing fragments. */
    public static String quote(@Nullable String text) {
        if (text == null) {
            return "null";
        }
        Output out = new Output();
        put(out, Refusals.requireUnicode(text));
        return new String(out.toBytes(), UTF_8);
    }

    /** Writes text as a JSON string. */
    public static void put(Output out, String text) {
        put(out, text.getBytes(UTF_8));
    }

    /** Writes valid UTF-8 as a JSON string. */
    public static void put(Output out, byte[] utf8) {
        put(out, utf8, 0, utf8.length);
    }

    /** Writes a text cell as a JSON string. */
    public static void put(Output out, Row row, int column) {
        int offset = RowBytes.offset(row, column);
        if (offset < 0) {
            put(out, row.getBytes(column));
        } else {
            put(out, RowBytes.array(row), offset, row.getByteLength(column));
        }
    }

    /**
     * Writes ASCII that needs no escape, and returns where it ends; for any other, -1. Its array must have a word of
     * other bytes before it, as a row's has.
     */
    static int tryAscii(byte[] bytes, int at, byte[] ascii, int from, int length) {
        bytes[at] = '"';
        int shift = at + 1 - from;
        int last = from + length - Long.BYTES;
        long marks = 0;
        for (int i = from; i < last; i += Long.BYTES) {
            long word = Words.get(ascii, i);
            Words.set(bytes, i + shift, word);
            marks |= asciiSpecials(word);
        }
        // The last word overlaps the one before; in a text shorter than a word, it is shifted over what precedes it.
        int missing = Math.max(from - last, 0);
        long word = Words.get(ascii, last) >>> (4 * missing) >>> (4 * missing);
        Words.set(bytes, last + missing + shift, word);
        marks |= asciiSpecials(word) & (-1L >>> (4 * missing) >>> (4 * missing));
        int quote = last + Long.BYTES + shift;
        bytes[quote] = '"';
        return (marks & HIGH_BITS) == 0 ? quote + 1 : -1;
    }

    /** Copies each word before looking at it, so that the text is passed over once. */
    private static void put(Output out, byte[] utf8, int from, int length) {
        byte[] bytes = out.reserve(length);
        int start = out.size() + 1;
        bytes[start - 1] = '"';
        int plain = 0;
        long marks;
        do {
            long word = Words.padded(utf8, from + plain);
            Words.set(bytes, start + plain, word);
            marks = specials(word);
            plain += Long.BYTES;
        } while (marks == 0 && plain < length);
        plain += Words.firstMarked(marks) - Long.BYTES;
        if (plain >= length) {
            bytes[start + length] = '"';
            out.resize(start + length + 1);
        } else {
            out.resize(start + plain);
            putEscaped(out, utf8, from + plain, from + length);
        }
    }

    /** Writes the rest of a string, and its closing quote. */
    private static void putEscaped(Output out, byte[] utf8, int start, int to) {
        int from = start;
        while (from < to) {
            // An escape of twelve bytes after seven plain ones is within the slack.
            byte[] bytes = out.reserve(0);
            int at = out.size();
            long word = Words.padded(utf8, from);
            long marks = specials(word);
            Words.set(bytes, at, word);
            if (marks == 0 && from + Long.BYTES <= to) {
                out.resize(at + Long.BYTES);
                from += Long.BYTES;
                continue;
            }
            int plain = Math.min(Words.firstMarked(marks), to - from);
            at += plain;
            from += plain;
            if (from < to) {
                at = escape(bytes, at, utf8, from);
                from += utf8[from] < 0 ? 4 : 1;
            }
            out.resize(at);
        }
        out.put('"');
    }

    /** Marks the first quote, backslash, control or start of a four-byte character; later marks may be false. */
    private static long specials(long word) {
        long ascii = asciiSpecials(word) & ~word;
        long topTwo = word & word << 1;
        return (ascii | (topTwo & topTwo << 2)) & HIGH_BITS;
    }

    private static long asciiSpecials(long word) {
        // Flipping bit 1 puts the quote right after the controls.
        return ((word ^ (0x02 * ONES)) - 0x21 * ONES) | ((word ^ ('\\' * ONES)) - ONES);
    }

    private static int escape(byte[] bytes, int at, byte[] utf8, int from) {
        int first = utf8[from];
        if (first < 0) {
            int codePoint = (first & 7) << 18
                    | (utf8[from + 1] & 63) << 12
                    | (utf8[from + 2] & 63) << 6
                    | (utf8[from + 3] & 63);
            int middle = hexEscape(bytes, at, Character.highSurrogate(codePoint));
            return hexEscape(bytes, middle, Character.lowSurrogate(codePoint));
        }
        char letter = switch (first) {
            case '"', '\\' -> (char) first;
            case '\b' -> 'b';
            case '\t' -> 't';
            case '\n' -> 'n';
            case '\f' -> 'f';
            case '\r' -> 'r';
            default -> 'u';
        };
        if (letter == 'u') {
            return hexEscape(bytes, at, first);
        }
        bytes[at] = '\\';
        bytes[at + 1] = (byte) letter;
        return at + 2;
    }

    private static int hexEscape(byte[] bytes, int at, int unit) {
        bytes[at] = '\\';
        bytes[at + 1] = 'u';
        for (int i = 0; i < 4; i++) {
            bytes[at + 2 + i] = (byte) "0123456789ABCDEF".charAt(unit >>> (12 - 4 * i) & 15);
        }
        return at + 6;
    }
}
