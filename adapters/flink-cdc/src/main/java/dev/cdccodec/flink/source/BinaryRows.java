package dev.cdccodec.flink.source;

import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.Schema;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
import org.apache.flink.core.memory.MemorySegmentFactory;
import org.jspecify.annotations.Nullable;

/** Writes rows of one decoded schema as Flink CDC's binary rows of one announced schema. Not thread-safe. */
final class BinaryRows {
    private static final int NANOS_PER_MILLI = 1_000_000;
    private static final int ABSENT = -1;

    private final Schema announced;
    private final Cell[] cells;

    /** The text and binary cells that need no converting. */
    private final Cell[] verbatim;

    /** The places of decoded columns that wait for a type. */
    private final int[] waiting;

    private final BinaryRecordData scratch;
    private final BinaryRecordDataWriter writer;

    /**
     * How to write one announced column.
     *
     * @param source its place in a decoded row, or {@link #ABSENT}
     * @param conversion if its values need converting, a schema of this column alone
     */
    private record Cell(
            int place, int source, DataType type, @Nullable Schema conversion, boolean verbatim, boolean inKey) {}

    BinaryRows(Schema decoded, Schema announced) {
        this.announced = announced;
        cells = new Cell[announced.size()];
        for (int i = 0; i < cells.length; i++) {
            String name = announced.columns().get(i).name();
            DataType type = announced.type(i);
            int source = decoded.indexOf(name);
            boolean alike = source != ABSENT && readsAlike(decoded.type(source), type);
            boolean bytes = type.kind().isText() || type.kind().isBinary();
            cells[i] = new Cell(
                    i,
                    source,
                    type,
                    alike ? null : alone(type),
                    alike && bytes,
                    announced.primaryKey().contains(name));
        }
        verbatim = Stream.of(cells).filter(Cell::verbatim).toArray(Cell[]::new);
        waiting = IntStream.range(0, decoded.size())
                .filter(column ->
                        announced.indexOf(decoded.columns().get(column).name()) < 0)
                .toArray();
        scratch = new BinaryRecordData(cells.length);
        writer = new BinaryRecordDataWriter(scratch);
    }

    /**
     * A new binary row.
     *
     * @throws DecodeException if Flink CDC cannot say what a cell holds
     */
    BinaryRecordData write(Row row) {
        for (int column : waiting) {
            requireAvailable(row, column);
        }
        writer.reset();
        int verbatimBytes = 0;
        for (Cell cell : cells) {
            if (cell.source == ABSENT || !row.hasValue(cell.source)) {
                writeNull(row, cell);
            } else if (cell.verbatim) {
                verbatimBytes += row.getByteLength(cell.source);
            } else if (cell.conversion == null) {
                writeCell(writer, cell.place, row, cell.source, cell.type);
            } else {
                writeCell(writer, cell.place, Row.of(cell.conversion, row.get(cell.source)), 0, cell.type);
            }
        }
        writer.complete();
        return withVerbatimCells(row, verbatimBytes);
    }

    /** Copies the writer's row with text and binary after it. Through the writer, they would be copied three times. */
    private BinaryRecordData withVerbatimCells(Row row, int verbatimBytes) {
        int end = scratch.getSizeInBytes();
        byte[] bytes = new byte[(end + verbatimBytes + Long.BYTES - 1) & -Long.BYTES]; // Rows are hashed by words.
        for (Cell cell : verbatim) {
            if (row.hasValue(cell.source)) {
                int length = row.copyBytes(cell.source, bytes, end);
                writer.setOffsetAndSize(cell.place, end, length);
                end += length;
            }
        }
        System.arraycopy(writer.getSegments().getArray(), 0, bytes, 0, scratch.getSizeInBytes());
        BinaryRecordData binary = new BinaryRecordData(cells.length);
        binary.pointTo(MemorySegmentFactory.wrap(bytes), 0, bytes.length);
        return binary;
    }

    private void writeNull(Row row, Cell cell) {
        if (cell.source != ABSENT) {
            requireAvailable(row, cell.source);
        }
        if (cell.inKey) {
            String name = announced.columns().get(cell.place).name();
            throw new DecodeException("key column " + Column.quote(name) + " is null, which Flink CDC forbids");
        }
        writer.setNullAt(cell.place);
    }

    private static void requireAvailable(Row row, int column) {
        if (row.isUnavailable(column)) {
            throw unavailable(row.schema().columns().get(column));
        }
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
