package dev.cdccodec.debezium;

import dev.cdccodec.api.Option;
import dev.cdccodec.api.Options;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.TableId;
import dev.cdccodec.api.TimestampFormat;
import dev.cdccodec.json.write.ConnectCells;
import dev.cdccodec.json.write.JsonCells;
import dev.cdccodec.json.write.Output;
import dev.cdccodec.spi.EncodingFormat;
import dev.cdccodec.spi.ValueWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The writing of {@code debezium-json}, and its options. */
public final class DebeziumEncoding implements EncodingFormat {
    private static final String NAME = DebeziumFormat.NAME;

    public static final Option<Boolean> INCLUDE_SCHEMA = Option.flag(
            NAME + ".include-schema.enabled",
            false,
            "Wraps each message in `schema` and `payload`, with values in the forms that Debezium gives them.");

    public static final Option<Boolean> FULL_TABLE_ID = Option.flag(
            NAME + ".emit.full-table-id.enabled",
            false,
            "True writes a table's namespace, schema and name as `db`, `schema` and `table`. False writes its schema"
                    + " as `db`, and no namespace.");

    public static final Option<TimestampFormat> TIMESTAMP_FORMAT = JsonCells.timestampOption(NAME);

    /** For {@link java.util.ServiceLoader}. */
    public DebeziumEncoding() {}

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public List<Option<?>> options() {
        return List.of(INCLUDE_SCHEMA, FULL_TABLE_ID, TIMESTAMP_FORMAT);
    }

    @Override
    public ValueWriter valueWriter(Options options) {
        return new Writer(options);
    }

    private static final class Writer implements ValueWriter {
        private final Output out = new Output();
        private final boolean withSchema;
        private final boolean fullTableId;
        private final JsonCells cells;

        Writer(Options options) {
            withSchema = options.get(INCLUDE_SCHEMA);
            fullTableId = options.get(FULL_TABLE_ID);
            cells = withSchema ? new ConnectCells() : new JsonCells(options.get(TIMESTAMP_FORMAT));
        }

        @Override
        public Table table(TableId table, Schema schema) {
            Map<String, @Nullable String> source = new LinkedHashMap<>();
            source.put("db", fullTableId ? table.namespace() : table.schemaName());
            if (fullTableId) {
                source.put("schema", table.schemaName());
            }
            source.put("table", table.tableName());
            EnvelopeSchema described = withSchema ? new EnvelopeSchema(table, schema, source.keySet()) : null;
            return new EnvelopeWriter(out, schema, source, cells, described);
        }

        @Override
        public @Nullable TableId nameInMessages(TableId table) {
            return fullTableId ? table : ValueWriter.super.nameInMessages(table);
        }
    }
}
