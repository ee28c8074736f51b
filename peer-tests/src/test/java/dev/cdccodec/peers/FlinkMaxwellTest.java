package dev.cdccodec.peers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cdccodec.Codecs;
import dev.cdccodec.api.Decoder;
import dev.cdccodec.api.Encoder;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.SchemaChange;
import dev.cdccodec.api.TableId;
import dev.cdccodec.inference.ddl.Ddl;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.apache.flink.api.common.functions.util.ListCollector;
import org.apache.flink.formats.common.TimestampFormat;
import org.apache.flink.formats.json.JsonFormatOptions.MapNullKeyMode;
import org.apache.flink.formats.json.maxwell.MaxwellJsonDeserializationSchema;
import org.apache.flink.formats.json.maxwell.MaxwellJsonSerializationSchema;
import org.apache.flink.table.api.DataTypes;
import org.apache.flink.table.data.DecimalData;
import org.apache.flink.table.data.GenericRowData;
import org.apache.flink.table.data.RowData;
import org.apache.flink.table.data.StringData;
import org.apache.flink.table.data.TimestampData;
import org.apache.flink.table.runtime.typeutils.InternalTypeInfo;
import org.apache.flink.table.types.DataType;
import org.apache.flink.table.types.logical.RowType;
import org.apache.flink.types.RowKind;

/** Flink's own Maxwell reader and writer agree with ours on generated rows. */
class FlinkMaxwellTest {
    private static final String DDL = "CREATE TABLE tea (id BIGINT, ok BOOLEAN, weight DOUBLE, price DECIMAL(30, 4),"
            + " `na\"me` STRING, picked DATE, packed TIMESTAMP(6), sold TIMESTAMP_LTZ(3))";
    private static final TableId TABLE = TableId.of("tea");
    private static final Schema SCHEMA = Ddl.parseTables(DDL).get(TABLE);
    private static final DataType FLINK_TYPE = DataTypes.ROW(
            DataTypes.FIELD("id", DataTypes.BIGINT()),
            DataTypes.FIELD("ok", DataTypes.BOOLEAN()),
            DataTypes.FIELD("weight", DataTypes.DOUBLE()),
            DataTypes.FIELD("price", DataTypes.DECIMAL(30, 4)),
            DataTypes.FIELD("na\"me", DataTypes.STRING()),
            DataTypes.FIELD("picked", DataTypes.DATE()),
            DataTypes.FIELD("packed", DataTypes.TIMESTAMP(6)),
            DataTypes.FIELD("sold", DataTypes.TIMESTAMP_LTZ(3)));
    private static final RowType ROW_TYPE = (RowType) FLINK_TYPE.getLogicalType();

    @Property(tries = 200, seed = "7", edgeCases = EdgeCasesMode.NONE)
    void flinkReadsWhatWeWrite(@ForAll("rows") Row first, @ForAll("rows") Row second) throws Exception {
        var flink = new MaxwellJsonDeserializationSchema(
                FLINK_TYPE, List.of(), InternalTypeInfo.of(ROW_TYPE), false, TimestampFormat.SQL);
        flink.open(null);
        List<RowData> read = new ArrayList<>();
        for (RawRecord record : encode(changes(first, second))) {
            flink.deserialize(record.value(), new ListCollector<>(read));
        }
        assertThat(read)
                .containsExactly(
                        toFlink(RowKind.INSERT, first),
                        toFlink(RowKind.UPDATE_BEFORE, first),
                        toFlink(RowKind.UPDATE_AFTER, second),
                        toFlink(RowKind.UPDATE_BEFORE, second),
                        toFlink(RowKind.UPDATE_AFTER, second),
                        toFlink(RowKind.DELETE, second));
    }

    @Property(tries = 200, seed = "7", edgeCases = EdgeCasesMode.NONE)
    void weReadWhatFlinkWrites(@ForAll("rows") Row first, @ForAll("rows") Row second) throws Exception {
        var flink = new MaxwellJsonSerializationSchema(
                ROW_TYPE, TimestampFormat.SQL, MapNullKeyMode.FAIL, "null", false, false);
        flink.open(null);
        List<RawRecord> records = List.of(
                RawRecord.of("tea", null, flink.serialize(toFlink(RowKind.INSERT, first))),
                RawRecord.of("tea", null, flink.serialize(toFlink(RowKind.DELETE, second))));
        assertThat(decode(records))
                .containsExactly(new RowChange.Insert(TABLE, first), new RowChange.Delete(TABLE, second));
    }

    @Property(tries = 200, seed = "7", edgeCases = EdgeCasesMode.NONE)
    void weReadWhatWeWrite(@ForAll("rows") Row first, @ForAll("rows") Row second) {
        assertThat(decode(encode(changes(first, second)))).isEqualTo(changes(first, second));
    }

    @Provide
    Arbitrary<Row> rows() {
        Arbitrary<Instant> instants = Arbitraries.longs()
                .between(-4_000_000_000_000L, 4_000_000_000_000L)
                .map(Instant::ofEpochMilli);
        List<Arbitrary<?>> cells = List.of(
                Arbitraries.longs(),
                Arbitraries.of(true, false),
                Arbitraries.doubles().between(-1e12, 1e12).ofScale(6),
                Arbitraries.bigDecimals()
                        .between(new BigDecimal("-1e25"), new BigDecimal("1e25"))
                        .ofScale(4),
                Arbitraries.strings()
                        .withCharRange((char) 0, (char) 0x80)
                        .withChars("é茶")
                        .ofMaxLength(20),
                instants.map(instant -> LocalDate.ofInstant(instant, ZoneOffset.UTC)),
                instants.map(instant -> LocalDateTime.ofInstant(instant.plusNanos(7000), ZoneOffset.UTC)),
                instants);
        return Combinators.combine(cells.stream()
                        .map(cell -> cell.asGeneric().injectNull(0.2))
                        .toList())
                .as(values -> Row.of(SCHEMA, values.toArray()));
    }

    private static List<RowChange> changes(Row first, Row second) {
        return List.of(
                new RowChange.Insert(TABLE, first, 1_700_000_000_000L),
                new RowChange.Update(TABLE, first, second),
                new RowChange.Update(TABLE, second, second),
                new RowChange.Delete(TABLE, second));
    }

    private static List<RawRecord> encode(List<RowChange> changes) {
        Encoder encoder = Codecs.encoder(Map.of("value.format", "maxwell-json"));
        List<RawRecord> records = new ArrayList<>();
        encoder.encode(new SchemaChange.CreateTable(TABLE, SCHEMA), records::add);
        changes.forEach(change -> encoder.encode(change, records::add));
        return records;
    }

    private static List<RowChange> decode(List<RawRecord> records) {
        Decoder decoder =
                Codecs.decoder(Map.of("value.format", "maxwell-json", "scan.value.initial-schemas.ddls", DDL));
        List<RowChange> changes = new ArrayList<>();
        for (RawRecord record : records) {
            decoder.decode(record, event -> {
                if (event instanceof RowChange change) {
                    changes.add(change);
                }
            });
        }
        return changes;
    }

    private static RowData toFlink(RowKind kind, Row row) {
        return GenericRowData.ofKind(
                kind,
                IntStream.range(0, SCHEMA.size()).mapToObj(i -> cell(row, i)).toArray());
    }

    private static Object cell(Row row, int column) {
        if (row.isNull(column)) {
            return null;
        }
        return switch (SCHEMA.type(column).kind()) {
            case DECIMAL -> DecimalData.fromBigDecimal(row.getDecimal(column), 30, 4);
            case STRING -> StringData.fromString(row.getString(column));
            case DATE -> (int) row.getEpochDay(column);
            case TIMESTAMP, TIMESTAMP_LTZ ->
                TimestampData.fromInstant(Instant.ofEpochSecond(row.getEpochSecond(column), row.getNano(column)));
            default -> row.get(column);
        };
    }
}
