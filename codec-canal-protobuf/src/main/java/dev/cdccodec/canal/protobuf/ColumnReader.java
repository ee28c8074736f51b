package dev.cdccodec.canal.protobuf;

import dev.cdccodec.inference.Field;
import dev.cdccodec.json.read.WireForm;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Gives one column's cells to its field, for as long as they describe the column alike. */
final class ColumnReader {
    private final Field field;
    private final WireForm form;
    private final byte[] name;
    private final byte[] mysqlType;
    private final boolean isKey;
    private final int sqlType;
    private final boolean typedBySqlType;

    private @Nullable CellTemplate template;
    private boolean templateIsOfNull;

    ColumnReader(Cell first, Field field, WireForm form, boolean typedBySqlType) {
        this.field = field;
        this.form = form;
        this.template = CellTemplate.of(first);
        this.templateIsOfNull = first.isNull;
        this.name = Arrays.copyOfRange(first.packet, first.name.from(), first.name.to());
        this.mysqlType = Arrays.copyOfRange(first.packet, first.mysqlType.from(), first.mysqlType.to());
        this.isKey = first.isKey;
        this.sqlType = first.sqlType;
        this.typedBySqlType = typedBySqlType;
    }

    /** Reads the {@code Column} message in a range, unless it describes another column. */
    boolean read(byte[] packet, int from, int to) throws IOException {
        int start = template == null ? CellTemplate.MISMATCH : template.valueStart(packet, from, to);
        if (template == null || start == CellTemplate.MISMATCH) {
            return read(new Cell(packet, new Span(from, to)));
        }
        if (start == CellTemplate.NULL) {
            field.nothing();
        } else {
            give(packet, start, template.valueEnd(to));
        }
        return true;
    }

    /** A null cell can have another {@code sqlType}, and a long value a longer length, than the template allows. */
    private boolean read(Cell cell) {
        byte[] packet = cell.packet;
        boolean alike = cell.isKey == isKey
                && (!typedBySqlType || cell.sqlType == sqlType)
                && has(packet, cell.name, name)
                && has(packet, cell.mysqlType, mysqlType);
        if (alike && templateIsOfNull && !cell.isNull) {
            template = CellTemplate.of(cell);
            templateIsOfNull = false;
        }
        if (alike) {
            give(cell);
        }
        return alike;
    }

    void give(Cell cell) {
        if (cell.isNull) {
            field.nothing();
        } else {
            give(cell.packet, cell.value.from(), cell.value.to());
        }
    }

    private void give(byte[] packet, int from, int to) {
        form.text(packet, from, to, Cell.isAscii(packet, from, to), field);
    }

    private static boolean has(byte[] packet, Span span, byte[] expected) {
        return Arrays.equals(packet, span.from(), span.to(), expected, 0, expected.length);
    }
}
