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
    private static final Fragment BEFORE = Fragment.of("{\"before\":");
    private static final Fragment AFTER = Fragment.of(",\"after\":");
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
        Fragment ending = change instanceof RowChange.Insert ? created : change.after() != null ? updated : deleted;
        return envelope(change.before(), change.after(), ending, change.sourceMillis());
    }

    @Override
    public byte[] truncate() {
        return envelope(null, null, ending('t'), RowChange.UNKNOWN_TIME);
    }

    private byte[] envelope(@Nullable Row before, @Nullable Row after, Fragment ending, long sourceMillis) {
        out.clear();
        out.put(BEFORE);
        putImage(before);
        out.put(AFTER);
        putImage(after);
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

    private void putImage(@Nullable Row row) {
        if (row == null) {
            out.put(NULL);
        } else {
            out.put('{');
            members.write(out, row);
            out.put('}');
        }
    }

    private Fragment ending(char op) {
        return Fragment.of(",\"op\":\"" + op + "\",\"source\":" + source);
    }
}
