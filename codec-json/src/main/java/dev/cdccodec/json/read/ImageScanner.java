package dev.cdccodec.json.read;

import dev.cdccodec.api.Row;
import dev.cdccodec.api.internal.Words;
import dev.cdccodec.json.read.Template.Target;
import org.jspecify.annotations.Nullable;

/**
 * The fast path through one image: an object, an array of them, or one inside a string. Null means that it gives up.
 */
final class ImageScanner {
    private final RowScanner scanner;
    private final Text text = new Text();
    private final Scratch document = new Scratch();
    private final int maxDepth;

    ImageScanner(ValueReader values, int maxDepth) {
        this.scanner = new RowScanner(values);
        this.maxDepth = maxDepth;
    }

    /**
     * Reads an image that is not null.
     *
     * @param depth how many containers lie around it
     * @param bases the rows that it holds changes to, one for each of its own; null if its rows are whole
     */
    @Nullable
    Image scan(byte[] b, int from, Target target, int depth, @Nullable Image bases) {
        int first = b[from];
        Layout layout = target.layout();
        if (first == '{' && layout.takesObject()) {
            return row(b, from, target, maxDepth - depth, bases);
        } else if (first == '[' && layout.takesArray()) {
            return rows(b, from, target, maxDepth - depth - 1, bases);
        }
        return first == '"' && layout == Layout.BEFORE_AND_AFTER_AS_TEXT ? rowInText(b, from, target) : null;
    }

    private @Nullable Image rows(byte[] b, int from, Target target, int depthLeft, @Nullable Image bases) {
        Image first = null;
        Image last = null;
        Image base = bases;
        int at = from;
        while (true) {
            Image image = row(b, Skipper.skipSpace(b, at + 1), target, depthLeft, base);
            if (image == null) {
                return null;
            } else if (first == null || last == null) {
                first = image;
            } else {
                last.next = image;
            }
            last = image;
            base = base == null ? null : base.next;
            at = Skipper.skipSpace(b, image.end);
            if (b[at] != ',' || (bases != null && base == null)) {
                first.end = at + 1;
                return b[at] == ']' && base == null ? first : null;
            }
        }
    }

    private @Nullable Image rowInText(byte[] b, int from, Target target) {
        byte[] json = document.reserve(b.length - from);
        int quote = text.unescape(b, from + 1, json, 0, false);
        if (quote < 0) {
            return null;
        }
        Words.pad(json, text.end);
        Image image = row(json, 0, target, maxDepth, null);
        return image == null || image.end != text.end ? null : new Image(image.row, quote + 1);
    }

    private @Nullable Image row(byte[] b, int from, Target target, int depthLeft, @Nullable Image base) {
        if (base == null) {
            target.rows().start();
        } else {
            target.rows().start(base.row);
        }
        int end = scanner.scan(b, from, target.shape(), depthLeft, target.tableBits());
        if (end < 0) {
            return null;
        }
        Row row = target.rows().end();
        return new Image(row, end);
    }
}
