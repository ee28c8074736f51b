package dev.cdccodec.bench;

import dev.cdccodec.Codecs;
import dev.cdccodec.api.ChangeEvent;
import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.Decoder;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.cli.records.RecordReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The records of a file that hold rows. Tombstones, heartbeats and DDL are left out, since a reader that drops them
 * early would look faster than it is. Of a large file, only the start is read.
 */
public final class RowRecords {
    private static final int MOST_RECORDS = 100_000;
    private static final long MOST_BYTES = 32L << 20;
    private static final int LONGEST_RECORD = 128 << 20;

    private final Path file;
    private final Map<Long, RawRecord> byLine = new LinkedHashMap<>();
    private boolean whole;

    /** Reads {@code kcat -J} lines if {@code kcat} is set, and otherwise one message value a line. */
    public RowRecords(Path file, boolean kcat) throws IOException {
        this.file = file;
        try (InputStream in = RecordReader.open(file)) {
            read(
                    kcat
                            ? RecordReader.ofRecords(in, LONGEST_RECORD)
                            : RecordReader.ofValues(in, "file", LONGEST_RECORD),
                    kcat);
        }
    }

    static RawRecord[] ofCapture(String folder, Map<String, String> options) {
        try {
            return new RowRecords(Project.file("captures/" + folder + "/records.jsonl.gz"), true).withRows(options);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** How many records were read, with rows or without. */
    public int count() {
        return byLine.size();
    }

    public boolean isWholeFile() {
        return whole;
    }

    /** The records for whose value a decoder with these options gives a row. */
    public RawRecord[] withRows(Map<String, String> options) throws IOException {
        Decoder decoder = Codecs.decoder(options);
        byLine.values().stream().limit(decoder.sampleSize()).forEach(decoder::sample);
        List<RawRecord> kept = new ArrayList<>();
        for (Map.Entry<Long, RawRecord> line : byLine.entrySet()) {
            RawRecord record = line.getValue();
            List<ChangeEvent> events = new ArrayList<>();
            try {
                decoder.decode(record, events::add);
            } catch (DecodeException bad) {
                throw at(line.getKey(), bad);
            }
            if (Records.length(record.value()) > 0 && events.stream().anyMatch(RowChange.class::isInstance)) {
                kept.add(record);
            }
        }
        return kept.toArray(RawRecord[]::new);
    }

    private void read(RecordReader reader, boolean kcat) throws IOException {
        long bytes = 0;
        try {
            for (RawRecord record = reader.next(); record != null; record = reader.next()) {
                if (byLine.size() == MOST_RECORDS || bytes >= MOST_BYTES) {
                    return;
                }
                if (!kcat && byLine.isEmpty() && RecordReader.isRecordLine(Objects.requireNonNull(record.value()))) {
                    throw new IOException(file + " holds kcat -J records; add --records");
                }
                byLine.put(reader.line(), record);
                bytes += Records.length(record.key()) + Records.length(record.value());
            }
        } catch (DecodeException bad) {
            throw at(reader.line(), bad);
        }
        whole = true;
    }

    private IOException at(long line, DecodeException bad) {
        return new IOException(file + ", line " + line + ": " + bad.detail(), bad);
    }
}
