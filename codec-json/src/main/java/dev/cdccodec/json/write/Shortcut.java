package dev.cdccodec.json.write;

import dev.cdccodec.api.Row;
import org.jspecify.annotations.Nullable;

/**
 * A writer of the commonest cells, which an {@link ObjectWriter} can also run on a bare array whose room it checked
 * once
 * for the whole row. A switch over a position in a register takes a tenth less time than a call for each cell.
 */
final class Shortcut implements CellWriter {
    /** The most bytes that {@link #tryPut} touches, besides those of a text. */
    static final int ROOM = 48;

    // Ints, since a switch on an enum costs two more loads for each cell.
    static final int NONE = 0;
    static final int BOOLEAN = 1;
    static final int INTEGER = 2;
    static final int DECIMAL = 3;
    static final int DOUBLE = 4;
    static final int TEXT = 5;
    private static final int TIMESTAMP = 6;

    private static final Fragment[] BOOLEANS = {Fragment.of("false"), Fragment.of("true")};

    private final int form;
    private final int scale;
    private final @Nullable TimestampText timestamps;
    private final @Nullable CellWriter general;

    /**
     * Cells of one form.
     *
     * @param general writes the cells that {@link #tryPut} declines; null if it declines none
     */
    Shortcut(int form, int scale, @Nullable CellWriter general) {
        this.form = form;
        this.scale = scale;
        this.timestamps = null;
        this.general = general;
    }

    Shortcut(TimestampText timestamps) {
        this.form = TIMESTAMP;
        this.scale = 0;
        this.timestamps = timestamps;
        this.general = null;
    }

    static Shortcut of(CellWriter writer) {
        return writer instanceof Shortcut shortcut ? shortcut : new Shortcut(NONE, 0, writer);
    }

    @Override
    public void write(Output out, Row row, int column) {
        if (general != null) {
            general.write(out, row, column);
        } else {
            out.resize(tryPut(out.reserve(ROOM), out.size(), row, column));
        }
    }

    /** Returns where the cell's value ends, or -1 to leave it to {@link #write}. */
    @SuppressWarnings("NullAway") // The form says that there are timestamps.
    int tryPut(byte[] bytes, int at, Row row, int column) {
        return switch (form) {
            case BOOLEAN -> BOOLEANS[row.getBoolean(column) ? 1 : 0].put(bytes, at);
            case INTEGER -> NumberText.tryLong(bytes, at, row.getLong(column));
            case DECIMAL -> NumberText.tryDecimal(bytes, at, row, column, scale);
            case DOUBLE -> NumberText.tryDouble(bytes, at, row.getDouble(column));
            case TEXT -> JsonText.tryAscii(bytes, at, row, column);
            case TIMESTAMP -> timestamps.put(bytes, at, row.getEpochSecond(column), row.getNano(column));
            default -> -1;
        };
    }
}
