package dev.cdccodec.json.write;

import dev.cdccodec.api.EncodeException;
import dev.cdccodec.api.Option;
import dev.cdccodec.api.Options;
import dev.cdccodec.api.TableId;
import dev.cdccodec.spi.KeyFormat;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Keys as JSON objects: <code>{"TableId":"shop.orders","id":1}</code>. */
public final class JsonKeyFormat implements KeyFormat {
    private static final String LABEL = "TableId";

    /** For {@link java.util.ServiceLoader}. */
    public JsonKeyFormat() {}

    @Override
    public String name() {
        return UpsertFormat.NAME;
    }

    @Override
    public List<Option<?>> options() {
        return List.of(UpsertFormat.TIMESTAMP_FORMAT);
    }

    @Override
    public Writer keyWriter(Options options) {
        Output out = new Output();
        KeyCells cells = new KeyCells(options.get(UpsertFormat.TIMESTAMP_FORMAT));
        return (label, schema, columns) -> {
            Fragment start = Fragment.of(start(label, columns.keySet()));
            ObjectWriter members = new ObjectWriter(
                    schema, columns, column -> cells.of(column.type()), ObjectWriter.refusing("a key"));
            return row -> {
                out.clear();
                out.put(start);
                members.write(out, row);
                out.put('}');
                return out.toBytes();
            };
        };
    }

    private static String start(@Nullable TableId label, Set<String> names) {
        if (label == null) {
            return "{";
        }
        if (names.contains(LABEL)) {
            throw new EncodeException("a JSON key names the table as " + LABEL + ", and so cannot hold the key column"
                    + " of that name; rename it, or set key.format=csv");
        }
        return "{\"" + LABEL + "\":" + JsonText.quote(label.toString()) + (names.isEmpty() ? "" : ",");
    }
}
