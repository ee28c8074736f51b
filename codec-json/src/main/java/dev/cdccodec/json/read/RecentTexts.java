package dev.cdccodec.json.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;

/**
 * The strings that envelopes keep repeating, such as the names of tables and types. One that is met again needs no
 * building, and is already hashed for the maps that it is looked up in.
 */
final class RecentTexts {
    private static final int LONGEST = 32;

    private static final class Entry extends Literal {
        final String text;

        Entry(byte[] utf8, int from, int to) {
            super(utf8, from, to);
            text = new String(bytes, UTF_8);
        }
    }

    private final @Nullable Entry[] entries = new Entry[256];

    /** The text of a range of padded, valid UTF-8. */
    String of(byte[] utf8, int from, int to) {
        if (to - from > LONGEST) {
            return new String(utf8, from, to - from, UTF_8);
        }
        int slot = Literal.hash(utf8, from, to) & (entries.length - 1);
        Entry entry = entries[slot];
        if (entry == null || entry.length != to - from || !entry.isAt(utf8, from)) {
            entry = new Entry(utf8, from, to);
            entries[slot] = entry;
        }
        return entry.text;
    }
}
