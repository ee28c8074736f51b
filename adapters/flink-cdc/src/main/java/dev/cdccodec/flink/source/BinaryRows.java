package dev.cdccodec.flink.source;

import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.Schema;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.flink.cdc.common.data.DecimalData;
import org.apache.flink.cdc.common.data.LocalZonedTimestampData;
import org.apache.flink.cdc.common.data.TimestampData;
import org.apache.flink.cdc.common.data.binary.BinaryArrayData;
import org.apache.flink.cdc.common.data.binary.BinaryMapData;
import org.apache.flink.cdc.common.data.binary.BinaryRecordData;
import org.apache.flink.cdc.runtime.serializer.data.ArrayDataSerializer;
import org.apache.flink.cdc.runtime.serializer.data.MapDataSerializer;
import org.apache.flink.cdc.runtime.serializer.data.writer.BinaryArrayWriter;
import org.apache.flink.cdc.runtime.serializer.data.writer.BinaryRecordDataWriter;
import org.apache.flink.cdc.runtime.serializer.data.writer.BinaryWriter;
import org.jspecify.annotations.Nullable;

/** Writes rows of one decoded schema as Flink CDC's binary rows of one announced schema. Not thread-safe. */
final class BinaryRows {
    private static final int NANOS_PER_MILLI = 1_000_000;
    private static final int ABSENT = -1;

    private final Schema announced;

    /** For each announced column, its place in a decoded row. */
    private final int[] sources;

    /** For each announced column whose cells need converting, a schema of that column alone. */
    private final @Nullable Schema[] conversions;

    private final boolean[] inKey;
    private final BinaryRecordData scratch;
    private final BinaryRecordDataWriter writer;

    BinaryRows(Schema decoded, Schema announced) {
        this.announced = announced;
        sources = new int[announced.size()];
        conversions = new Schema[announced.size()];
        for (int i = 0; i < sources.length; i++) {
            sources[i] = decoded.indexOf(announced.columns().get(i).name());
            if (sources[i] != ABSENT && !readsAlike(decoded.type(sources[i]), announced.type(i))) {
                conversions[i] = alone(announced.type(i));
            }
        }
        inKey = new boolean[sources.length];
        announced.primaryKey().forEach(name -> inKey[announced.indexOf(name)] = true);
        scratch = new BinaryRecordData(sources.length);
        writer = new BinaryRecordDataWriter(scratch);
    }

    /**
     * A new binary row.
     *
     * @throws DecodeException if Flink CDC cannot say what a cell holds
     */
    BinaryRecordData write(Row row) {
        requireAvailable(row);
        writer.reset();
        for (int i = 0; i < sources.length; i++) {
            int source = sources[i];
            Schema conversion = conversions[i];
            if (source == ABSENT || !row.hasValue(source)) {
                writeNull(i);
            } else if (conversion == null) {
                writeCell(writer, i, row, source, announced.type(i));
            } else {
                writeCell(writer, i, Row.of(conversion, row.get(source)), 0, announced.type(i));
            }
        }
        writer.complete();
        return scratch.copy();
    }

    private static void requireAvailable(Row row) {
        for (int column = 0; column < row.schema().size(); column++) {
            if (row.isUnavailable(column)) {
                throw unavailable(row.schema().columns().get(column));
            }
        }
    }

    private void writeNull(int column) {
        if (inKey[column]) {
            String name = announced.columns().get(column).name();
            throw new DecodeException("key column " + Column.quote(name) + " is null, which Flink CDC forbids");
        }
        writer.setNullAt(column);
    }

    private static DecodeException unavailable(Column column) {
        return new DecodeException("column " + Column.quote(column.name()) + " is unavailable (an unchanged TOAST"
                + " value), which Flink CDC cannot say; in PostgreSQL, run ALTER TABLE ... REPLICA IDENTITY FULL, or"
                + " turn on Debezium's ReselectColumnsPostProcessor");
    }

    private static void writeCell(BinaryWriter out, int place, Row row, int column, DataType type) {
        switch (type.kind()) {
            case BOOLEAN -> out.writeBoolean(place, row.getBoolean(column));
            case TINYINT -> out.writeByte(place, (byte) row.getLong(column));
            case SMALLINT -> out.writeShort(place, (short) row.getLong(column));
            case INT -> out.writeInt(place, (int) row.getLong(column));
            case BIGINT -> out.writeLong(place, row.getLong(column));
            case FLOAT -> out.writeFloat(place, row.getFloat(column));
            case DOUBLE -> out.writeDouble(place, row.getDouble(column));
            case DECIMAL -> writeDecimal(out, place, row, column, type);
            // Text is laid out as its UTF-8 bytes are, so no String is built.
            case CHAR, VARCHAR, STRING, BINARY, VARBINARY, BYTES -> out.writeBinary(place, row.getBytes(column));
            case DATE -> out.writeInt(place, Math.toIntExact(row.getEpochDay(column)));
            case TIME -> out.writeInt(place, (int) (row.getNanoOfDay(column) / NANOS_PER_MILLI));
            case TIMESTAMP ->
                out.writeTimestamp(
                        place,
                        TimestampData.fromMillis(millis(row, column), row.getNano(column) % NANOS_PER_MILLI),
                        type.precision());
            case TIMESTAMP_LTZ ->
                out.writeLocalZonedTimestamp(
                        place,
                        LocalZonedTimestampData.fromEpochMillis(
                                millis(row, column), row.getNano(column) % NANOS_PER_MILLI),
                        type.precision());
            default -> writeNested(out, place, Objects.requireNonNull(row.get(column)), type);
        }
    }

    private static void writeDecimal(BinaryWriter out, int place, Row row, int column, DataType type) {
        if (DecimalData.isCompact(type.precision())) {
            out.writeLong(place, row.getUnscaledLong(column));
        } else {
            DecimalData decimal = DecimalData.fromBigDecimal(row.getDecimal(column), type.precision(), type.scale());
            out.writeDecimal(place, decimal, type.precision());
        }
    }

    private static long millis(Row row, int column) {
        return Math.addExact(
                Math.multiplyExact(row.getEpochSecond(column), 1000), row.getNano(column) / NANOS_PER_MILLI);
    }

    private static void writeNested(BinaryWriter out, int place, Object value, DataType type) {
        if (value instanceof List<?> elements) {
            var serializer = new ArrayDataSerializer(FlinkTypes.type(type.elementType()));
            out.writeArray(place, array(elements.toArray(), type.elementType()), serializer);
        } else if (type.kind() == DataType.Kind.MAP) {
            Map<?, ?> entries = (Map<?, ?>) value;
            BinaryMapData map = BinaryMapData.valueOf(
                    array(entries.keySet().toArray(), type.keyType()),
                    array(entries.values().toArray(), type.valueType()));
            out.writeMap(
                    place,
                    map,
                    new MapDataSerializer(FlinkTypes.type(type.keyType()), FlinkTypes.type(type.valueType())));
        } else {
            Schema fields = Schema.of(type.fields(), List.of());
            Row row = Row.of(fields, ((Map<?, ?>) value).values().toArray());
            out.writeRecord(place, new BinaryRows(fields, fields).write(row), null);
        }
    }

    private static BinaryArrayData array(@Nullable Object[] elements, DataType type) {
        BinaryArrayData array = new BinaryArrayData();
        int elementBytes = BinaryArrayData.calculateFixLengthPartSize(FlinkTypes.type(type));
        BinaryArrayWriter out = new BinaryArrayWriter(array, elements.length, elementBytes);
        Schema element = alone(type);
        for (int i = 0; i < elements.length; i++) {
            if (elements[i] == null) {
                out.setNullBit(i);
            } else {
                writeCell(out, i, Row.of(element, elements[i]), 0, type);
            }
        }
        out.complete();
        return array;
    }

    private static boolean readsAlike(DataType decoded, DataType announced) {
        DataType.Kind kind = decoded.kind();
        return decoded.equals(announced)
                || (kind.isText() && announced.kind().isText())
                || (kind.isBinary() && announced.kind().isBinary())
                || (kind == DataType.Kind.TIME && announced.kind() == DataType.Kind.TIME);
    }

    private static Schema alone(DataType type) {
        return Schema.of(List.of(new Column("value", type)), List.of());
    }
}
