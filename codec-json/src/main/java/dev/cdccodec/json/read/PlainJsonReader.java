package dev.cdccodec.json.read;

import dev.cdccodec.DecodeOptions;
import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.OptionException;
import dev.cdccodec.api.Options;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.TableId;
import dev.cdccodec.json.JsonOptions;
import dev.cdccodec.spi.Changes;
import dev.cdccodec.spi.RecordReader;
import dev.cdccodec.spi.RowOptions;
import java.util.HashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads plain JSON: an object is an insert, and an array is one for each element. */
final class PlainJsonReader implements RecordReader {
    private final JsonReader reader;
    private final ConnectWrapper wrapper;
    private final List<String> tableFields;
    private final boolean flattens;
    private final boolean deletes;
    private final @Nullable PayloadConversion conversion;

    PlainJsonReader(Options options, ClassLoader loader) {
        flattens = options.get(JsonOptions.FLATTEN);
        deletes = options.get(JsonOptions.EMPTY_VALUE_AS_DELETE);
        if (deletes && !options.isSet(DecodeOptions.KEY_FORMAT)) {
            throw new OptionException(
                    "option " + JsonOptions.EMPTY_VALUE_AS_DELETE + " needs " + DecodeOptions.KEY_FORMAT);
        }
        tableFields = options.find(JsonOptions.TABLE_ID_FIELDS)
                .map(RowOptions::fieldNames)
                .orElse(List.of());
        conversion = options.isSet(JsonOptions.CONVERTER_CLASS) ? new PayloadConversion(options, loader) : null;
        wrapper = new ConnectWrapper();
        reader = new JsonReader(options, this::open, Placeholders.NONE, flattens);
    }

    @Override
    public boolean readKnown(RawRecord record, Changes changes) {
        byte[] value = valueOf(record);
        return !(deletes && (value == null || value.length == 0)) && reader.readKnown(record, value, changes);
    }

    @Override
    public void read(RawRecord record, Changes changes) {
        if (!reader.read(record, valueOf(record), changes) && deletes) {
            delete(record, changes);
        }
    }

    @Override
    public void learn() {
        reader.learn();
    }

    private byte @Nullable [] valueOf(RawRecord record) {
        byte[] value = record.value();
        return conversion == null || value == null || value.length == 0 ? value : conversion.apply(value);
    }

    private Message open(JsonNode root, RawRecord record) {
        boolean wrapped = ConnectWrapper.isWrapper(root);
        JsonNode rows = wrapped ? root.get("payload") : root;
        if (rows.isNull()) {
            return deletes ? Message.nothing().unrepeatable() : Message.nothing();
        }
        Layout layout = wrapped ? Layout.BEFORE_AND_AFTER : Layout.ROW_OR_ROWS;
        Message message = Message.rows(TableId.of(record.topic()), layout, rows, null);
        message.tableFields = tableFields;
        message.keyedByKafkaKey = deletes;
        return wrapped ? message.types(wrapper.types(root)) : message;
    }

    private void delete(RawRecord record, Changes changes) {
        byte[] bytes = record.key();
        JsonNode key = bytes == null ? null : reader.parse.message(bytes, 2);
        JsonNode fields = key == null ? null : ConnectWrapper.unwrap(key);
        if (fields == null || fields.members().isEmpty()) {
            throw new DecodeException(
                    "a record with no value is a delete, but this one has no key fields to say of which row");
        }
        TableId table = tableFields.isEmpty()
                ? TableId.of(record.topic())
                : MessageWriter.tableNamedBy(tableFields, fields, flattens, new HashMap<>());
        changes.writeKeyed(table, rows -> {
            rows.start();
            rows.delete(rows.end(), RowChange.UNKNOWN_TIME);
        });
    }
}
