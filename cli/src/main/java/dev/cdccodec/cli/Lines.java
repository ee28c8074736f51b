package dev.cdccodec.cli;

import dev.cdccodec.json.write.Output;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.Objects;

/** Buffered output that lets only whole lines out. Closing it flushes it, and leaves the stream open. */
final class Lines implements AutoCloseable {
    private static final int WRITE_BYTES = 1 << 16;

    /** Whoever read the output has stopped, as {@code head} does. */
    static final class ClosedPipe extends RuntimeException {}

    /** Whether a reader may stop early. */
    enum OnClosedPipe {
        END_QUIETLY,
        FAIL
    }

    private final OutputStream stream;
    private final OnClosedPipe onClosedPipe;
    private final String name;
    private final Output buffer = new Output();
    private int whole;

    Lines(OutputStream stream, String name, OnClosedPipe onClosedPipe) {
        this.onClosedPipe = onClosedPipe;
        this.stream = stream;
        this.name = name;
    }

    /** Where the current line is written. */
    Output buffer() {
        return buffer;
    }

    void endLine() {
        buffer.put('\n');
        whole = buffer.size();
        if (whole >= WRITE_BYTES) {
            flush();
        }
    }

    void println(String text) {
        buffer.put(text);
        endLine();
    }

    /** Writes the whole lines, and drops an unfinished one. */
    void flush() {
        int length = whole;
        whole = 0;
        try {
            // In pieces, as the JDK copies what one call writes.
            for (int at = 0; at < length; at += 2 * WRITE_BYTES) {
                stream.write(buffer.reserve(0), at, Math.min(2 * WRITE_BYTES, length - at));
            }
        } catch (IOException broken) {
            throw onClosedPipe == OnClosedPipe.END_QUIETLY && isClosedPipe(broken)
                    ? new ClosedPipe()
                    : Failure.of("cannot write " + name, broken);
        }
        buffer.clear();
    }

    @Override
    public void close() {
        flush();
    }

    /** Java tells EPIPE only by a message in the user's language, so this provokes one to compare with. */
    private static boolean isClosedPipe(IOException failure) {
        try {
            Pipe pipe = Pipe.open();
            pipe.source().close();
            try (Pipe.SinkChannel sink = pipe.sink()) {
                sink.write(ByteBuffer.allocate(1));
            }
            return false;
        } catch (IOException closedPipe) {
            return Objects.equals(closedPipe.getMessage(), failure.getMessage());
        }
    }
}
