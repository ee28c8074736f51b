package dev.cdccodec.json.read;

import dev.cdccodec.json.read.Pattern.Role;
import dev.cdccodec.json.read.Pattern.Step;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A Kafka key with holes for its values. A table's primary key can change with no other sign than another pattern. */
final class KeyPattern {
    /** Of a record whose key named nothing. */
    static final KeyPattern NONE = new KeyPattern(null, 0);

    private static final byte START_OF_BYTE_ORDER_MARK = (byte) 0xEF;

    /** Roughly how much memory this takes. */
    final int weight;

    private final @Nullable Step first;
    private final int maxDepth;

    KeyPattern(@Nullable Pattern pattern, int maxDepth) {
        this.first = pattern == null ? null : pattern.steps[0];
        this.weight = pattern == null ? 0 : pattern.weight;
        this.maxDepth = maxDepth;
    }

    /** Whether a key has the same members, or none. */
    boolean admits(byte[] key, Scratch scratch, Skipper skipper) {
        byte[] b = scratch.load(key);
        int at = 0;
        for (Step step = first; step != null && at >= 0 && step.matches(b, at, key.length); step = step.next) {
            if (step.role == Role.END) {
                return true;
            }
            at = skipper.skip(b, at + step.length, maxDepth - step.depth);
        }
        return !mayHaveMembers(b);
    }

    /** Adds the objects that a match reads. */
    void listParts(List<Object> parts) {
        parts.add(this);
        for (Step step = first; step != null; step = step.role == Role.END ? null : step.next) {
            parts.add(step);
        }
    }

    private static boolean mayHaveMembers(byte[] b) {
        int start = Skipper.skipSpace(b, 0);
        return b[0] == START_OF_BYTE_ORDER_MARK || (b[start] == '{' && b[Skipper.skipSpace(b, start + 1)] == '"');
    }
}
