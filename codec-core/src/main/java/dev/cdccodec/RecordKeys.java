package dev.cdccodec;

import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import dev.cdccodec.api.DataType.Kind;
import dev.cdccodec.api.EncodeException;
import dev.cdccodec.api.OptionException;
import dev.cdccodec.api.Options;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.TableId;
import dev.cdccodec.spi.KeyFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What an encoder's keys hold, and the rule that one primary key always gives the same bytes. */
final class RecordKeys {
    static final Schema NO_COLUMNS = Schema.of(List.of(), List.of());

    private final KeyFormat.Writer writer;
    private final boolean upsert;
    private final String prefix;

    RecordKeys(KeyFormat.Writer writer, boolean upsert, Options options) {
        String prefix = options.find(EncodeOptions.KEY_PREFIX).orElse("");
        if (!prefix.isEmpty() && options.get(EncodeOptions.VALUE_FIELDS) != EncodeOptions.ValueFields.EXCEPT_KEY) {
            throw new OptionException(
                    "option " + EncodeOptions.KEY_PREFIX + " needs " + EncodeOptions.VALUE_FIELDS + "=EXCEPT_KEY");
        }
        this.writer = writer;
        this.upsert = upsert;
        this.prefix = upsert ? prefix : "";
    }

    KeyFormat.Table ofRows(TableId table, Schema schema) {
        Map<String, Integer> columns = new LinkedHashMap<>();
        for (String name : schema.primaryKey()) {
            String inKey = name.startsWith(prefix) ? name.substring(prefix.length()) : name;
            if (columns.put(inKey, schema.indexOf(name)) != null) {
                throw new EncodeException("two columns of its key would be named " + Column.quote(inKey) + "; change "
                        + EncodeOptions.KEY_PREFIX);
            }
        }
        return writer.table(upsert ? null : table, schema, columns);
    }

    /** The key of a message about the whole table. */
    byte[] ofTable(TableId table) {
        return ofRows(table, NO_COLUMNS).key(Row.of(NO_COLUMNS));
    }

    void requireUsable(Schema schema) {
        if (upsert && schema.primaryKey().isEmpty()) {
            throw new EncodeException("it has no primary key, which the upsert form needs; declare one, as with PRIMARY"
                    + " KEY in the source's scan.value.initial-schemas.ddls, or choose another value.format");
        }
    }

    /** Refuses a change of type after which a row would have other key bytes than its earlier records. */
    static void requireSameBytes(Schema earlier, Schema later) {
        for (String name : later.primaryKey()) {
            if (earlier.primaryKey().contains(name)) {
                DataType from = earlier.type(earlier.indexOf(name));
                DataType to = later.type(later.indexOf(name));
                if (!spelledAlike(from, to)) {
                    throw new EncodeException("key column " + Column.quote(name) + " turns from " + from + " to " + to
                            + ", which would give its rows new keys; declare it " + to + " from the start, as with the"
                            + " source's scan.value.initial-schemas.ddls");
                }
            }
        }
    }

    private static boolean spelledAlike(DataType from, DataType to) {
        Kind kind = from.kind();
        boolean plainText = kind.isText() || kind == Kind.DATE || from.equals(DataType.time(0));
        return kind == Kind.NULL
                || kind == to.kind()
                || (kind.isNumber() && to.kind().isNumber())
                || (kind.isBinary() && to.kind().isBinary())
                || (plainText && to.kind().isText());
    }
}
