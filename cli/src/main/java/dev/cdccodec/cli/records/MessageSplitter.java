package dev.cdccodec.cli.records;

import dev.cdccodec.api.internal.Words;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/**
 * Cuts a stream into messages: one for each line, or for each run of lines that a pretty printer made of one JSON
 * value. Blank lines, byte order marks and the carriage returns at a line's end belong to no message.
 */
final class MessageSplitter {
    private static final int READ_BYTES = 1 << 17;
    private static final byte[] BYTE_ORDER_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};

    private final InputStream in;
    private final int maxBytes;

    private byte[] buffer = new byte[2 * READ_BYTES];
    private int filled;
    private boolean drained;

    /** The message's first byte. Reading more moves it, so the other positions count from here. */
    private int start;

    private int length;
    private int consumed;
    private boolean insideLongLine;
    private long firstLine;
    private long lastLine;

    /** Messages longer than {@code maxBytes} are reported as {@link #tooLong()}, and never held whole. */
    MessageSplitter(InputStream in, int maxBytes) {
        this.in = in;
        this.maxBytes = maxBytes;
    }

    /** Moves to the next message, and says whether there is one. */
    boolean next() throws IOException {
        do {
            skipConsumed();
            firstLine = lastLine + 1;
            if (start == filled && !read()) {
                return false;
            }
            takeLine();
            if (startsWith(BYTE_ORDER_MARK)) {
                start += BYTE_ORDER_MARK.length;
                length -= BYTE_ORDER_MARK.length;
                consumed -= BYTE_ORDER_MARK.length;
            }
        } while (lastVisible() < 0 && !tooLong());
        if (endsOpen()) {
            takeContinuations();
        }
        return true;
    }

    /** The array that holds the message, until the next call of {@link #next()}. */
    byte[] buffer() {
        return buffer;
    }

    int start() {
        return start;
    }

    int end() {
        return start + length;
    }

    /** The line on which the message starts, counted from 1. */
    long line() {
        return firstLine;
    }

    boolean tooLong() {
        return insideLongLine || length > maxBytes;
    }

    boolean startsWith(byte[] prefix) {
        return length >= prefix.length && Arrays.equals(buffer, start, start + prefix.length, prefix, 0, prefix.length);
    }

    private void skipConsumed() throws IOException {
        start += consumed;
        consumed = 0;
        while (insideLongLine) {
            int newline = indexOfNewline(start);
            start = Math.min(newline + 1, filled);
            insideLongLine = newline == filled && read();
        }
    }

    /** Adds one line to the message. */
    private void takeLine() throws IOException {
        lastLine++;
        length = indexOfNewline(start + consumed) - start;
        while (start + length == filled) {
            // A byte order mark and a carriage return do not count against the limit.
            insideLongLine = length - BYTE_ORDER_MARK.length - 1 > maxBytes;
            if (insideLongLine || !read()) {
                break;
            }
            length = indexOfNewline(start + length) - start;
        }
        consumed = Math.min(length + 1, filled - start);
        while (length > 0 && buffer[start + length - 1] == '\r') {
            length--;
        }
    }

    /** Whether the first line ends as a pretty printer's does. Whole messages fail this at their last byte. */
    private boolean endsOpen() {
        int last = lastVisible();
        return (last == '{' || last == '[' || last == ',') && (firstVisible() == '{' || firstVisible() == '[');
    }

    private void takeContinuations() throws IOException {
        boolean array = firstVisible() == '[';
        int depth = depthAfter(0, 0);
        while (depth > 0 && !tooLong() && (start + consumed < filled || read())) {
            int first = buffer[start + consumed];
            // Pretty printers indent, so a line that opens at the margin is a new message, and this one was cut off.
            boolean indented = isBlank(first) || first == '"' || first == '}' || first == ']';
            if (!indented && !(array && first == '{' && (lastVisible() == '[' || lastVisible() == ','))) {
                return;
            }
            int from = consumed;
            takeLine();
            depth = depthAfter(from, depth);
        }
    }

    /** How many brackets are open after the message's last line; none if that line ends inside a string. */
    private int depthAfter(int from, int depthBefore) {
        int depth = depthBefore;
        boolean inString = false;
        for (int i = start + from; i < end(); i++) {
            switch (buffer[i]) {
                case '"' -> inString = !inString;
                case '\\' -> i++;
                case '{', '[' -> depth += inString ? 0 : 1;
                case '}', ']' -> depth -= inString ? 0 : 1;
                default -> {}
            }
        }
        return inString ? 0 : depth;
    }

    private int firstVisible() {
        int i = start;
        while (isBlank(buffer[i])) {
            i++;
        }
        return buffer[i];
    }

    /** The last byte that is not white space, or -1 if there is none. */
    private int lastVisible() {
        for (int i = end() - 1; i >= start; i--) {
            if (!isBlank(buffer[i])) {
                return buffer[i] & 0xFF;
            }
        }
        return -1;
    }

    static boolean isBlank(int b) {
        return b == ' ' || b == '\t' || b == '\r' || b == '\n';
    }

    /** The position of the next newline in the buffer, or else the end of what was read. */
    private int indexOfNewline(int from) {
        for (int i = from; i < filled; i += Long.BYTES) {
            long word = Words.padded(buffer, i) ^ ('\n' * Words.ONES);
            long marks = (word - Words.ONES) & ~word & Words.HIGH_BITS;
            if (marks != 0) {
                return Math.min(i + Words.firstMarked(marks), filled);
            }
        }
        return filled;
    }

    private boolean read() throws IOException {
        if (drained) {
            return false;
        }
        if (buffer.length - filled < READ_BYTES) {
            int kept = filled - start;
            byte[] target =
                    2L * READ_BYTES + kept > buffer.length ? new byte[kept + kept / 2 + 3 * READ_BYTES] : buffer;
            System.arraycopy(buffer, start, target, 0, kept);
            buffer = target;
            start = 0;
            filled = kept;
        }
        int count = in.read(buffer, filled, READ_BYTES);
        drained = count < 0;
        filled += Math.max(count, 0);
        return !drained;
    }
}
