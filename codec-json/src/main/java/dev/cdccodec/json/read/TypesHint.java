package dev.cdccodec.json.read;

import org.jspecify.annotations.Nullable;

/**
 * Tells apart the templates of a table whose declared types vary and follow its rows, as Canal's {@code sqlType} does
 * with the values. Trying them in turn would read the rows once for each.
 */
final class TypesHint {
    /** No hint, which rules out no template. */
    static final int NONE = 0;

    /** After this many messages of the same types, such as follow a schema change, the search is not worth its time. */
    private static final int SETTLED = 16;

    private final Locator locator;
    private int repeats;

    private TypesHint(Locator locator) {
        this.locator = locator;
    }

    /** Null unless a block that the format depends on follows the rows. */
    static @Nullable TypesHint of(JsonNode root, JsonNode rows) {
        for (JsonNode member : root.children()) {
            if (member.start > rows.start && member.use == JsonNode.Use.WHOLE && root.bytes[member.start] == '{') {
                Locator locator = Locator.of(member, true);
                return locator == null ? null : new TypesHint(locator);
            }
        }
        return null;
    }

    /** The hint of a message that is being learned. */
    int learn(JsonNode root) {
        repeats = 0;
        locator.learn(root.bytes, root.messageLength(), 0);
        return find(root.bytes, root.messageLength());
    }

    int find(byte[] message, int length) {
        return repeats < SETTLED ? locator.hashValue(message, length, 0) : NONE;
    }

    void matched(boolean asLastTime) {
        repeats = asLastTime ? Math.min(repeats + 1, SETTLED) : 0;
    }
}
