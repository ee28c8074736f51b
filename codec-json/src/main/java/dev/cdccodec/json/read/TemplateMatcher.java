package dev.cdccodec.json.read;

import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.internal.NumberScanner;
import dev.cdccodec.json.read.Pattern.Role;
import dev.cdccodec.json.read.Pattern.Step;
import dev.cdccodec.json.read.Template.Target;
import dev.cdccodec.spi.Changes;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The fast path through a whole message: it reports what the message holds if it matches a template, else nothing. */
final class TemplateMatcher {
    private static final int MOST_OPERATIONS = 16;

    private static final class Spelling extends Literal {
        final Operation operation;

        Spelling(JsonNode node, Operation operation) {
            super(node.bytes, node.start, node.end());
            this.operation = operation;
        }
    }

    /** Changes that come before the rows which they are laid over, and so must wait for them. */
    private record Postponed(int at, int depth) {}

    private final ImageScanner images;
    private final Skipper skipper = new Skipper();
    private final Scratch keyScratch = new Scratch();
    private final NumberScanner numbers = new NumberScanner();
    private final int maxDepth;
    private Spelling[] operations = {};

    // What the message in hand has said so far.
    private int operationIndex;
    private long millis;

    TemplateMatcher(ValueReader values, int maxDepth) {
        this.images = new ImageScanner(values, maxDepth);
        this.maxDepth = maxDepth;
    }

    /** Learns one spelling of an operation. */
    void learn(JsonNode node, Operation operation) {
        if (operations.length < MOST_OPERATIONS && node.isString() && operationAt(node.bytes, node.start) < 0) {
            operations = Arrays.copyOf(operations, operations.length + 1);
            operations[operations.length - 1] = new Spelling(node, operation);
        }
    }

    boolean match(Template template, byte @Nullable [] key, byte[] b, int length, Changes changes) {
        Target target = template.target;
        if (target != null && !changes.resume(target.rows())) {
            return false;
        }
        if (template.key != null && key != null && !template.key.admits(key, keyScratch, skipper)) {
            return false;
        }
        operationIndex = -1;
        millis = RowChange.UNKNOWN_TIME;
        Image newRows = null;
        Image oldRows = null;
        Postponed postponed = null;
        int at = 0;
        for (Step step = template.firstStep; at >= 0; step = step.next) {
            if (!step.matches(b, at, length)) {
                step = step.fork(b, at, length);
                if (step == null) {
                    return false;
                }
            }
            at += step.length;
            if (step.role == Role.END) {
                return target == null || report(b, target, newRows, oldRows, postponed);
            } else if (target == null || (step.role != Role.NEW_IMAGE && step.role != Role.OLD_IMAGE)) {
                at = readOther(b, at, step, template);
            } else if (b[at] == 'n') {
                at = Skipper.skipNull(b, at);
            } else if (step.role == Role.NEW_IMAGE) {
                newRows = images.scan(b, at, target, step.depth, null);
                at = newRows == null ? -1 : newRows.end;
            } else if (newRows == null && target.layout().oldHasOnlyChanges()) {
                postponed = new Postponed(at, step.depth);
                at = skipper.skip(b, at, maxDepth - step.depth);
            } else {
                oldRows = images.scan(b, at, target, step.depth, target.layout().oldHasOnlyChanges() ? newRows : null);
                at = oldRows == null ? -1 : oldRows.end;
            }
        }
        return false;
    }

    /** Reads a hole that is not an image. */
    private int readOther(byte[] b, int from, Step step, Template template) {
        if (step.role == Role.OPERATION) {
            operationIndex = operationAt(b, from);
            return operationIndex < 0 ? -1 : from + operations[operationIndex].length;
        } else if (step.role == Role.TIME && b[from] != 'n') {
            int end = numbers.scanInteger(b, from);
            millis = Message.toMillis(numbers.digits, template.millisPerUnit);
            return end;
        }
        Literal usual = step.usual;
        return usual != null && usual.isAt(b, from)
                ? from + usual.length
                : skipper.skip(b, from, maxDepth - step.depth);
    }

    private boolean report(
            byte[] b, Target target, @Nullable Image newRows, @Nullable Image oldRows, @Nullable Postponed postponed) {
        Image old = postponed == null ? oldRows : images.scan(b, postponed.at, target, postponed.depth, newRows);
        Operation operation = operationIndex < 0 ? Operation.INSERT : operations[operationIndex].operation;
        Image rows = Images.rowIsOld(operation, target.layout(), newRows != null, old != null) ? old : newRows;
        if (rows == null || (postponed != null && old == null)) {
            return false;
        }
        do {
            Images.report(target.rows(), operation, target.layout(), rows.row, old == null ? null : old.row, millis);
            old = old == null ? null : old.next;
            rows = rows.next;
        } while (rows != null);
        return true;
    }

    private int operationAt(byte[] b, int at) {
        for (int i = 0; i < operations.length; i++) {
            if (operations[i].isAt(b, at)) {
                return i;
            }
        }
        return -1;
    }
}
