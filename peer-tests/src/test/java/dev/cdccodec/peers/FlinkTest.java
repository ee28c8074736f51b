package dev.cdccodec.peers;

import static org.apache.flink.formats.json.JsonFormatOptions.MapNullKeyMode.FAIL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cdccodec.Codecs;
import dev.cdccodec.api.DataType;
import dev.cdccodec.api.DataType.Kind;
import dev.cdccodec.api.Decoder;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.TableId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.apache.flink.api.common.functions.util.ListCollector;
import org.apache.flink.api.common.serialization.DeserializationSchema;
import org.apache.flink.api.common.serialization.SerializationSchema;
import org.apache.flink.formats.common.TimestampFormat;
import org.apache.flink.formats.json.JsonParserRowDataDeserializationSchema;
import org.apache.flink.formats.json.JsonRowDataSerializationSchema;
import org.apache.flink.formats.json.canal.CanalJsonDeserializationSchema;
import org.apache.flink.formats.json.canal.CanalJsonSerializationSchema;
import org.apache.flink.formats.json.debezium.DebeziumJsonDeserializationSchema;
import org.apache.flink.formats.json.debezium.DebeziumJsonSerializationSchema;
import org.apache.flink.table.data.RowData;
import org.apache.flink.table.runtime.typeutils.InternalTypeInfo;
import org.apache.flink.table.types.logical.RowType;
import org.apache.flink.types.RowKind;

/** Flink SQL's own formats, against our default shapes. */
class FlinkTest {
    enum Format {
        DEBEZIUM_JSON,
        CANAL_JSON,
        JSON;

        String option() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** Flink's JSON drops a time's fraction and the sign of a zero, and has no map keys but text. */
    @Provide
    Arbitrary<History> histories() {
        return new Histories(
                        type -> (type.kind() != Kind.TIME || type.precision() == 0)
                                && (type.kind() != Kind.MAP
                                        || type.keyType().kind().isText()),
                        value -> !value.equals(-0.0) && !value.equals(-0.0f))
                .histories()
                .filter(history -> namesAreNotBlank(rowType(history)));
    }

    @Property(tries = 100, seed = "1")
    void flinkReadsWhatWeWrite(
            @ForAll("histories") History history, @ForAll Format format, @ForAll TimestampFormat timestamps)
            throws Exception {
        DeserializationSchema<RowData> flink = reader(format, rowType(history), timestamps);
        flink.open(null);
        List<RowData> read = new ArrayList<>();
        for (RawRecord record : history.encode(Map.of(
                "value.format", format.option(), format.option() + ".timestamp-format.standard", timestamps.name()))) {
            if (record.value() != null) {
                flink.deserialize(record.value(), new ListCollector<>(read));
            }
        }

        assertThat(read.stream()
                        .map(row -> List.of(
                                row.getRowKind(), History.comparable(FlinkValues.fromFlink(row, rowType(history))))))
                .isEqualTo(changelog(history, format).stream()
                        .map(entry -> List.of(entry.kind, History.comparable(entry.row)))
                        .toList());
    }

    @Property(tries = 100, seed = "2")
    void weReadWhatFlinkWrites(
            @ForAll("histories") History history, @ForAll Format format, @ForAll TimestampFormat timestamps)
            throws Exception {
        SerializationSchema<RowData> flink = writer(format, rowType(history), timestamps);
        flink.open(null);
        TableId topic = TableId.of("topic");
        List<RawRecord> records = new ArrayList<>();
        List<RowChange> expected = new ArrayList<>();
        for (Entry entry : changelog(history, format)) {
            records.add(RawRecord.of("topic", null, flink.serialize(FlinkValues.toFlink(entry.row, entry.kind))));
            // Flink writes an update as a delete and an insert.
            boolean added = entry.kind == RowKind.INSERT || entry.kind == RowKind.UPDATE_AFTER;
            expected.add(added ? new RowChange.Insert(topic, entry.row) : new RowChange.Delete(topic, entry.row));
        }
        Decoder decoder = Codecs.decoder(Map.of("value.format", format.option()));
        decoder.tell(topic, history.schema());

        assertThat(History.images(History.decode(decoder, records))).isEqualTo(History.images(expected));
    }

    private static List<Entry> changelog(History history, Format format) {
        List<Entry> entries = new ArrayList<>();
        for (RowChange change : history.changes()) {
            boolean update = format != Format.JSON && change instanceof RowChange.Update;
            if (change.before() != null && format != Format.JSON) {
                entries.add(new Entry(update ? RowKind.UPDATE_BEFORE : RowKind.DELETE, change.before()));
            }
            if (change.after() != null) {
                entries.add(new Entry(update ? RowKind.UPDATE_AFTER : RowKind.INSERT, change.after()));
            }
        }
        return entries;
    }

    private static DeserializationSchema<RowData> reader(Format format, DataType row, TimestampFormat timestamps) {
        var type = FlinkValues.type(row);
        RowType logical = (RowType) type.getLogicalType();
        InternalTypeInfo<RowData> info = InternalTypeInfo.of(logical);
        return switch (format) {
            case DEBEZIUM_JSON ->
                new DebeziumJsonDeserializationSchema(type, List.of(), info, false, false, timestamps);
            case CANAL_JSON ->
                CanalJsonDeserializationSchema.builder(type, List.of(), info)
                        .setTimestampFormat(timestamps)
                        .build();
            case JSON -> new JsonParserRowDataDeserializationSchema(logical, info, true, false, timestamps);
        };
    }

    private static SerializationSchema<RowData> writer(Format format, DataType row, TimestampFormat timestamps) {
        RowType type = (RowType) FlinkValues.type(row).getLogicalType();
        return switch (format) {
            case DEBEZIUM_JSON -> new DebeziumJsonSerializationSchema(type, timestamps, FAIL, "null", false, false);
            case CANAL_JSON -> new CanalJsonSerializationSchema(type, timestamps, FAIL, "null", false, false);
            case JSON -> new JsonRowDataSerializationSchema(type, timestamps, FAIL, "null", false, false);
        };
    }

    private static DataType rowType(History history) {
        return DataType.row(history.schema().columns());
    }

    /** Flink has no such fields. */
    private static boolean namesAreNotBlank(DataType type) {
        return type.fields().stream().allMatch(field -> !field.name().isBlank() && namesAreNotBlank(field.type()));
    }

    private record Entry(RowKind kind, Row row) {}
}
