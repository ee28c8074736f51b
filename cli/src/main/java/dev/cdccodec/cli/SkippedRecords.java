package dev.cdccodec.cli;

import dev.cdccodec.cli.records.RecordWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Counts skipped records, and writes them to the {@code --dirty} file if there is one. */
final class SkippedRecords implements AutoCloseable {
    private final Streams streams;
    private final @Nullable Path path;
    private final OutputStream file;
    private final Lines lines;
    private final RecordWriter writer;
    private long count;
    private String first = "";

    SkippedRecords(@Nullable Path path, Streams streams) {
        this.streams = streams;
        this.path = path;
        try {
            file = path == null ? OutputStream.nullOutputStream() : Files.newOutputStream(path);
        } catch (IOException unwritable) {
            throw Failure.wrongCall("cannot write --dirty " + path, unwritable);
        }
        lines = new Lines(file, "--dirty " + path, Lines.OnClosedPipe.FAIL);
        writer = new RecordWriter(lines.buffer());
    }

    void add(Entry entry, String error) {
        if (count++ == 0) {
            first = entry.place() + ": " + error;
        }
        if (path != null) {
            writer.write(entry.record(), entry.place() + ": " + error);
            lines.endLine();
        }
    }

    long count() {
        return count;
    }

    void flush() {
        lines.flush();
    }

    @Override
    public void close() {
        if (count > 0) {
            streams.tell("skipped " + count + (count == 1 ? " record" : " records")
                    + (path == null ? "; the first: " + first : "; see " + path));
        }
        try (file) {
            lines.flush();
        } catch (IOException broken) {
            throw Failure.of("cannot write --dirty " + path, broken);
        }
    }
}
