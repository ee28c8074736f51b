package dev.cdccodec.debezium;

import dev.cdccodec.api.Row;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.Schema;
import dev.cdccodec.json.write.Fragment;
import dev.cdccodec.json.write.JsonCells;
import dev.cdccodec.json.write.JsonText;
import dev.cdccodec.json.write.NumberText;
import dev.cdccodec.json.write.ObjectWriter;
import dev.cdccodec.json.write.Output;
import dev.cdccodec.spi.ValueWriter;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Writes one table's envelopes. */
final class EnvelopeWriter implements ValueWriter.Table {
    private static final Fragment BEFORE = Fragment.of("{\"before\":{");
    private static final Fragment NO_BEFORE = Fragment.of("{\"before\":null");
    private static final Fragment AFTER = Fragment.of(",\"after\":{");
    private static final Fragment NO_AFTER = Fragment.of(",\"after\":null");
    private static final Fragment NULL = Fragment.of("null");
    private static final Fragment END_OF_WRAPPER = Fragment.of("}}}");

    private final Output out;
    private final ObjectWriter members;
    private final @Nullable EnvelopeSchema described;
    private final String source;
    private final Fragment created;
    private final Fragment updated;
    private final Fragment deleted;

    /**
     * A writer of envelopes that name their table so.
     *
     * @param described null for messages without the schema wrapper
     */
    EnvelopeWriter(
            Output out,
            Schema schema,
            Map<String, @Nullable String> names,
            JsonCells cells,
            @Nullable EnvelopeSchema described) {
        this.out = out;
        this.described = described;
        this.members = new ObjectWriter(
                schema,
                ObjectWriter.allColumns(schema),
                column -> cells.of(column.type()),
                described == null ? UnavailableValue::withoutSchema : UnavailableValue::withSchema);
        StringJoiner source =
                new StringJoiner(",", "{", described == null ? "}}" : ",\"" + EnvelopeSchema.SOURCE_TIME + "\":");
        names.forEach((name, value) -> source.add(JsonText.quote(name) + ":" + JsonText.quote(value)));
        this.source = source.toString();
        created = ending('c');
        updated = ending('u');
        deleted = ending('d');
    }

    @Override
    public byte[] change(RowChange change) {
        if (change instanceof RowChange.Insert insert) {
            return envelope(null, insert.after(), created, insert.sourceMillis());
        }
        return change instanceof RowChange.Update update
                ? envelope(update.before(), update.after(), updated, update.sourceMillis())
                : envelope(change.before(), null, deleted, change.sourceMillis());
    }

    @Override
    public byte[] truncate() {
        return envelope(null, null, ending('t'), RowChange.UNKNOWN_TIME);
    }

    private byte[] envelope(@Nullable Row before, @Nullable Row after, Fragment ending, long sourceMillis) {
        out.clear();
        putImages(before, after);
        out.put(ending);
        if (described == null) {
            return out.toBytes();
        }
        if (sourceMillis == RowChange.UNKNOWN_TIME) {
            out.put(NULL);
        } else {
            NumberText.putLong(out, sourceMillis);
        }
        out.put(END_OF_WRAPPER);
        return out.toBytesAfter(described.head(before, after));
    }

    private void putImages(@Nullable Row before, @Nullable Row after) {
        if (before == null) {
            out.put(NO_BEFORE);
        } else {
            out.put(BEFORE);
            members.write(out, before);
            out.put('}');
        }
        if (after == null) {
            out.put(NO_AFTER);
            return;
        }
        out.put(AFTER);
        if (before == null) {
            members.write(out, after);
        } else {
            members.writeSecond(out, after, before);
        }
        out.put('}');
    }

    private Fragment ending(char op) {
        return Fragment.of(",\"op\":\"" + op + "\",\"source\":" + source);
    }
}
