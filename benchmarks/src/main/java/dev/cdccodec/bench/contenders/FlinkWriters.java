package dev.cdccodec.bench.contenders;

import dev.cdccodec.bench.Contender;
import dev.cdccodec.bench.Records;
import dev.cdccodec.bench.Sink;
import dev.cdccodec.bench.data.Table;
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.api.common.functions.util.ListCollector;
import org.apache.flink.api.common.serialization.DeserializationSchema;
import org.apache.flink.api.common.serialization.SerializationSchema;
import org.apache.flink.formats.common.TimestampFormat;
import org.apache.flink.formats.json.JsonFormatOptions.MapNullKeyMode;
import org.apache.flink.formats.json.JsonRowDataSerializationSchema;
import org.apache.flink.formats.json.canal.CanalJsonSerializationSchema;
import org.apache.flink.formats.json.debezium.DebeziumJsonSerializationSchema;
import org.apache.flink.formats.json.maxwell.MaxwellJsonSerializationSchema;
import org.apache.flink.table.data.RowData;
import org.apache.flink.table.types.logical.RowType;

/** Flink SQL's formats as writers. An update is two messages, and none names its table. */
public final class FlinkWriters {
    private FlinkWriters() {}

    /** Writes the rows that Flink has read beforehand from the workload's records. */
    public static Contender writer(Envelope envelope, Table table) {
        return Contender.peer(Flink.NAME, records -> {
            DeserializationSchema<RowData> reader = Flink.open(envelope, table, false);
            List<List<RowData>> messages = new ArrayList<>();
            for (byte[] value : Records.values(records)) {
                List<RowData> rows = new ArrayList<>();
                reader.deserialize(value, new ListCollector<>(rows));
                messages.add(rows);
            }
            SerializationSchema<RowData> writer = open(envelope, Flink.rowType(envelope, table));
            return (message, sink) -> write(messages.get(message), writer, sink);
        });
    }

    /** Reads Canal and writes Debezium. */
    public static Contender canalToDebezium(Table table) {
        return Contender.peer(Flink.NAME, records -> {
            SerializationSchema<RowData> writer = open(Envelope.DEBEZIUM, Flink.rowType(Envelope.CANAL, table));
            return Flink.task(
                    Flink.open(Envelope.CANAL, table, false), records, (rows, sink) -> write(rows, writer, sink));
        });
    }

    private static void write(List<RowData> rows, SerializationSchema<RowData> writer, Sink sink) {
        for (int i = 0; i < rows.size(); i++) {
            sink.object(writer.serialize(rows.get(i)));
            Flink.count(rows.get(i), sink);
        }
    }

    private static SerializationSchema<RowData> open(Envelope envelope, RowType row) throws Exception {
        TimestampFormat times = TimestampFormat.SQL;
        SerializationSchema<RowData> writer = switch (envelope) {
            case DEBEZIUM -> new DebeziumJsonSerializationSchema(row, times, MapNullKeyMode.FAIL, "null", true, false);
            case CANAL -> new CanalJsonSerializationSchema(row, times, MapNullKeyMode.FAIL, "null", true, false);
            case MAXWELL -> new MaxwellJsonSerializationSchema(row, times, MapNullKeyMode.FAIL, "null", true, false);
            case PLAIN -> new JsonRowDataSerializationSchema(row, times, MapNullKeyMode.FAIL, "null", true, false);
        };
        writer.open(null);
        return writer;
    }
}
