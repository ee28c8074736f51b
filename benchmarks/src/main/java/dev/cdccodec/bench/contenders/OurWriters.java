package dev.cdccodec.bench.contenders;

import dev.cdccodec.Codecs;
import dev.cdccodec.api.ChangeEvent;
import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import dev.cdccodec.api.Decoder;
import dev.cdccodec.api.Encoder;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.SchemaChange;
import dev.cdccodec.api.TableId;
import dev.cdccodec.bench.Contender;
import dev.cdccodec.bench.Contender.Role;
import dev.cdccodec.bench.Sink;
import dev.cdccodec.bench.data.Change;
import dev.cdccodec.bench.data.Field;
import dev.cdccodec.bench.data.Table;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** cdc-codec's encoders, through the public API. */
public final class OurWriters {
    private OurWriters() {}

    /** Encodes events that were built beforehand. */
    public static Contender encoder(Map<String, String> options, Table table, Supplier<List<Change>> changes) {
        return new Contender(Ours.NAME, Role.OURS, records -> {
            TableId id = TableId.of(Table.DATABASE, table.name());
            Schema schema =
                    Schema.of(table.fields().stream().map(OurWriters::column).toList(), List.of(Table.KEY));
            ChangeEvent[] events = changes.get().stream()
                    .map(change -> event(id, schema, change))
                    .toArray(ChangeEvent[]::new);
            Encoder encoder = Codecs.encoder(options);
            encoder.encode(new SchemaChange.CreateTable(id, schema), record -> {});
            return (message, sink) -> encoder.encode(events[message], record -> written(record, sink));
        });
    }

    /** Decodes each record and encodes its events. */
    public static Contender converter(Map<String, String> from, Map<String, String> to) {
        return new Contender(Ours.NAME, Role.OURS, records -> {
            Decoder decoder = Ours.sampled(from, records);
            Encoder encoder = Codecs.encoder(to);
            return (message, sink) -> {
                Consumer<RawRecord> output = record -> written(record, sink);
                decoder.decode(records[message], event -> encoder.encode(event, output));
            };
        });
    }

    private static void written(RawRecord record, Sink sink) {
        sink.object(record);
        sink.row();
    }

    private static ChangeEvent event(TableId id, Schema schema, Change change) {
        Row row = Row.of(schema, change.row().values().toArray());
        long millis = change.committedMillis();
        if (change.before() == null) {
            return new RowChange.Insert(id, row, millis);
        } else if (change.after() == null) {
            return new RowChange.Delete(id, row, millis);
        }
        return new RowChange.Update(id, Row.of(schema, change.before().values().toArray()), row, millis);
    }

    private static Column column(Field field) {
        DataType type = switch (field.type()) {
            case BIGINT -> DataType.BIGINT;
            case INT -> DataType.INT;
            case DECIMAL -> DataType.decimal(field.size(), field.scale());
            case DOUBLE -> DataType.DOUBLE;
            case BOOLEAN -> DataType.BOOLEAN;
            case DATETIME -> DataType.timestamp(3);
            case TIMESTAMP -> DataType.timestampLtz(3);
            case VARCHAR -> DataType.varchar(field.size());
            case TEXT -> DataType.STRING;
        };
        return new Column(field.name(), type, field.mysqlType());
    }
}
