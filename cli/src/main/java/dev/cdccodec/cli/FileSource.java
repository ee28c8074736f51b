package dev.cdccodec.cli;

import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.cli.records.RecordReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** The records of files and standard input, one after another. */
final class FileSource implements Source {
    static final String STANDARD_INPUT = "-";

    private static final Duration QUIET = Duration.ofSeconds(1);

    /** Counting takes memory too, so the sample also ends at this many partitions. */
    private static final int MOST_SAMPLED_PARTITIONS = 100_000;

    private final Backlog sampled = new Backlog();
    private final ReadAhead input;

    /** {@code readers} makes the reader of a stream, given the topic that the stream's name implies. */
    FileSource(List<String> files, InputStream stdin, BiFunction<InputStream, String, RecordReader> readers) {
        input = new ReadAhead(ahead -> {
            for (String file : files) {
                boolean standard = file.equals(STANDARD_INPUT);
                String name = standard ? "stdin" : file;
                try (InputStream opened = standard ? null : RecordReader.open(Path.of(file))) {
                    InputStream stream = ahead.watch(opened == null ? stdin : opened);
                    read(readers.apply(stream, topicOf(name)), name, ahead);
                } catch (IOException broken) {
                    throw Failure.of("cannot read " + name, broken);
                }
            }
        });
    }

    @Override
    public void sample(int perPartition, Consumer<RawRecord> learner) {
        Map<String, Integer> counts = new HashMap<>();
        for (Entry entry = input.next(); entry != null; entry = input.next()) {
            sampled.add(entry);
            if (entry.fault() == null) {
                learner.accept(entry.record());
            } else if (entry.record().value() == null) {
                return; // The line is too long to hold, and may never end.
            }
            String partition = entry.record().partition() + " " + entry.record().topic();
            if (counts.merge(partition, 1, Integer::sum) >= perPartition
                    || counts.size() >= MOST_SAMPLED_PARTITIONS
                    || !input.awaitUnlessQuiet(QUIET)) {
                return;
            }
        }
    }

    @Override
    public void readAll(Consumer<Entry> entries, Runnable beforeWaiting) {
        for (Entry entry = sampled.poll(); entry != null; entry = sampled.poll()) {
            entries.accept(entry);
        }
        while (true) {
            if (!input.isReady()) {
                beforeWaiting.run();
            }
            Entry entry = input.next();
            if (entry == null) {
                input.throwIfFailed();
                return;
            }
            entries.accept(entry);
        }
    }

    @Override
    public void close() {
        input.close();
        sampled.close();
    }

    private static void read(RecordReader reader, String name, ReadAhead ahead) throws IOException {
        while (true) {
            try {
                RawRecord record = reader.next();
                if (record == null) {
                    return;
                }
                ahead.add(new Entry(record, name, reader.line(), null));
            } catch (DecodeException fault) {
                RawRecord text = RawRecord.of(topicOf(name), null, reader.text());
                ahead.add(new Entry(text, name, reader.line(), fault.detail()));
            } catch (OutOfMemoryError full) {
                throw Failure.outOfMemory().at(name + ", line " + reader.line());
            }
        }
    }

    /** The file's name up to its first dot, not counting a leading one. */
    private static String topicOf(String file) {
        String name = String.valueOf(Path.of(file).getFileName());
        int dot = name.indexOf('.', 1);
        return dot < 0 ? name : name.substring(0, dot);
    }
}
