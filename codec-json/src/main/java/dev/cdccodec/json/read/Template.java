package dev.cdccodec.json.read;

import dev.cdccodec.api.TableId;
import dev.cdccodec.spi.Rows;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A message's pattern, with all that was concluded from it, and so holds for each message that matches. */
final class Template {
    /** Where a template's rows go. Templates of one table and the same declarations share one. */
    record Target(Rows rows, RowTypes types, RowShape shape) {}

    private record Fork(int step, Template template) {}

    final Pattern pattern;
    final @Nullable TableId table;

    /** Null for a message that gives no event. */
    final @Nullable Target target;

    final Layout layout;
    final int millisPerUnit;

    /** A bit for each field by which a row names its table. */
    final int tableBits;

    private Fork[] forks = {};

    Template(Pattern pattern, Message message, @Nullable Target target) {
        this.pattern = pattern;
        this.table = target == null ? message.table : target.rows().table();
        this.target = target;
        this.layout = message.layout;
        this.millisPerUnit = message.millisPerUnit;

        this.tableBits = (1 << message.tableFields.size()) - 1;
    }

    /** Notes where each of the other templates of its bucket parts from this one. */
    void relateTo(@Nullable Template[] others) {
        List<Fork> found = new ArrayList<>();
        for (Template other : others) {
            if (other != null && !other.equals(this) && readsAs(other)) {
                found.add(new Fork(pattern.sharedSteps(other.pattern), other));
            }
        }
        forks = found.toArray(new Fork[0]);
    }

    /**
     * The template to go on with when a message matched this one up to a step, and there does not. Producers leave
     * members out, and starting again for each would read the rows twice.
     */
    @Nullable
    Template fork(int step, byte[] b, int at, int messageLength) {
        for (Fork fork : forks) {
            if (fork.step() == step && fork.template().pattern.steps[step].matches(b, at, messageLength)) {
                return fork.template();
            }
        }
        return null;
    }

    private boolean readsAs(Template other) {
        return (target == null
                        ? other.target == null
                        : other.target != null && target.shape().equals(other.target.shape()))
                && layout == other.layout
                && millisPerUnit == other.millisPerUnit
                && tableBits == other.tableBits;
    }
}
