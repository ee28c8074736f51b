package dev.cdccodec.canal.protobuf;

import dev.cdccodec.api.Row;
import dev.cdccodec.canal.write.CanalColumn;
import dev.cdccodec.json.write.CellWriter;
import dev.cdccodec.json.write.Fragment;
import dev.cdccodec.json.write.Output;
import dev.cdccodec.spi.Refusals;

/** Writes one column's cells, with the bytes that Canal's own builders give them. */
final class ColumnWriter {
    private final int position;
    private final CellWriter text;

    /** All up to the value, with the image, the lengths and the flags still to be set. */
    private final Fragment head;

    private final Fragment tail;

    ColumnWriter(int position, CanalColumn column, boolean isKey) {
        this.position = position;
        this.text = column.text();
        Output out = new Output();
        Wire.putNumber(out, Protocol.ROW_AFTER, 0);
        Wire.putNumber(out, Protocol.COLUMN_INDEX, position);
        Wire.putNumber(out, Protocol.COLUMN_SQL_TYPE, column.sqlType());
        Wire.putName(out, Protocol.COLUMN_NAME, column.name());
        Wire.putNumber(out, Protocol.COLUMN_IS_KEY, isKey ? 1 : 0);
        Wire.putNumber(out, Protocol.COLUMN_UPDATED, 0);
        Wire.putNumber(out, Protocol.COLUMN_IS_NULL, 0);
        Wire.putNumber(out, Protocol.COLUMN_VALUE, 0);
        head = Fragment.of(out.toBytes());
        out.clear();
        Wire.putName(out, Protocol.COLUMN_MYSQL_TYPE, column.mysqlType());
        tail = Fragment.of(out.toBytes());
    }

    /** Writes the row's cell as a field of {@code RowData} with the tag {@code image}. */
    void write(Output out, int image, Row row, boolean updated) {
        int start = out.size();
        out.put(head);
        int value = out.size();
        byte[] bytes = out.reserve(0);
        bytes[start] = (byte) image;
        // The head ends with three fields of two bytes each: updated, isNull, and the start of the value.
        bytes[value - 5] = (byte) (updated ? 1 : 0);
        if (row.hasValue(position)) {
            text.write(out, row, position);
            Wire.setLength(out, value - 1, out.size() - value);
        } else if (row.isNull(position)) {
            bytes[value - 3] = 1;
            out.resize(value - 2);
        } else {
            throw Refusals.unavailable(row.schema().columns().get(position), Protocol.FORMAT);
        }
        out.put(tail);
        Wire.setLength(out, start + 1, out.size() - start - 2);
    }
}
