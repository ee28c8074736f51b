package dev.cdccodec.bench.contenders;

import dev.cdccodec.api.ChangeEvent;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.Schema;
import dev.cdccodec.bench.Sink;
import java.util.IdentityHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads every cell of both images of our events. */
abstract class CellReader implements Consumer<ChangeEvent> {
    private static final byte BOOLEAN = 0;
    private static final byte INTEGER = 1;
    private static final byte FLOAT = 2;
    private static final byte DOUBLE = 3;
    private static final byte DECIMAL = 4;
    private static final byte TEXT = 5;
    private static final byte BINARY = 6;
    private static final byte DATE = 7;
    private static final byte TIME = 8;
    private static final byte TIMESTAMP = 9;
    private static final byte OBJECT = 10;

    Sink sink = new Sink();

    private final IdentityHashMap<Schema, byte[]> gettersBySchema = new IdentityHashMap<>();
    private @Nullable Schema lastSchema;
    private byte[] lastGetters = {};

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
        byte[] getters = gettersOf(row.schema());
        for (int column = 0; column < getters.length; column++) {
            if (!row.hasValue(column)) {
                continue;
            }
            switch (getters[column]) {
                case BOOLEAN -> sink.number(row.getBoolean(column) ? 1 : 0);
                case INTEGER -> sink.number(row.getLong(column));
                case FLOAT -> sink.number(Float.floatToRawIntBits(row.getFloat(column)));
                case DOUBLE -> sink.number(Double.doubleToRawLongBits(row.getDouble(column)));
                case DECIMAL -> decimal(row, column);
                case TEXT -> text(row, column);
                case BINARY -> binary(row, column);
                case DATE -> sink.number(row.getEpochDay(column));
                case TIME -> sink.number(row.getNanoOfDay(column));
                case TIMESTAMP -> sink.number(row.getEpochSecond(column) + row.getNano(column));
                default -> sink.tree(row.get(column));
            }
        }
    }

    /** As engines do, a getter is chosen for each column once for each schema. */
    @SuppressWarnings("ReferenceEquality") // A table's rows share their schema.
    private byte[] gettersOf(Schema schema) {
        if (schema != lastSchema) {
            lastSchema = schema;
            lastGetters = gettersBySchema.computeIfAbsent(schema, CellReader::chooseGetters);
        }
        return lastGetters;
    }

    private static byte[] chooseGetters(Schema schema) {
        byte[] getters = new byte[schema.size()];
        for (int column = 0; column < getters.length; column++) {
            getters[column] = switch (schema.type(column).kind()) {
                case BOOLEAN -> BOOLEAN;
                case TINYINT, SMALLINT, INT, BIGINT -> INTEGER;
                case FLOAT -> FLOAT;
                case DOUBLE -> DOUBLE;
                case DECIMAL -> DECIMAL;
                case CHAR, VARCHAR, STRING -> TEXT;
                case BINARY, VARBINARY, BYTES -> BINARY;
                case DATE -> DATE;
                case TIME -> TIME;
                case TIMESTAMP, TIMESTAMP_LTZ -> TIMESTAMP;
                case NULL, ARRAY, MAP, ROW -> OBJECT;
            };
        }
        return getters;
    }

    static final class Built extends CellReader {
        @Override
        void text(Row row, int column) {
            sink.text(row.getString(column));
        }

        @Override
        void binary(Row row, int column) {
            sink.object(row.getBytes(column));
        }

        @Override
        void decimal(Row row, int column) {
            sink.decimal(row.getDecimal(column));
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
                sink.decimal(row.getDecimal(column));
            }
        }
    }
}
