package dev.cdccodec.cli;

import dev.cdccodec.api.Header;
import dev.cdccodec.api.RawRecord;
import org.jspecify.annotations.Nullable;

/**
 * A record and where it was read.
 *
 * @param file the input's name; null for a record from a broker
 * @param fault why the line is no record, in which case {@code record} only carries its text; usually null
 */
record Entry(
        RawRecord record,
        @Nullable String file,
        long line,
        @Nullable String fault) {
    private static final int OBJECT_BYTES = 128;

    static Entry fromBroker(RawRecord record) {
        return new Entry(record, null, 0, null);
    }

    /** The file and line, and the topic, partition and offset where those say more. */
    String place() {
        if (file == null) {
            return record.toString();
        }
        return file + ", line " + line + (record.partition() < 0 ? "" : " (" + record + ")");
    }

    /** About how many bytes of memory it takes. */
    long weight() {
        long bytes = OBJECT_BYTES + record.topic().length() + length(record.key()) + length(record.value());
        for (Header header : record.headers()) {
            bytes += OBJECT_BYTES + header.name().length() + length(header.value());
        }
        return bytes;
    }

    private static long length(byte @Nullable [] bytes) {
        return bytes == null ? 0 : bytes.length;
    }
}
