package dev.cdccodec.json.read;

import dev.cdccodec.inference.Field;
import dev.cdccodec.spi.Changes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The templates that a message may match once its table is guessed, most recently matched first. */
final class Bucket extends Payoff {
    /** Enough for every mix of six members that a producer may leave out. */
    private static final int MOST_TEMPLATES = 64;

    /** Past these, a template is not tried if the first one's forks lead to it, which nearly always would have. */
    private static final int ALWAYS_TRIED = 12;

    /** How many templates {@link #touch} reads. */
    private static final int MOST_TOUCHED = 6;

    final int hint;

    Template[] templates = {};

    /** For {@link #touch}. */
    private Object[] parts = {};

    /** Null while its table has had the same declared types. */
    private @Nullable TypesHint typesHint;

    Bucket(int hint) {
        this.hint = hint;
    }

    boolean match(TemplateMatcher matcher, byte @Nullable [] key, byte[] message, int length, Changes changes) {
        Template[] all = templates;
        TypesHint types = typesHint;
        int hintOfTypes = types == null ? TypesHint.NONE : types.find(message, length);
        for (int i = 0; i < all.length; i++) {
            Template template = all[i];
            if (!template.mayHave(hintOfTypes) || (i >= ALWAYS_TRIED && template.readsAs(all[0]))) {
                continue;
            }
            if (matcher.match(template, key, message, length, changes)) {
                matched();
                if (types != null) {
                    template.typesHint = hintOfTypes == TypesHint.NONE ? template.typesHint : hintOfTypes;
                    types.matched(i == 0);
                }
                if (i > 0) {
                    putFirst(i, template);
                }
                return true;
            }
            failed();
            changes.restart();
        }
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

    /** The template that a new one would replace: one that is like it, or when the bucket is full, the oldest. */
    @Nullable
    Template replacedBy(Pattern pattern, Template.@Nullable Target target) {
        for (Template known : templates) {
            boolean sameRows = known.target == null
                    || target == null
                    || known.target.rows().equals(target.rows());
            if (sameRows && known.pattern.isLike(pattern)) {
                return known;
            }
        }
        return templates.length == MOST_TEMPLATES ? templates[MOST_TEMPLATES - 1] : null;
    }

    void put(Template template, @Nullable Template replaced) {
        int index =
                replaced == null ? templates.length : Arrays.asList(templates).indexOf(replaced);
        templates = replaced == null ? Arrays.copyOf(templates, index + 1) : templates;
        putFirst(index, template);
        for (int i = 1; i < templates.length; i++) {
            if (replaced != null) {
                templates[i].removeFork(replaced);
            }
            templates[i].addFork(template);
            template.addFork(templates[i]);
        }
        listParts();
        taught();
    }

    /** Notes the declared types of the message that the first template was just learned from. */
    void learnTypes(JsonNode root, JsonNode rows) {
        if (typesHint == null && templates.length > 1 && templates[0].retypes(templates[1])) {
            typesHint = TypesHint.of(root, rows);
        }
        if (typesHint != null) {
            templates[0].typesHint = typesHint.learn(root);
        }
    }

    private void listParts() {
        List<Object> all = new ArrayList<>();
        all.add(templates);
        for (int i = 0; i < Math.min(templates.length, MOST_TOUCHED); i++) {
            templates[i].listParts(all);
        }
        if (templates[0].target != null) {
            templates[0].target.shape().listParts(all);
        }
        parts = all.toArray();
    }

    private void putFirst(int index, Template template) {
        System.arraycopy(templates, 0, templates, 1, index);
        templates[0] = template;
    }
}
