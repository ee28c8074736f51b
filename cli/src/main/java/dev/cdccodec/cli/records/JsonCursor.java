package dev.cdccodec.cli.records;

import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.internal.Words;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;

/**
 * Reads the JSON of a record line as bytes. A JSON library will not do: kcat copies a record's bytes into its strings
 * whether they are UTF-8 or not, and judging them is the decoder's job.
 */
final class JsonCursor {
    private static final String ESCAPES = "\"\\/bfnrt";
    private static final String ESCAPED = "\"\\/\b\f\n\r\t";

    private byte[] line = {};
    private int start;
    private int at;
    private int end;
    private byte[] text = new byte[1024];
    private int textLength;

    void reset(byte[] bytes, int from, int to) {
        line = bytes;
        start = from;
        at = from;
        end = to;
    }

    /** The next byte that is not white space, or -1 at the end. */
    int peek() {
        while (at < end && MessageSplitter.isBlank(line[at])) {
            at++;
        }
        return at < end ? line[at] & 0xFF : -1;
    }

    boolean accept(char symbol) {
        boolean found = peek() == symbol;
        at += found ? 1 : 0;
        return found;
    }

    void expect(char symbol, String expectation) {
        if (!accept(symbol)) {
            throw expected(expectation);
        }
    }

    boolean acceptNull() {
        boolean found =
                peek() == 'n' && at + 4 <= end && line[at + 1] == 'u' && line[at + 2] == 'l' && line[at + 3] == 'l';
        at += found ? 4 : 0;
        return found;
    }

    /** A whole number whose magnitude is at most {@code most}. */
    long number(long most) {
        boolean negative = accept('-');
        int first = at;
        long value = 0;
        for (; at < end && line[at] >= '0' && line[at] <= '9'; at++) {
            int digit = line[at] - '0';
            if (value > (most - digit) / 10) {
                throw expected("a number up to " + most);
            }
            value = 10 * value + digit;
        }
        if (at == first) {
            throw expected("a whole number");
        }
        return negative ? -value : value;
    }

    byte[] stringBytes() {
        unescape();
        return Arrays.copyOf(text, textLength);
    }

    String string() {
        unescape();
        return new String(text, 0, textLength, StandardCharsets.UTF_8);
    }

    /** The bytes of any value as they stand. Only its extent is checked. */
    byte[] rawValue() {
        peek();
        int first = at;
        int depth = 0;
        while (at < end && (depth > 0 || (line[at] != ',' && line[at] != '}' && line[at] != ']'))) {
            switch (line[at]) {
                case '"' -> {
                    unescape();
                    continue;
                }
                case '{', '[' -> depth++;
                case '}', ']' -> depth--;
                default -> {}
            }
            at++;
        }
        if (at == first) {
            throw expected("a value");
        }
        return Arrays.copyOfRange(line, first, at);
    }

    DecodeException expected(String expectation) {
        String found = at < end ? "something else at byte " + (at - start + 1) : "the end of the line";
        return new DecodeException("expected " + expectation + ", found " + found);
    }

    /** Reads a string into {@link #text}, eight bytes at a time between escapes. */
    private void unescape() {
        expect('"', "a string");
        if (text.length < end - at + Long.BYTES) {
            text = new byte[end - at + Long.BYTES];
        }
        byte[] source = line;
        byte[] target = text;
        int from = at;
        int to = 0;
        while (from < end) {
            long word = Words.padded(source, from);
            Words.set(target, to, word);
            long quotes = word ^ ('"' * Words.ONES);
            long backslashes = word ^ ('\\' * Words.ONES);
            long marks = ((quotes - Words.ONES) & ~quotes) | ((backslashes - Words.ONES) & ~backslashes);
            int plain = Words.firstMarked(marks & Words.HIGH_BITS);
            from += plain;
            to += plain;
            if (plain == Long.BYTES || from >= end) {
                continue;
            }
            if (source[from] == '"') {
                at = from + 1;
                textLength = to;
                return;
            }
            if (from + 1 < end && source[from + 1] == '"') {
                target[to++] = '"';
                from += 2;
            } else {
                at = from + 1;
                to = rareEscape(to);
                from = at;
            }
        }
        at = end;
        throw expected("a closing quote");
    }

    /** Writes the character that the escape after a backslash stands for, and returns where the text goes on. */
    private int rareEscape(int to) {
        int escape = at < end ? ESCAPES.indexOf(line[at]) : -1;
        if (escape >= 0) {
            at++;
            text[to] = (byte) ESCAPED.charAt(escape);
            return to + 1;
        }
        char unit = codeUnit();
        int codePoint = unit;
        if (Character.isSurrogate(unit)) {
            char low = at < end && line[at++] == '\\' ? codeUnit() : 0;
            if (!Character.isSurrogatePair(unit, low)) {
                throw expected("both halves of a surrogate pair");
            }
            codePoint = Character.toCodePoint(unit, low);
        }
        byte[] utf8 = Character.toString(codePoint).getBytes(StandardCharsets.UTF_8);
        System.arraycopy(utf8, 0, text, to, utf8.length);
        return to + utf8.length;
    }

    private char codeUnit() {
        if (at + 5 > end || line[at] != 'u') {
            throw expected("a JSON escape");
        }
        int unit = 0;
        for (int i = at + 1; i < at + 5; i++) {
            if (!HexFormat.isHexDigit(line[i])) {
                throw expected("four hexadecimal digits");
            }
            unit = 16 * unit + HexFormat.fromHexDigit(line[i]);
        }
        at += 5;
        return (char) unit;
    }
}
