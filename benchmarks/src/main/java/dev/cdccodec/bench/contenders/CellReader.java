package dev.cdccodec.bench.contenders;

import dev.cdccodec.api.ChangeEvent;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.Schema;
import dev.cdccodec.bench.Sink;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads every cell of both images of our events. */
abstract class CellReader implements Consumer<ChangeEvent> {
    Sink sink = new Sink();

    final CellReader into(Sink target) {
        if (sink != target) {
            sink = target;
        }
        return this;
    }

    @Override
    public final void accept(ChangeEvent event) {
        sink.object(event);
        // By class, which is cheaper than a test for the interface and two calls through it.
        if (event instanceof RowChange.Insert insert) {
            read(null, insert.after());
        } else if (event instanceof RowChange.Update update) {
            read(update.before(), update.after());
        } else if (event instanceof RowChange.Delete delete) {
            read(null, delete.before());
        }
    }

    abstract void text(Row row, int column);

    abstract void binary(Row row, int column);

    abstract void decimal(Row row, int column);

    private void read(@Nullable Row before, Row row) {
        sink.row();
        if (before != null) {
            cells(before);
        }
        cells(row);
    }

    private void cells(Row row) {
        Schema schema = row.schema();
        for (int column = 0; column < schema.size(); column++) {
            if (!row.hasValue(column)) {
                continue;
            }
            switch (schema.type(column).kind()) {
                case BOOLEAN -> sink.number(row.getBoolean(column) ? 1 : 0);
                case TINYINT, SMALLINT, INT, BIGINT -> sink.number(row.getLong(column));
                case FLOAT -> sink.number(Float.floatToRawIntBits(row.getFloat(column)));
                case DOUBLE -> sink.number(Double.doubleToRawLongBits(row.getDouble(column)));
                case DECIMAL -> decimal(row, column);
                case CHAR, VARCHAR, STRING -> text(row, column);
                case BINARY, VARBINARY, BYTES -> binary(row, column);
                case DATE -> sink.number(row.getEpochDay(column));
                case TIME -> sink.number(row.getNanoOfDay(column));
                case TIMESTAMP, TIMESTAMP_LTZ -> sink.number(row.getEpochSecond(column) + row.getNano(column));
                case NULL, ARRAY, MAP, ROW -> sink.tree(row.get(column));
            }
        }
    }

    static final class Built extends CellReader {
        @Override
        void text(Row row, int column) {
            sink.object(row.getString(column));
        }

        @Override
        void binary(Row row, int column) {
            sink.object(row.getBytes(column));
        }

        @Override
        void decimal(Row row, int column) {
            sink.object(row.getDecimal(column));
        }
    }

    static final class Utf8 extends CellReader {
        private byte[] buffer = new byte[1024];

        @Override
        void text(Row row, int column) {
            int length = row.getByteLength(column);
            if (length > buffer.length) {
                buffer = new byte[length];
            }
            sink.number(row.copyBytes(column, buffer, 0));
        }

        @Override
        void binary(Row row, int column) {
            text(row, column);
        }

        @Override
        void decimal(Row row, int column) {
            if (row.isCompactDecimal(column)) {
                sink.number(row.getUnscaledLong(column));
            } else {
                sink.object(row.getDecimal(column));
            }
        }
    }
}
