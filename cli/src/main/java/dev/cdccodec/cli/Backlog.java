package dev.cdccodec.cli;

import dev.cdccodec.api.Header;
import dev.cdccodec.api.RawRecord;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the sampled records until they are decoded: the first megabytes in memory, and the rest in a private temporary
 * file, so that a sample may be of any size. All are added before the first is polled.
 */
final class Backlog implements AutoCloseable {
    private static final long BYTES_IN_MEMORY = 8 << 20;

    private final Queue<Entry> inMemory = new ArrayDeque<>();
    private long bytes;
    private @Nullable Spill spill;

    void add(Entry entry) {
        bytes += entry.weight();
        if (bytes <= BYTES_IN_MEMORY) {
            inMemory.add(entry);
            return;
        }
        try {
            if (spill == null) {
                spill = new Spill();
            }
            spill.write(entry);
        } catch (IOException broken) {
            throw failure(broken);
        }
    }

    /** The oldest record that is left, or null. */
    @Nullable
    Entry poll() {
        if (!inMemory.isEmpty() || spill == null) {
            return inMemory.poll();
        }
        try {
            if (spill.count > 0) {
                return spill.read();
            }
        } catch (IOException broken) {
            throw failure(broken);
        }
        close();
        return null;
    }

    @Override
    public void close() {
        try {
            if (spill != null) {
                spill.file.close();
                spill = null;
            }
        } catch (IOException broken) {
            throw failure(broken);
        }
    }

    private static Failure failure(IOException cause) {
        return Failure.of("cannot keep the sample in " + System.getProperty("java.io.tmpdir"), cause);
    }

    private static final class Spill {
        private final FileChannel file = FileChannel.open(
                Files.createTempFile("cdc-codec-sample", null),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
        private final DataOutputStream out =
                new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(file), 1 << 16));
        private final DataInputStream in =
                new DataInputStream(new BufferedInputStream(Channels.newInputStream(file), 1 << 16));
        private long count;
        private boolean reading;

        Spill() throws IOException {}

        void write(Entry entry) throws IOException {
            RawRecord record = entry.record();
            writeText(record.topic());
            out.writeInt(record.partition());
            out.writeLong(record.offset());
            out.writeInt(record.leaderEpoch());
            out.writeLong(record.timestamp());
            writeText(record.timestampType().name());
            writeBytes(record.key());
            writeBytes(record.value());
            out.writeInt(record.headers().size());
            for (Header header : record.headers()) {
                writeText(header.name());
                writeBytes(header.value());
            }
            writeText(entry.file());
            out.writeLong(entry.line());
            writeText(entry.fault());
            count++;
        }

        Entry read() throws IOException {
            if (!reading) {
                out.flush();
                file.position(0);
                reading = true;
            }
            count--;
            RawRecord.Builder record = RawRecord.builder(readRequiredText())
                    .partition(in.readInt())
                    .offset(in.readLong())
                    .leaderEpoch(in.readInt())
                    .timestamp(in.readLong(), RawRecord.TimestampType.valueOf(readRequiredText()))
                    .key(readBytes())
                    .value(readBytes());
            List<Header> headers = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) {
                headers.add(new Header(readRequiredText(), readBytes()));
            }
            return new Entry(record.headers(headers).build(), readText(), in.readLong(), readText());
        }

        private void writeText(@Nullable String text) throws IOException {
            writeBytes(text == null ? null : text.getBytes(StandardCharsets.UTF_8));
        }

        private void writeBytes(byte @Nullable [] bytes) throws IOException {
            out.writeInt(bytes == null ? -1 : bytes.length);
            if (bytes != null) {
                out.write(bytes);
            }
        }

        private String readRequiredText() throws IOException {
            return Objects.requireNonNull(readText());
        }

        private @Nullable String readText() throws IOException {
            byte[] text = readBytes();
            return text == null ? null : new String(text, StandardCharsets.UTF_8);
        }

        private byte @Nullable [] readBytes() throws IOException {
            int length = in.readInt();
            if (length < 0) {
                return null;
            }
            byte[] bytes = new byte[length];
            in.readFully(bytes);
            return bytes;
        }
    }
}
