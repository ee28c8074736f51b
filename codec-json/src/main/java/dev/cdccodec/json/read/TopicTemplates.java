package dev.cdccodec.json.read;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One topic's templates. While it has shown one table, they share a bucket. After that, a message's bucket is chosen by
 * the members that name its table, which mostly follow the rows and so must be looked for ahead.
 */
final class TopicTemplates {
    private static final int MOST_LOCATORS = 3;

    final String topic;

    private Locator[] locators = {};
    private @Nullable Bucket[] slots = new Bucket[2];
    private int size;

    TopicTemplates(String topic) {
        this.topic = topic;
    }

    @Nullable
    Bucket find(byte[] message, int length) {
        return slots[slotOf(hint(message, length, false))];
    }

    Bucket findOrAdd(JsonNode root) {
        int hint = hint(root.bytes, root.messageLength(), true);
        Bucket bucket = slots[slotOf(hint)];
        if (bucket == null) {
            if (++size > slots.length / 2) {
                grow();
            }
            bucket = new Bucket(hint);
            slots[slotOf(hint)] = bucket;
        }
        return bucket;
    }

    /** Tells messages apart by one more member from now on, and so forgets all templates; unless that is no use. */
    void distinguishBy(JsonNode member) {
        boolean prefersEnd = locators.length > 0 ? locators[0].fromEnd : member.start > member.messageLength() / 2;
        Locator locator = locators.length == MOST_LOCATORS ? null : Locator.of(member, prefersEnd);
        if (locator != null && Arrays.stream(locators).noneMatch(known -> Arrays.equals(known.bytes, locator.bytes))) {
            locators = Arrays.copyOf(locators, locators.length + 1);
            locators[locators.length - 1] = locator;
            slots = new Bucket[2];
            size = 0;
        }
    }

    private int hint(byte[] message, int length, boolean learns) {
        int hint = 0;
        for (Locator locator : locators) {
            if (learns) {
                locator.learn(message, length, hint);
            }
            hint = 31 * hint + locator.hashValue(message, length, hint);
        }
        return hint;
    }

    private int slotOf(int hint) {
        for (int i = hint; ; i++) {
            Bucket bucket = slots[i & (slots.length - 1)];
            if (bucket == null || bucket.hint == hint) {
                return i & (slots.length - 1);
            }
        }
    }

    private void grow() {
        @Nullable Bucket[] old = slots;
        slots = new Bucket[2 * old.length];
        for (Bucket bucket : old) {
            if (bucket != null) {
                slots[slotOf(bucket.hint)] = bucket;
            }
        }
    }
}
