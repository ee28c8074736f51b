package dev.cdccodec.json.write;

import dev.cdccodec.api.DataType;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.TimestampFormat;
import dev.cdccodec.api.Values;
import java.math.BigDecimal;
import java.util.Objects;

/** Cells as a key spells them: a number has the same plain digits in every type that its column may widen to. */
final class KeyCells extends JsonCells {
    KeyCells(TimestampFormat timestamps) {
        super(timestamps);
    }

    @Override
    public CellWriter of(DataType type) {
        CellWriter usual = super.of(type);
        return switch (type.kind()) {
            case FLOAT, DOUBLE -> (out, row, column) -> putFloating(out, row, column, usual);
            case DECIMAL -> type.scale() == 0 ? usual : (out, row, column) -> putPlain(out, row.getDecimal(column));
            default -> usual;
        };
    }

    private static void putFloating(Output out, Row row, int column, CellWriter usual) {
        Number value = (Number) Objects.requireNonNull(row.get(column));
        if (Double.isFinite(value.doubleValue())) {
            putPlain(out, new BigDecimal(Values.text(value)));
        } else {
            usual.write(out, row, column);
        }
    }

    private static void putPlain(Output out, BigDecimal value) {
        out.put(value.stripTrailingZeros().toPlainString());
    }
}
