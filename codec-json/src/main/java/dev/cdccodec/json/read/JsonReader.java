package dev.cdccodec.json.read;

import dev.cdccodec.DecodeOptions;
import dev.cdccodec.api.Options;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.spi.Changes;
import dev.cdccodec.spi.RecordReader;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads the records of any JSON format, given its {@link Envelope}. Jackson reads each message that no template
 * matches, and only that path learns and reports errors. A value that is missing, blank or {@code null} gives no event.
 */
public final class JsonReader implements RecordReader {
    /** Enough levels of nodes to reach the cells of a wrapped or listed row. */
    private static final int LEVELS = 3;

    final JsonParse parse;

    private final Envelope envelope;
    private final boolean flattens;
    private final ValueReader values;
    private final Templates templates;

    /** What the last record can teach, once it is decoded for good. */
    private @Nullable Runnable lesson;

    /** A reader for one decoder, with these options of its. */
    public JsonReader(Options options, Envelope envelope, Placeholders placeholders) {
        this(options, envelope, placeholders, false);
    }

    JsonReader(Options options, Envelope envelope, Placeholders placeholders, boolean flattens) {
        this.parse = new JsonParse(options.get(DecodeOptions.MAX_DEPTH));
        this.envelope = envelope;
        this.flattens = flattens;
        this.values = new ValueReader(parse, placeholders);
        this.templates = new Templates(new TemplateMatcher(values, parse.maxDepth), flattens);
    }

    @Override
    public boolean readKnown(RawRecord record, Changes changes) {
        return readKnown(record, record.value(), changes);
    }

    @Override
    public void read(RawRecord record, Changes changes) {
        read(record, record.value(), changes);
    }

    @Override
    public void learn() {
        Runnable pending = lesson;
        lesson = null;
        if (pending != null) {
            pending.run();
        }
    }

    boolean readKnown(RawRecord record, byte @Nullable [] value, Changes changes) {
        return value == null || value.length == 0 || templates.match(record.topic(), record.key(), value, changes);
    }

    /** Returns false if there is no value. */
    boolean read(RawRecord record, byte @Nullable [] value, Changes changes) {
        lesson = null;
        JsonNode root = value == null ? null : parse.message(value, LEVELS);
        if (root == null || root.isNull()) {
            return false;
        }
        Message message = envelope.open(root, record);
        MessageWriter rows = message.kind == Message.Kind.ROWS ? new MessageWriter(message, values, flattens) : null;
        if (rows != null) {
            rows.write(changes);
        } else if (message.kind == Message.Kind.TRUNCATE) {
            changes.truncate(Objects.requireNonNull(message.table));
        } else if (message.kind == Message.Kind.DROP) {
            changes.drop(Objects.requireNonNull(message.table));
        }
        if (message.repeatable && (rows == null ? message.kind == Message.Kind.NOTHING : rows.target != null)) {
            String topic = record.topic();
            lesson = () -> templates.learn(topic, root, message, rows);
        }
        return message.kind != Message.Kind.NOTHING;
    }
}
