package dev.cdccodec.json.write;

import dev.cdccodec.EncodeOptions;
import dev.cdccodec.api.Option;
import dev.cdccodec.api.Options;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.TableId;
import dev.cdccodec.api.TimestampFormat;
import dev.cdccodec.spi.EncodingFormat;
import dev.cdccodec.spi.ValueWriter;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The upsert form: a row as a JSON object, and no value for a delete. */
public final class UpsertFormat implements EncodingFormat {
    static final String NAME = "json";

    /** With {@code key.} before its name, it applies to JSON keys. */
    public static final Option<TimestampFormat> TIMESTAMP_FORMAT = JsonCells.timestampOption(NAME);

    /** For {@link java.util.ServiceLoader}. */
    public UpsertFormat() {}

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public List<Option<?>> options() {
        return List.of(TIMESTAMP_FORMAT);
    }

    @Override
    public Style style() {
        return Style.UPSERT;
    }

    @Override
    public ValueWriter valueWriter(Options options) {
        return new Writer(options);
    }

    private static final class Writer implements ValueWriter {
        private final Output out = new Output();
        private final JsonCells cells;
        private final boolean exceptKey;

        Writer(Options options) {
            cells = new JsonCells(options.get(TIMESTAMP_FORMAT));
            exceptKey = options.get(EncodeOptions.VALUE_FIELDS) == EncodeOptions.ValueFields.EXCEPT_KEY;
        }

        @Override
        public Table table(TableId table, Schema schema) {
            Map<String, Integer> columns = ObjectWriter.allColumns(schema);
            if (exceptKey) {
                schema.primaryKey().forEach(columns::remove);
            }
            ObjectWriter members = new ObjectWriter(
                    schema, columns, column -> cells.of(column.type()), ObjectWriter.refusing("the upsert form"));
            return change -> {
                Row after = change.after();
                if (after == null) {
                    return null;
                }
                out.clear();
                out.put('{');
                members.write(out, after);
                out.put('}');
                return out.toBytes();
            };
        }

        @Override
        public @Nullable TableId nameInMessages(TableId table) {
            return null;
        }
    }
}
