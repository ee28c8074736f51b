package dev.cdccodec.json.write;

import static dev.cdccodec.api.internal.Words.HIGH_BITS;
import static dev.cdccodec.api.internal.Words.ONES;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cdccodec.api.internal.Words;
import dev.cdccodec.spi.Refusals;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Writes JSON strings. The escapes are those of Flink's sinks, characters beyond the BMP included, so that a key has
 * the bytes, and with them the partition, that it has there.
 */
public final class JsonText {
    private static final int LONGEST_ESCAPE = 12;

    private JsonText() {}

    /** The text as a JSON string, or {@code null}, for preparing fragments. */
    public static String quote(@Nullable String text) {
        if (text == null) {
            return "null";
        }
        Output out = new Output();
        int start = open(out);
        out.put(Refusals.requireUnicode(text));
        close(out, start);
        return new String(out.toBytes(), UTF_8);
    }

    /** Starts a string, whose content is then written as plain UTF-8. Returns what {@link #close} takes. */
    public static int open(Output out) {
        out.put('"');
        return out.size();
    }

    /** Ends a string, and escapes its content where that is needed. */
    public static void close(Output out, int start) {
        int end = out.size();
        byte[] bytes = out.reserve(1);
        // The closing quote also ends the search.
        bytes[end] = '"';
        int special = nextSpecial(bytes, start);
        if (special == end) {
            out.resize(end + 1);
        } else {
            byte[] rest = Arrays.copyOfRange(bytes, special, end + Long.BYTES);
            out.resize(special);
            putEscaped(out, rest, end - special);
        }
    }

    /** Writes {@code length} bytes and the quote that follows them. */
    private static void putEscaped(Output out, byte[] utf8, int length) {
        int from = 0;
        while (from < length) {
            byte[] bytes = out.reserve(LONGEST_ESCAPE);
            int at = out.size();
            long word = Words.get(utf8, from);
            int plain = Words.firstMarked(specials(word));
            Words.set(bytes, at, word);
            at += plain;
            from += plain;
            if (plain < Long.BYTES && from < length) {
                at = escape(bytes, at, utf8, from);
                from += utf8[from] < 0 ? 4 : 1;
            }
            out.resize(at);
        }
        out.put('"');
    }

    private static int nextSpecial(byte[] bytes, int from) {
        for (int at = from; ; at += Long.BYTES) {
            long marks = specials(Words.get(bytes, at));
            if (marks != 0) {
                return at + Words.firstMarked(marks);
            }
        }
    }

    /** Marks the first quote, backslash, control or start of a four-byte character; later marks may be false. */
    private static long specials(long word) {
        // Flipping bit 1 puts the quote right after the controls.
        long ascii = ((word ^ 0x02 * ONES) - 0x21 * ONES | (word ^ '\\' * ONES) - ONES) & ~word;
        long topTwo = word & word << 1;
        return (ascii | (topTwo & topTwo << 2)) & HIGH_BITS;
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
