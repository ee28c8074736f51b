package dev.cdccodec.json.read;

import static dev.cdccodec.api.internal.Words.HIGH_BITS;
import static dev.cdccodec.api.internal.Words.ONES;

import dev.cdccodec.api.internal.Words;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds the value of a member such as {@code "table":} without parsing what lies around it. The result only chooses
 * which templates to try, so being fooled by a look-alike costs time and nothing else.
 */
final class Locator extends Literal {
    private static final int GROUPS = 256;

    /** How much nearer to its end than ever before a member may come, and still be found. */
    private static final int SLACK = 24;

    final boolean fromEnd;

    // The name's first letter and its closing quote: together they are rare.
    private final long letter;
    private final int quoteOffset;

    /**
     * How far from its end a search may start. Tables fall into groups by what earlier locators found, since a table's
     * declarations, which may lie between, keep their length.
     */
    private final int[] headStarts = new int[GROUPS];

    private Locator(JsonNode member, int from, int quote, boolean fromEnd) {
        super(member.bytes, from, member.start);
        this.fromEnd = fromEnd;
        this.letter = (bytes[1] & 0xFF) * ONES;
        this.quoteOffset = quote - from;
        Arrays.fill(headStarts, Integer.MAX_VALUE);
    }

    /** A locator that finds this member, from the preferred end of its message if it can; null if neither end does. */
    static @Nullable Locator of(JsonNode member, boolean prefersEnd) {
        byte[] b = member.bytes;
        int quote = lastQuoteBefore(b, member.start);
        int from = lastQuoteBefore(b, quote);
        for (int attempt = 0; from >= 0 && attempt < 2; attempt++) {
            Locator locator = new Locator(member, from, quote, prefersEnd == (attempt == 0));
            if (locator.find(b, member.messageLength(), 0) == from) {
                return locator;
            }
        }
        return null;
    }

    /** Searches a whole message, so that {@link #hashValue} finds the member in it and in those like it. */
    void learn(byte[] b, int size, int earlierHash) {
        int at = find(b, size, 0);
        int group = earlierHash & (GROUPS - 1);
        if (at >= 0) {
            int distance = fromEnd ? size - at - length : at;
            headStarts[group] = Math.min(headStarts[group], Math.max(distance - SLACK, 0));
        }
    }

    /** A hash of the member's value, as far as it is plain; 0 if it is not found. */
    int hashValue(byte[] b, int size, int earlierHash) {
        int at = find(b, size, headStarts[earlierHash & (GROUPS - 1)]);
        if (at < 0) {
            return 0;
        }
        int from = at + length;
        int end = switch (b[from]) {
            case '"' -> Strings.skipUnescaped(b, from + 1);
            case '{' -> firstClosingBrace(b, from, size);
            default -> Skipper.skipNumber(b, from);
        };
        return hash(b, from, Math.max(end, from));
    }

    private static int firstClosingBrace(byte[] b, int from, int size) {
        for (int at = from; at < size; at += Long.BYTES) {
            long marks = zeros(Words.get(b, at) ^ ('}' * ONES));
            if (marks != 0) {
                return at + Words.firstMarked(marks);
            }
        }
        return -1;
    }

    /** Marks each byte that is zero, and perhaps some after the first. */
    private static long zeros(long word) {
        return (word - ONES) & ~word & HIGH_BITS;
    }

    private int find(byte[] b, int size, int headStart) {
        int last = size - length;
        for (int distance = headStart; distance <= last; distance += Long.BYTES) {
            int at = fromEnd ? Math.max(last - distance - (Long.BYTES - 1), 0) : distance;
            long difference = (Words.get(b, at + 1) ^ letter) | (Words.get(b, at + quoteOffset) ^ ('"' * ONES));
            for (long marks = zeros(difference); marks != 0; marks &= marks - 1) {
                if (isAt(b, at + Words.firstMarked(marks))) {
                    return at + Words.firstMarked(marks);
                }
            }
        }
        return -1;
    }

    private static int lastQuoteBefore(byte[] b, int end) {
        int at = end - 1;
        while (at >= 0 && b[at] != '"') {
            at--;
        }
        return at;
    }
}
