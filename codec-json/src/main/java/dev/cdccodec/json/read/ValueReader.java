package dev.cdccodec.json.read;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.cdccodec.api.Row;
import dev.cdccodec.api.internal.NumberScanner;
import dev.cdccodec.inference.Field;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gives one JSON value to its field. Every cell, on the fast path and on the general one, goes through here. */
final class ValueReader {
    private static final String LEAST_LONG = Long.toString(Long.MIN_VALUE);

    private final Placeholders placeholders;
    private final Text text = new Text();
    private final JsonParse parse;
    private final NumberScanner numbers = new NumberScanner();
    private final Skipper skipper = new Skipper();
    private final Scratch scratch = new Scratch();

    ValueReader(JsonParse parse, Placeholders placeholders) {
        this.parse = parse;
        this.placeholders = placeholders;
    }

    /** The value of a number, if it is an integer that fits a long. */
    static @Nullable Long exactLong(byte[] b, int from, int to) {
        NumberScanner scanner = new NumberScanner();
        if (scanner.scanInteger(b, from) == to) {
            return scanner.digits;
        }
        // The two integers that the scanner declines.
        String text = to - from <= LEAST_LONG.length() ? new String(b, from, to - from, US_ASCII) : "";
        return text.equals("-0") || text.equals(LEAST_LONG) ? Long.valueOf(text) : null;
    }

    /**
     * Reads the value at a position, and returns its end; or -1 if it is not valid, or nests past {@code depthLeft}.
     */
    int read(byte[] b, int from, Binding target, int depthLeft) {
        int first = b[from];
        if (first == '"') {
            return readString(b, from + 1, target);
        } else if (first <= '9') {
            int end = target.decodesIntegers ? -1 : target.field.tryNumber(b, from);
            return end >= 0 ? end : readNumber(b, from, target);
        }
        return Skipper.opens(first) ? readNested(b, from, target, depthLeft) : readWord(b, from, target.field);
    }

    private int readString(byte[] b, int from, Binding target) {
        int end = target.decodesAllText ? -1 : target.field.tryText(b, from);
        return end >= 0 && b[end] == '"' ? end + 1 : readOtherString(b, from, target);
    }

    private int readOtherString(byte[] b, int from, Binding target) {
        int quote = Strings.skipPlain(b, from);
        if (b[quote] == '"') {
            give(b, from, quote, true, target);
            return quote + 1;
        }
        byte[] out = scratch.reserve(b.length - from);
        quote = text.unescape(b, from, out, 0, false);
        if (quote < 0) {
            return -1;
        }
        give(out, 0, text.end, text.ascii, target);
        return quote + 1;
    }

    private void give(byte[] utf8, int from, int to, boolean ascii, Binding target) {
        if (placeholders.hasText(utf8, from, to)) {
            target.field.value(Row.UNAVAILABLE);
        } else if (target.decodesText) {
            target.form.text(utf8, from, to, ascii, target.field);
        } else {
            target.field.text(utf8, from, to, ascii);
        }
    }

    private int readNumber(byte[] b, int from, Binding target) {
        int end = target.decodesIntegers ? numbers.scanInteger(b, from) : -1;
        if (end >= 0) {
            target.form.integer(numbers.digits, target.field);
            return end;
        }
        end = Skipper.skipNumber(b, from);
        Long extreme = end >= 0 && target.decodesIntegers ? exactLong(b, from, end) : null;
        if (extreme != null) {
            target.form.integer(extreme, target.field);
        } else if (end >= 0) {
            target.field.number(b, from, end);
        }
        return end;
    }

    static int readWord(byte[] b, int from, Field field) {
        boolean isNull = b[from] == 'n';
        int end = isNull ? Skipper.skipNull(b, from) : Skipper.skipBoolean(b, from);
        if (end >= 0 && isNull) {
            field.nothing();
        } else if (end >= 0) {
            field.bool(end - from == 4);
        }
        return end;
    }

    /** Reads a string, from after its opening quote, if the column takes it as it is; else returns -1. */
    int tryString(byte[] b, int from, Field field) {
        int stop = Strings.skipPlain(b, from);
        boolean ascii = b[stop] >= 0;
        stop = ascii ? stop : Strings.skipUnescaped(b, stop);
        if (stop < 0) {
            return -1;
        } else if (b[stop] != '"') {
            return tryUnescaping(b, from, stop, ascii, field);
        }
        return !placeholders.hasText(b, from, stop) && field.tryCopy(b, from, stop, ascii) ? stop + 1 : -1;
    }

    /** Goes on with a string that has been checked up to {@code stop}, and is {@code ascii} that far or not. */
    private int tryUnescaping(byte[] b, int from, int stop, boolean ascii, Field field) {
        byte[] row = field.textSpace(b.length - from);
        if (row == null) {
            return -1;
        }
        int start = field.textStart();
        System.arraycopy(b, from, row, start, stop - from);
        int quote = text.unescape(b, stop, row, start + stop - from, false);
        boolean isValue = quote >= 0 && !placeholders.hasText(row, start, text.end);
        return isValue && field.takeText(start, text.end, ascii && text.ascii) ? quote + 1 : -1;
    }

    /** Writes an object or array straight into its row, if the column takes it as text; else returns -1. */
    int tryNested(byte[] b, int from, Field field, int depthLeft) {
        byte[] row = field.textSpace(b.length - from);
        if (row == null) {
            return -1;
        }
        int start = field.textStart();
        int end = skipper.compact(b, from, depthLeft, row, start);
        boolean isValue = end >= 0 && !placeholders.hasStructure(row, start, skipper.written);
        return isValue && field.takeText(start, skipper.written, skipper.ascii) ? end : -1;
    }

    private int readNested(byte[] b, int from, Binding target, int depthLeft) {
        byte[] json = scratch.reserve(b.length - from);
        int end = skipper.compact(b, from, depthLeft, json, 0);
        if (end < 0) {
            return -1;
        }
        if (placeholders.hasStructure(json, 0, skipper.written)) {
            target.field.value(Row.UNAVAILABLE);
        } else if (!target.parsesNested) {
            target.field.json(json, 0, skipper.written, skipper.ascii);
        } else if (target.hasNestedUserType
                || !target.form.tryUnparsed(json, skipper.written, skipper.ascii, target.field)) {
            target.form.nested(Objects.requireNonNull(parse.parse(b, from, end, Integer.MAX_VALUE)), target.field);
        }
        return end;
    }
}
