package dev.cdccodec.json.read;

import static dev.cdccodec.api.internal.Words.HIGH_BITS;
import static dev.cdccodec.api.internal.Words.ONES;

import dev.cdccodec.api.internal.Words;
import org.jspecify.annotations.Nullable;

/**
 * Finds the value of a member such as {@code "table":} without parsing what lies around it. The result only chooses
 * which templates to try, so being fooled by a look-alike costs time and nothing else.
 */
final class Locator extends Literal {
    private final boolean fromEnd;

    // The name's first letter and its closing quote: together they are rare.
    private final long letter;
    private final int quoteOffset;

    private Locator(JsonNode member, int from, int quote, boolean fromEnd) {
        super(member.bytes, from, member.start);
        this.fromEnd = fromEnd;
        this.letter = (bytes[1] & 0xFF) * ONES;
        this.quoteOffset = quote - from;
    }

    /** A locator that finds this member from the nearer end of its message; null if neither end does. */
    static @Nullable Locator of(JsonNode member) {
        byte[] b = member.bytes;
        int quote = lastQuoteBefore(b, member.start);
        int from = lastQuoteBefore(b, quote);
        boolean nearerEnd = member.start > member.messageLength() / 2;
        for (int attempt = 0; from >= 0 && attempt < 2; attempt++) {
            Locator locator = new Locator(member, from, quote, nearerEnd == (attempt == 0));
            if (locator.find(b, member.messageLength()) == from) {
                return locator;
            }
        }
        return null;
    }

    /** A hash of the member's value, as far as it is plain. */
    int hashValue(byte[] b, int size) {
        int at = find(b, size);
        if (at < 0) {
            return 0;
        }
        int from = at + length;
        int end = b[from] == '"' ? Strings.skipUnescaped(b, from + 1) : Skipper.skipNumber(b, from);
        return hash(b, from, Math.max(end, from));
    }

    private int find(byte[] b, int size) {
        int words = (size - quoteOffset + Long.BYTES - 1) / Long.BYTES;
        for (int i = 0; i < words; i++) {
            int at = Long.BYTES * (fromEnd ? words - 1 - i : i);
            long difference = (Words.get(b, at + 1) ^ letter) | (Words.get(b, at + quoteOffset) ^ ('"' * ONES));
            for (long marks = (difference - ONES) & ~difference & HIGH_BITS; marks != 0; marks &= marks - 1) {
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
