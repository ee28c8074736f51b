package dev.cdccodec.bench;

import dev.cdccodec.Codecs;
import dev.cdccodec.DecodeOptions;
import dev.cdccodec.api.ChangeEvent;
import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.Decoder;
import dev.cdccodec.api.Options;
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

    private final Path file;
    private final boolean kcat;
    private final Options options;
    private final Map<Long, RawRecord> byLine = new LinkedHashMap<>();
    private boolean whole;

    /** Reads {@code kcat -J} lines if {@code kcat} is set, and otherwise one message value a line. */
    public RowRecords(Path file, boolean kcat, Map<String, String> options) throws IOException {
        this.file = file;
        this.kcat = kcat;
        this.options = Options.of(options);
        int longest = this.options.get(DecodeOptions.MAX_RECORD_BYTES);
        String topic = String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\..*", "");
        try (InputStream in = RecordReader.open(file)) {
            read(kcat ? RecordReader.ofRecords(in, longest) : RecordReader.ofValues(in, topic, longest));
        } catch (IOException broken) {
            throw new IOException("cannot read " + file + ": " + broken.getMessage(), broken);
        }
    }

    static RawRecord[] ofCapture(String folder, Map<String, String> options) {
        try {
            return new RowRecords(Project.file("captures/" + folder + "/records.jsonl.gz"), true, options).withRows();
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

    /** The records whose value gives a decoder a row. */
    public RawRecord[] withRows() {
        Decoder decoder = Codecs.decoder(options);
        byLine.values().stream().limit(decoder.sampleSize()).forEach(decoder::sample);
        List<RawRecord> kept = new ArrayList<>();
        byLine.forEach((line, record) -> {
            List<ChangeEvent> events = new ArrayList<>();
            try {
                decoder.decode(record, events::add);
            } catch (DecodeException bad) {
                throw at(line, bad);
            }
            if (Records.length(record.value()) > 0 && events.stream().anyMatch(RowChange.class::isInstance)) {
                kept.add(record);
            }
        });
        return kept.toArray(RawRecord[]::new);
    }

    private void read(RecordReader reader) throws IOException {
        long bytes = 0;
        for (int lines = 0; lines < MOST_RECORDS && bytes < MOST_BYTES; lines++) {
            try {
                RawRecord record = reader.next();
                if (record == null) {
                    whole = true;
                    return;
                }
                if (!kcat && lines == 0 && isKcatLine(Objects.requireNonNull(record.value()))) {
                    throw new IOException("it holds kcat -J records; add --records");
                }
                byLine.put(reader.line(), record);
                bytes += Records.length(record.key()) + Records.length(record.value());
            } catch (DecodeException bad) {
                if (!Codecs.decoderBuilder().options(options).skipsBadRecords()) {
                    throw at(reader.line(), bad);
                }
            }
        }
    }

    /** An application's own messages may have a topic and a payload too, but hardly an offset. */
    private static boolean isKcatLine(byte[] line) {
        RawRecord record = RecordReader.asRecord(line);
        return record != null && record.offset() >= 0;
    }

    private DecodeException at(long line, DecodeException bad) {
        return new DecodeException(file + ", line " + line + ": " + bad.detail());
    }
}
