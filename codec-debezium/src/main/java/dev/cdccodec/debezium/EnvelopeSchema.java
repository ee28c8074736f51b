package dev.cdccodec.debezium;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.TableId;
import dev.cdccodec.json.write.ConnectCells;
import dev.cdccodec.json.write.JsonText;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The start of a table's wrapped messages: their Connect schema, up to the payload. */
final class EnvelopeSchema {
    static final String SOURCE_TIME = "ts_ms";

    private final TableId table;
    private final Schema schema;
    private final List<Column> source = new ArrayList<>();
    private final int[] keyColumns;
    private final byte[] keyRequired;
    private byte @Nullable [] keyOptional;

    EnvelopeSchema(TableId table, Schema schema, Collection<String> sourceNames) {
        this.table = table;
        this.schema = schema;
        sourceNames.forEach(name -> source.add(new Column(name, DataType.STRING)));
        source.add(new Column(SOURCE_TIME, DataType.BIGINT));
        keyColumns = schema.primaryKey().stream().mapToInt(schema::indexOf).toArray();
        keyRequired = render(schema.primaryKey());
    }

    /** The start of a message with these images. Key columns are required, unless a partial image lacks one. */
    byte[] head(@Nullable Row before, @Nullable Row after) {
        if (hasKey(before) && hasKey(after)) {
            return keyRequired;
        }
        if (keyOptional == null) {
            keyOptional = render(List.of());
        }
        return keyOptional;
    }

    private boolean hasKey(@Nullable Row row) {
        for (int column : keyColumns) {
            if (row != null && row.isNull(column)) {
                return false;
            }
        }
        return true;
    }

    /** Debezium's own transforms and sinks know an envelope by the end of its name. */
    private byte[] render(List<String> required) {
        String image = "{" + ConnectCells.struct(schema.columns(), required::contains) + ",\"optional\":true,\"name\":"
                + JsonText.quote(table + ".Value");
        return ("{\"schema\":{\"type\":\"struct\",\"fields\":["
                        + image + ",\"field\":\"before\"},"
                        + image + ",\"field\":\"after\"},"
                        + "{\"type\":\"string\",\"optional\":false,\"field\":\"op\"},"
                        + "{" + ConnectCells.struct(source, "table"::equals)
                        + ",\"optional\":false,\"field\":\"source\"}"
                        + "],\"optional\":false,\"name\":" + JsonText.quote(table + ".Envelope") + "},\"payload\":")
                .getBytes(UTF_8);
    }
}
