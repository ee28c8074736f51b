package dev.cdccodec.bench.jmh;

import dev.cdccodec.api.RawRecord;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Carries records, less their headers, to a forked JVM without warming any parser there. */
public final class RecordFile {
    private RecordFile() {}

    public static void write(RawRecord[] records, Path file) throws IOException {
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            out.writeInt(records.length);
            for (RawRecord record : records) {
                out.writeUTF(record.topic());
                out.writeInt(record.partition());
                out.writeLong(record.offset());
                out.writeLong(record.timestamp());
                out.writeUTF(record.timestampType().name());
                write(record.key(), out);
                write(record.value(), out);
            }
        }
    }

    static RawRecord[] read(Path file) throws IOException {
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            RawRecord[] records = new RawRecord[in.readInt()];
            for (int i = 0; i < records.length; i++) {
                // A Kafka consumer gives the records of a partition one topic string, too.
                records[i] = RawRecord.builder(in.readUTF().intern())
                        .partition(in.readInt())
                        .offset(in.readLong())
                        .timestamp(in.readLong(), RawRecord.TimestampType.valueOf(in.readUTF()))
                        .key(bytes(in))
                        .value(bytes(in))
                        .build();
            }
            return records;
        }
    }

    private static void write(byte @Nullable [] bytes, DataOutputStream out) throws IOException {
        out.writeInt(bytes == null ? -1 : bytes.length);
        if (bytes != null) {
            out.write(bytes);
        }
    }

    private static byte @Nullable [] bytes(DataInputStream in) throws IOException {
        int length = in.readInt();
        return length < 0 ? null : in.readNBytes(length);
    }
}
