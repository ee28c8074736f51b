package dev.cdccodec.peers;

import dev.cdccodec.Codecs;
import dev.cdccodec.api.ChangeEvent;
import dev.cdccodec.api.Decoder;
import dev.cdccodec.api.Encoder;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.SchemaChange;
import dev.cdccodec.api.TableId;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/** One table, and changes to its rows. */
record History(TableId table, Schema schema, List<RowChange> changes) {
    /** One record for each change. */
    List<RawRecord> encode(Map<String, String> options) {
        Encoder encoder = Codecs.encoder(options);
        List<RawRecord> records = new ArrayList<>();
        encoder.encode(new SchemaChange.CreateTable(table, schema), records::add);
        changes.forEach(change -> encoder.encode(change, records::add));
        return records;
    }

    static List<ChangeEvent> decode(Decoder decoder, List<RawRecord> records) {
        List<ChangeEvent> events = new ArrayList<>();
        records.forEach(record -> decoder.decode(record, events::add));
        return events;
    }

    /** The comparable old and new image of each row change. */
    static List<List<Object>> images(List<? extends ChangeEvent> events) {
        return events.stream()
                .filter(RowChange.class::isInstance)
                .map(RowChange.class::cast)
                .map(change -> Arrays.asList(comparable(change.before()), comparable(change.after())))
                .toList();
    }

    /** A value or row in a form whose {@code equals} ignores the width of integers and the order of members. */
    static Object comparable(Object value) {
        if (value instanceof Row row) {
            Map<String, Object> cells = new HashMap<>();
            row.schema().columns().forEach(column -> cells.put(column.name(), row.get(column.name())));
            return comparable(cells);
        } else if (value instanceof Map<?, ?> map) {
            Map<Object, Object> copy = new HashMap<>();
            map.forEach((key, member) -> copy.put(comparable(key), comparable(member)));
            return copy;
        } else if (value instanceof List<?> list) {
            return list.stream().map(History::comparable).toList();
        } else if (value instanceof byte[] bytes) {
            return List.of("bytes", HexFormat.of().formatHex(bytes));
        } else if (value instanceof BigDecimal decimal) {
            return decimal.stripTrailingZeros();
        } else if (value instanceof Byte || value instanceof Short || value instanceof Integer) {
            return ((Number) value).longValue();
        }
        return value;
    }
}
