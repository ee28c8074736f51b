package dev.cdccodec.json.read;

import dev.cdccodec.api.TableId;
import dev.cdccodec.json.read.Pattern.Step;
import dev.cdccodec.spi.Rows;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A message's pattern, with all that was concluded from it, and so holds for each message that matches. */
final class Template {
    /**
     * Where a template's rows go, and how they are read. Templates of one table and the same declarations share a
     * shape.
     *
     * @param tableBits a bit for each field by which a row names its table
     */
    record Target(Rows rows, RowTypes types, RowShape shape, Layout layout, int tableBits) {
        Target(Rows rows, Message message, RowShape shape) {
            this(rows, message.types, shape, message.layout, (1 << message.tableFields.size()) - 1);
        }

        private boolean readsAs(@Nullable Target other) {
            return other != null && shape.equals(other.shape) && layout == other.layout && tableBits == other.tableBits;
        }
    }

    final Pattern pattern;
    final Step firstStep;
    final @Nullable TableId table;

    /** Null for a message that gives no event. */
    final @Nullable Target target;

    final int millisPerUnit;

    /** Null unless the Kafka key named the primary key. */
    final @Nullable KeyPattern key;

    /** The {@link TypesHint} of its messages, once one is known. */
    int typesHint = TypesHint.NONE;

    private final @Nullable List<String> keyNames;

    Template(Pattern pattern, Message message, @Nullable Target target) {
        this.pattern = pattern;
        this.firstStep = pattern.steps[0];
        this.table = target == null ? message.table : target.rows().table();
        this.target = target;
        this.millisPerUnit = message.millisPerUnit;
        this.key = message.keyMembers == null ? null : message.keyMembers.pattern();
        this.keyNames = keyNames(message);
    }

    /**
     * The shape of its rows, if this message's may share it. Not under another Kafka key, whose members count towards
     * the primary key just if the row has them.
     */
    @Nullable
    RowShape shapeFor(Rows rows, Message message) {
        return target != null
                        && target.rows.equals(rows)
                        && target.types.equals(message.types)
                        && Objects.equals(keyNames, keyNames(message))
                ? target.shape
                : null;
    }

    /** Whether it is for the same rows as another, under other declared types. */
    boolean retypes(Template other) {
        return target != null
                && other.target != null
                && target.rows.equals(other.target.rows)
                && !target.types.equals(other.target.types);
    }

    /** Whether a message with this hint may match. */
    boolean mayHave(int hint) {
        return hint == TypesHint.NONE || typesHint == TypesHint.NONE || hint == typesHint;
    }

    /** Roughly how much memory its patterns take. */
    int weight() {
        return pattern.weight + (key == null ? 0 : key.weight);
    }

    /** Notes where another template of its bucket parts from this one, if a match can go on with it from there. */
    void addFork(Template other) {
        if (readsAs(other)) {
            int shared = pattern.sharedSteps(other.pattern);
            pattern.steps[shared].addFork(other.pattern.steps[shared]);
        }
    }

    void removeFork(Template other) {
        if (readsAs(other)) {
            int shared = pattern.sharedSteps(other.pattern);
            pattern.steps[shared].removeFork(other.pattern.steps[shared]);
        }
    }

    /** Adds the objects that a match reads, besides those of its shape. */
    void listParts(List<Object> parts) {
        parts.add(this);
        for (Step step : pattern.steps) {
            parts.add(step);
            if (step.isLong()) {
                parts.add(step.bytes);
            }
        }
        if (key != null) {
            key.listParts(parts);
        }
        if (target != null) {
            parts.add(target);
            parts.add(target.rows());
        }
    }

    private static @Nullable List<String> keyNames(Message message) {
        return message.keyMembers == null ? null : message.keyMembers.names();
    }

    boolean readsAs(Template other) {
        return (target == null ? other.target == null : target.readsAs(other.target))
                && millisPerUnit == other.millisPerUnit;
    }
}
