package dev.cdccodec.bench;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import org.jspecify.annotations.Nullable;

/** Where every contender puts what it read or wrote, so that the JIT compiler can leave no work out. */
public final class Sink {
    private long rows;
    private long sum;
    private int objects;

    @SuppressWarnings("UnusedVariable") // Written so that objects escape.
    private @Nullable Object kept;

    /** Counts one insert, update or delete. */
    public void row() {
        rows++;
    }

    public long rows() {
        return rows;
    }

    public void number(long value) {
        sum += value;
    }

    /**
     * Makes an object escape. HotSpot must allocate an object that escapes on any path that it has seen taken, so a
     * rare store is enough, and spares both sides a collector's write barrier per cell.
     */
    public void object(@Nullable Object value) {
        if (++objects == 251) {
            objects = 0;
            kept = value;
        }
    }

    /** Reads a value of any class, and all that it holds. Tests for classes, since those for interfaces are slow. */
    public void tree(@Nullable Object value) {
        if (value instanceof HashMap<?, ?> map) {
            for (Object member : map.values()) {
                cell(member);
            }
        } else if (value instanceof ArrayList<?> list) {
            for (int i = 0; i < list.size(); i++) {
                cell(list.get(i));
            }
        } else {
            object(value);
        }
    }

    /** Reads a cell of any class, as a reader of untyped values must. */
    public void cell(@Nullable Object value) {
        if (value instanceof String text) {
            text(text);
        } else if (value instanceof BigDecimal decimal) {
            decimal(decimal);
        } else if (value instanceof Integer integer) {
            number(integer);
        } else if (value instanceof Long integer) {
            number(integer);
        } else if (value instanceof Double floating) {
            number(Double.doubleToRawLongBits(floating));
        } else if (value instanceof Boolean flag) {
            number(flag ? 1 : 0);
        } else {
            tree(value);
        }
    }

    public void text(String text) {
        number(text.length());
        object(text);
    }

    public void decimal(BigDecimal decimal) {
        number(decimal.signum());
        object(decimal);
    }

    /** Depends on every number given so far. */
    public long sum() {
        return sum;
    }
}
