package dev.cdccodec.bench.contenders;

import dev.cdccodec.api.RawRecord;
import dev.cdccodec.bench.Contender;
import dev.cdccodec.bench.Records;
import dev.cdccodec.bench.Sink;
import dev.cdccodec.bench.Task;
import dev.cdccodec.bench.data.Field;
import dev.cdccodec.bench.data.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.apache.flink.api.common.functions.util.ListCollector;
import org.apache.flink.api.common.serialization.DeserializationSchema;
import org.apache.flink.formats.common.TimestampFormat;
import org.apache.flink.formats.json.JsonParserRowDataDeserializationSchema;
import org.apache.flink.formats.json.canal.CanalJsonDeserializationSchema;
import org.apache.flink.formats.json.debezium.DebeziumJsonDeserializationSchema;
import org.apache.flink.formats.json.maxwell.MaxwellJsonDeserializationSchema;
import org.apache.flink.table.api.DataTypes;
import org.apache.flink.table.data.GenericRowData;
import org.apache.flink.table.data.RowData;
import org.apache.flink.table.data.binary.BinaryStringData;
import org.apache.flink.table.runtime.typeutils.InternalTypeInfo;
import org.apache.flink.table.types.DataType;
import org.apache.flink.table.types.logical.RowType;
import org.apache.flink.types.RowKind;

/** Flink SQL's formats as readers, with the table's schema declared. */
public final class Flink {
    static final String NAME = "Flink";

    private Flink() {}

    public static Contender reader(Envelope envelope, Table table) {
        return reader(envelope, table, false);
    }

    public static Contender debeziumWithSchemaReader(Table table) {
        return reader(Envelope.DEBEZIUM, table, true);
    }

    private static Contender reader(Envelope envelope, Table table, boolean wrapped) {
        return Contender.peer(NAME, records -> task(open(envelope, table, wrapped), records, Flink::read));
    }

    /** Hands the rows of each message to {@code use}. */
    static Task task(DeserializationSchema<RowData> format, RawRecord[] records, BiConsumer<List<RowData>, Sink> use) {
        byte[][] values = Records.values(records);
        List<RowData> rows = new ArrayList<>();
        ListCollector<RowData> collector = new ListCollector<>(rows);
        return (message, sink) -> {
            rows.clear();
            format.deserialize(values[message], collector);
            use.accept(rows, sink);
        };
    }

    static DeserializationSchema<RowData> open(Envelope envelope, Table table, boolean wrapped) throws Exception {
        DataType type = type(envelope, table);
        RowType row = rowType(envelope, table);
        InternalTypeInfo<RowData> info = InternalTypeInfo.of(row);
        DeserializationSchema<RowData> format = switch (envelope) {
            case DEBEZIUM ->
                new DebeziumJsonDeserializationSchema(type, List.of(), info, wrapped, false, TimestampFormat.ISO_8601);
            case CANAL ->
                CanalJsonDeserializationSchema.builder(type, List.of(), info)
                        .setTimestampFormat(TimestampFormat.SQL)
                        .build();
            case MAXWELL -> new MaxwellJsonDeserializationSchema(type, List.of(), info, false, TimestampFormat.SQL);
            case PLAIN -> new JsonParserRowDataDeserializationSchema(row, info, false, false, TimestampFormat.ISO_8601);
        };
        format.open(null);
        return format;
    }

    static RowType rowType(Envelope envelope, Table table) {
        return (RowType) type(envelope, table).getLogicalType();
    }

    /** The declaration under which Flink reads what the envelope's producer writes. */
    private static DataType type(Envelope envelope, Table table) {
        return DataTypes.ROW(table.fields().stream()
                .map(field -> DataTypes.FIELD(field.name(), type(envelope, field)))
                .toList());
    }

    private static DataType type(Envelope envelope, Field field) {
        boolean asInMySql = envelope == Envelope.CANAL || envelope == Envelope.MAXWELL;
        return switch (field.type()) {
            case BIGINT -> DataTypes.BIGINT();
            case INT -> DataTypes.INT();
            case DECIMAL -> DataTypes.DECIMAL(field.size(), field.scale());
            case DOUBLE -> DataTypes.DOUBLE();
            case VARCHAR, TEXT -> DataTypes.STRING();
            case BOOLEAN -> asInMySql ? DataTypes.TINYINT() : DataTypes.BOOLEAN();
            case TIMESTAMP -> asInMySql ? DataTypes.TIMESTAMP(3) : DataTypes.TIMESTAMP_LTZ(3);
            case DATETIME ->
                switch (envelope) {
                    case DEBEZIUM -> DataTypes.BIGINT();
                    case CANAL, MAXWELL -> DataTypes.TIMESTAMP(3);
                    case PLAIN -> DataTypes.TIMESTAMP_LTZ(3);
                };
        };
    }

    /** An update is two rows in Flink, and counts once. */
    static void count(RowData row, Sink sink) {
        if (row.getRowKind() != RowKind.UPDATE_BEFORE) {
            sink.row();
        }
    }

    private static void read(List<RowData> rows, Sink sink) {
        for (int i = 0; i < rows.size(); i++) {
            GenericRowData row = (GenericRowData) rows.get(i);
            count(row, sink);
            for (int column = 0; column < row.getArity(); column++) {
                Object cell = row.getField(column);
                sink.cell(cell instanceof BinaryStringData text ? text.toString() : cell);
            }
        }
    }
}
