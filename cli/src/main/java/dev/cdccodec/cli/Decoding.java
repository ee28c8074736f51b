package dev.cdccodec.cli;

import dev.cdccodec.Codecs;
import dev.cdccodec.DecodeOptions;
import dev.cdccodec.DecoderBuilder;
import dev.cdccodec.api.ChangeEvent;
import dev.cdccodec.api.Column;
import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.Decoder;
import dev.cdccodec.api.DirtyRecordListener;
import dev.cdccodec.api.Options;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.SchemaChange.CreateTable;
import dev.cdccodec.api.TableId;
import dev.cdccodec.cli.records.RecordReader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One run of a decoder over the command's input: state, sample, records and what becomes of the bad ones. */
final class Decoding {
    private final InputFlags flags;
    private final Streams streams;
    private final Lines out;
    private final Options options;
    private final Decoder decoder;
    private final @Nullable StateFile state;
    private final boolean ignoresErrors;
    private final int tolerance;
    private boolean resumed;
    private @Nullable SkippedRecords skipped;
    private @Nullable Entry current;

    /** Checks the call, and touches no file yet. */
    Decoding(InputFlags flags, Streams streams, Lines out) {
        this.flags = flags;
        this.streams = streams;
        this.out = out;
        options = Options.of(flags.options);
        DecoderBuilder builder = Codecs.decoderBuilder().options(options).listener(new Listener());
        decoder = builder.build();
        ignoresErrors = builder.skipsBadRecords();
        tolerance = options.get(DecodeOptions.ERROR_TOLERANCE);
        flags.check();
        state = flags.state == null ? null : new StateFile(flags.state);
    }

    /** Goes on exactly where the run that left the state file ended. */
    void resume() {
        resumed = state != null
                && state.load(decoder::restore)
                && !decoder.tables().isEmpty();
    }

    /** Starts from the state file's schemas, for a consumer that has not heard of them, such as a new encoder. */
    void resumeAndAnnounceAgain() {
        resumed =
                state != null && state.load(decoder::merge) && !decoder.tables().isEmpty();
    }

    /** Gives all events to {@code writer}, which runs on another thread and has the output to itself meanwhile. */
    void decodeAll(Consumer<ChangeEvent> writer) {
        WriteBehind behind = new WriteBehind(writer);
        try {
            readAll(
                    entry -> {
                        decode(entry, event -> behind.add(entry, event));
                        behind.endRecord(entry);
                    },
                    () -> {
                        behind.drain();
                        out.flush();
                    },
                    // On one terminal with the events, a progress line would only get in their way.
                    streams.terminals().equals("err"));
        } finally {
            // The writer's failure replaces the decoder's, since it concerns an earlier record.
            behind.finish();
        }
    }

    /** The schemas of all the input; of a live topic, those of its sample. */
    List<CreateTable> learnSchemas() {
        if (flags.isLive() && decoder.sampleSize() > 0) {
            withSource((source, dirty) -> learnFromSample(source));
        } else {
            readAll(
                    entry -> decode(entry, event -> {}),
                    () -> {},
                    streams.terminals().contains("err"));
        }
        return decoder.tables();
    }

    /** Saves the state, once all output is known to be out. */
    void finish() {
        out.flush();
        if (state != null) {
            state.replace(decoder.snapshot());
        }
    }

    private void readAll(Consumer<Entry> entries, Runnable flush, boolean showsProgress) {
        withSource((source, dirty) -> {
            // A run that resumes another is past its first schemas, as one long run would be.
            if (decoder.sampleSize() > 0 && !resumed) {
                source.sample(decoder.sampleSize(), decoder::sample);
            }
            try (Progress progress = new Progress(streams.err(), showsProgress)) {
                source.readAll(
                        entry -> {
                            entries.accept(entry);
                            progress.countRecord();
                        },
                        () -> {
                            flush.run();
                            dirty.flush();
                            progress.showIfDue();
                        });
            }
        });
    }

    private void learnFromSample(Source source) {
        source.sample(decoder.sampleSize(), decoder::sample);
        if (decoder.tables().isEmpty()) {
            // Sampling passes over bad records. Decoding says what is wrong with them, such as the format.
            source.sample(decoder.sampleSize(), record -> decode(Entry.fromBroker(record), event -> {}));
        }
    }

    private void withSource(BiConsumer<Source, SkippedRecords> work) {
        try (Source source = openSource();
                SkippedRecords dirty = new SkippedRecords(flags.dirty, streams)) {
            skipped = dirty;
            work.accept(source, dirty);
        }
    }

    private Source openSource() {
        if (flags.isLive()) {
            return new TopicSource(options, flags.follow ? streams.stop() : null, streams::tell);
        }
        int maxBytes = options.get(DecodeOptions.MAX_RECORD_BYTES);
        return new FileSource(
                flags.filesOrStandardInput(),
                streams.in(),
                (in, topicOfFile) -> flags.records
                        ? RecordReader.ofRecords(in, maxBytes)
                        : RecordReader.ofValues(in, Objects.requireNonNullElse(flags.topic, topicOfFile), maxBytes));
    }

    private void decode(Entry entry, Consumer<ChangeEvent> events) {
        current = entry;
        try {
            if (entry.fault() == null) {
                decoder.decode(entry.record(), events);
            } else if (ignoresErrors) {
                skip(entry, entry.fault());
            } else {
                throw Failure.of(entry.fault() + " (" + DecodeOptions.IGNORE_ERRORS + "=true skips such lines)")
                        .at(entry.place());
            }
        } catch (DecodeException bad) {
            throw badRecord(entry, bad.detail());
        } catch (OutOfMemoryError full) {
            throw Failure.outOfMemory().at(entry.place());
        }
    }

    /** The decoder never sees a line that is no record, so the two kinds are held to the tolerance together here. */
    private void skip(Entry entry, String error) {
        SkippedRecords dirty = Objects.requireNonNull(skipped);
        if (dirty.count() == tolerance) {
            throw Failure.of(error)
                    .at(entry.place())
                    .withHint(DecodeOptions.ERROR_TOLERANCE + " allows no more than " + tolerance + " bad records.");
        }
        dirty.add(entry, error);
    }

    private Failure badRecord(Entry entry, String error) {
        Failure failure = Failure.of(error).at(entry.place());
        byte[] value = entry.record().value();
        if (flags.records || entry.file() == null || value == null) {
            return failure;
        }
        if (RecordReader.asRecord(value) != null) {
            return failure.withHint("The line looks like a `kcat -J` record; add --records.");
        }
        if (new String(value, StandardCharsets.ISO_8859_1).contains("}\r{")) {
            return failure.withHint("Its lines end in a carriage return alone; `tr '\\r' '\\n'` mends that.");
        }
        return failure;
    }

    private final class Listener implements DirtyRecordListener {
        @Override
        public void recordSkipped(RawRecord record, DecodeException cause) {
            skip(Objects.requireNonNull(current), cause.detail());
        }

        @Override
        public void fieldLeftOut(TableId table, String field) {
            streams.tell(
                    "field " + Column.quote(field) + " is left out, as the static schema of " + table + " lacks it");
        }
    }
}
