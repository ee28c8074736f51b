package dev.cdccodec.json.read;

import dev.cdccodec.api.Row;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.internal.NumberScanner;
import dev.cdccodec.api.internal.Words;
import dev.cdccodec.json.read.Pattern.Role;
import dev.cdccodec.json.read.Pattern.Step;
import dev.cdccodec.json.read.Template.Target;
import dev.cdccodec.spi.Changes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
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

    private final RowScanner scanner;
    private final Skipper skipper = new Skipper();
    private final NumberScanner numbers = new NumberScanner();
    private final Text text = new Text();
    private final Scratch document = new Scratch();
    private final int maxDepth;
    private Spelling[] operations = {};

    // What the message in hand has said so far.
    private int operationIndex;
    private long millis;

    /** The end of the image that was last read. */
    private int imageEnd;

    TemplateMatcher(ValueReader values, int maxDepth) {
        this.scanner = new RowScanner(values);
        this.maxDepth = maxDepth;
    }

    /** Learns one spelling of an operation. */
    void learn(JsonNode node, Operation operation) {
        if (operations.length < MOST_OPERATIONS && node.isString() && operationAt(node.bytes, node.start) < 0) {
            operations = Arrays.copyOf(operations, operations.length + 1);
            operations[operations.length - 1] = new Spelling(node, operation);
        }
    }

    boolean match(Template first, byte[] b, int length, Changes changes) {
        Target target = first.target;
        if (target != null && !changes.resume(target.rows())) {
            return false;
        }
        operationIndex = -1;
        millis = RowChange.UNKNOWN_TIME;
        // An image is null, one row, or a list of them: a list for every message would cost more than its event.
        Object newRows = null;
        Object oldRows = null;
        int waitingAt = -1;
        int waitingDepth = 0;
        Template template = first;
        for (int i = 0, at = 0; at >= 0; i++) {
            if (!template.pattern.steps[i].matches(b, at, length)) {
                template = template.fork(i, b, at, length);
                if (template == null) {
                    return false;
                }
            }
            Step step = template.pattern.steps[i];
            at += step.length;
            boolean overRows = step.role == Role.OLD_IMAGE && first.layout.oldHasOnlyChanges();
            if (step.role == Role.END) {
                oldRows = target == null || waitingAt < 0
                        ? oldRows
                        : image(b, waitingAt, first, target, waitingDepth, newRows);
                return target == null
                        || ((waitingAt < 0 || oldRows != null) && report(first, target, newRows, oldRows));
            } else if (target == null || (step.role != Role.NEW_IMAGE && step.role != Role.OLD_IMAGE)) {
                at = readOther(b, at, step, first);
            } else if (b[at] == 'n') {
                at = Skipper.skipNull(b, at);
            } else if (overRows && newRows == null) {
                // Changes are laid over their rows, so these must wait for them.
                waitingAt = at;
                waitingDepth = step.depth;
                at = skipper.skip(b, at, maxDepth - step.depth);
            } else {
                Object image = image(b, at, first, target, step.depth, overRows ? newRows : null);
                newRows = step.role == Role.NEW_IMAGE ? image : newRows;
                oldRows = step.role == Role.NEW_IMAGE ? oldRows : image;
                at = imageEnd;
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

    private boolean report(Template template, Target target, @Nullable Object newRows, @Nullable Object oldRows) {
        Operation operation = operationIndex < 0 ? Operation.INSERT : operations[operationIndex].operation;
        boolean rowIsOld = Images.rowIsOld(operation, template.layout, newRows != null, oldRows != null);
        Object rows = rowIsOld ? oldRows : newRows;
        for (int i = 0; rows != null && i < count(rows); i++) {
            Row old = oldRows == null ? null : rowAt(oldRows, i);
            Images.report(target.rows(), operation, template.layout, rowAt(rows, i), old, millis);
        }
        return rows != null;
    }

    private int operationAt(byte[] b, int at) {
        for (int i = 0; i < operations.length; i++) {
            if (operations[i].isAt(b, at)) {
                return i;
            }
        }
        return -1;
    }

    /** Reads an image that is not null, over {@code bases} if there are any. On failure, it is null and ends at -1. */
    private @Nullable Object image(
            byte[] b, int from, Template template, Target target, int depth, @Nullable Object bases) {
        int first = b[from];
        int depthLeft = maxDepth - depth;
        if (first == '{' && template.layout.takesObject()) {
            return row(b, from, template, target, depthLeft, bases == null ? null : rowAt(bases, 0));
        } else if (first == '[' && template.layout.takesArray()) {
            return rows(b, from, template, target, depthLeft - 1, bases);
        } else if (first == '"' && template.layout == Layout.BEFORE_AND_AFTER_AS_TEXT) {
            return rowInText(b, from, template, target);
        }
        return fail();
    }

    private @Nullable Object rows(
            byte[] b, int from, Template template, Target target, int depthLeft, @Nullable Object bases) {
        Object rows = null;
        List<Row> several = null;
        int at = from;
        int count = 0;
        do {
            if (bases != null && count == count(bases)) {
                return fail();
            }
            Row row = row(
                    b,
                    Skipper.skipSpace(b, at + 1),
                    template,
                    target,
                    depthLeft,
                    bases == null ? null : rowAt(bases, count));
            if (row == null) {
                return null;
            }
            if (count++ == 0) {
                rows = row;
            } else if (several == null) {
                several = new ArrayList<>(List.of((Row) Objects.requireNonNull(rows), row));
                rows = several;
            } else {
                several.add(row);
            }
            at = Skipper.skipSpace(b, imageEnd);
        } while (b[at] == ',');
        imageEnd = at + 1;
        return b[at] == ']' && (bases == null || count == count(bases)) ? rows : fail();
    }

    private @Nullable Object rowInText(byte[] b, int from, Template template, Target target) {
        byte[] json = document.reserve(b.length - from);
        int quote = text.unescape(b, from + 1, json, 0, false);
        if (quote < 0) {
            return fail();
        }
        Words.pad(json, text.end);
        Row row = row(json, 0, template, target, maxDepth, null);
        if (row == null || imageEnd != text.end) {
            return fail();
        }
        imageEnd = quote + 1;
        return row;
    }

    private @Nullable Row row(byte[] b, int from, Template template, Target target, int depthLeft, @Nullable Row base) {
        if (base == null) {
            target.rows().start();
        } else {
            target.rows().start(base);
        }
        imageEnd = scanner.scan(b, from, target.shape(), depthLeft, template.tableBits);
        return imageEnd < 0 ? null : target.rows().end();
    }

    private @Nullable Object fail() {
        imageEnd = -1;
        return null;
    }

    private static int count(Object image) {
        return image instanceof ArrayList<?> rows ? rows.size() : 1;
    }

    private static Row rowAt(Object image, int index) {
        return (Row) (image instanceof ArrayList<?> rows ? rows.get(index) : image);
    }
}
