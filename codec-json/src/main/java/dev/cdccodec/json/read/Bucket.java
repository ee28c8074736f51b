package dev.cdccodec.json.read;

import dev.cdccodec.inference.Field;
import dev.cdccodec.spi.Changes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The few templates that a message may match once its table is guessed, most recently matched first. */
final class Bucket {
    private static final int MOST_TEMPLATES = 12;

    /** After this many misses in a row, templates are evidently not paying, and get only a token effort. */
    private static final int PATIENCE = 32;

    // That effort: one message in so many is learned from, and one in so many is tried on the newest template.
    private static final int LEARNING_INTERVAL = 64;
    private static final int TRIAL_INTERVAL = 8;

    final int hint;
    final @Nullable Template[] templates = new Template[MOST_TEMPLATES];

    /** For {@link #touch}. */
    private Object[] parts = {};

    private long misses;

    Bucket(int hint) {
        this.hint = hint;
    }

    boolean match(TemplateMatcher matcher, byte @Nullable [] key, byte[] message, int length, Changes changes) {
        int tries = isPaying() ? templates.length : misses % TRIAL_INTERVAL == 1 ? 1 : 0;
        for (int i = 0; i < tries; i++) {
            Template template = templates[i];
            if (template == null) {
                break;
            }
            if (matcher.match(template, key, message, length, changes)) {
                misses = 0;
                if (i > 0) {
                    putFirst(i, template);
                }
                return true;
            }
            changes.restart();
        }
        misses++;
        return false;
    }

    /**
     * Reads a little of each object that a match will need, and returns a sum that the caller must keep. Among many
     * tables they are out of the processor's cache; these loads overlap, where a scan's would each wait for the last.
     */
    int touch() {
        int sum = 0;
        for (Object part : parts) {
            // A test of its class fetches an object's first cache line, and these fields lie in its last.
            if (part instanceof Member member) {
   sum += member.next == null ? 1 : 0;
} else if (part instanceof Field field) {
   sum += field.isLeftOut() ? 1 : 0;
}
        }
        return sum;
    }

    boolean isPaying() {
        return misses <= PATIENCE;
    }

    boolean isWorthTeaching() {
        return isPaying() || misses % LEARNING_INTERVAL == 0;
    }

    /** Adds a template in place of the one at {@code index}. */
    void put(int index, Template template) {
        putFirst(index, template);
        List<Object> all = new ArrayList<>();
        all.add(templates);
        for (Template one : templates) {
            if (one != null) {
                one.relateTo(templates);
                one.listParts(all);
            }
        }
        if (template.target != null) {
            template.target.shape().listParts(all);
        }
        parts = all.toArray();
    }

    private void putFirst(int index, Template template) {
        System.arraycopy(templates, 0, templates, 1, index);
        templates[0] = template;
    }
}
