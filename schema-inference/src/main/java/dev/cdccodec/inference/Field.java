package dev.cdccodec.inference;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.cdccodec.api.DataType;
import dev.cdccodec.api.internal.Utf8;
import dev.cdccodec.api.internal.Words;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * A column under one declaration: where a format puts that field's value for the row in hand. A format may keep it for
 * later records; should the column be gone by then, using it counts as a {@linkplain Transaction#missed miss}.
 *
 * <p>{@link #value} defines what every value does. The other methods are shortcuts: each stores a value directly if
 * the column's facts certainly cover it, and otherwise leaves it to that definition.
 */
public final class Field extends Spellings implements ValueSink {
    private static final byte[] TRUE_OR_FALSE = Words.withPadding("truefalse".getBytes(US_ASCII));

    /** Longer numbers than this have no shortcut. */
    static final int LONGEST_SPELLING = 64;

    private final Transaction transaction;

    /** Null if the field is left out. */
    private final @Nullable ColumnState column;

    final Declaration declaration;

    private boolean retired;

    Field(Transaction transaction, @Nullable ColumnState column, Declaration declaration) {
        super(transaction);
        this.transaction = transaction;
        this.column = column;
        this.declaration = declaration;
        refresh();
    }

    /** The type that the user gave this column, by DDL, as a fixed type or by telling; null if none. */
    public @Nullable DataType userType() {
        return column == null ? null : column.userType();
    }

    /** The column's type so far. */
    public DataType type() {
        return column == null ? DataType.NULL : column.type();
    }

    /** Whether this field ignores its values. */
    public boolean isLeftOut() {
        return column == null;
    }

    /** Whether the row in hand already has a cell for this column, even a null one. */
    public boolean isWritten() {
        return column != null && !retired && row.isWritten(index);
    }

    /** Lets the column learn the declared type, for a field that a message declares but may not hold. */
    public void declare() {
        if (!takesNull && isUsable() && column != null) {
            column.declare(declaration);
        }
    }

    @Override
    public void value(@Nullable Object value) {
        if (isUsable() && column != null) {
            column.write(value, declaration);
        }
    }

    @Override
    public void nothing() {
        if (takesNull) {
            row.setNull(index);
        } else {
            value(null);
        }
    }

    @Override
    public void bool(boolean value) {
        if (shortcut == BOOLEAN) {
            row.setBoolean(index, value);
        } else if (!tryCopy(TRUE_OR_FALSE, value ? 0 : 4, value ? 4 : 9, true)) {
            value(value);
        }
    }

    @Override
    public void integer(long value) {
        if (shortcut == INTEGER && value <= limit && value >= -limit) {
            row.setLong(index, value);
        } else {
            value(value);
        }
    }

    @Override
    public void decimal(long unscaled, int scale) {
        if (shortcut == DECIMAL && scale == this.scale && unscaled <= limit && unscaled >= -limit) {
            row.setUnscaled(index, unscaled, scale);
        } else {
            ValueSink.super.decimal(unscaled, scale);
        }
    }

    @Override
    public void decimal(BigDecimal value) {
        if (shortcut == DECIMAL
                && value.scale() <= scale
                && (long) value.precision() - value.scale() <= whole
                && value.scale() >= 0) {
            row.setDecimal(index, value.setScale(scale));
        } else {
            value(value);
        }
    }

    @Override
    public void number(byte[] ascii, int from, int to) {
        if (!tryCopy(ascii, from, to, true) && !takeSpelling(ascii, from, to, false) && column != null) {
            ValueSink.super.number(ascii, from, to);
        }
    }

    @Override
    public void text(byte[] utf8, int from, int to, boolean ascii) {
        if (!tryCopy(utf8, from, to, ascii) && !takeSpelling(utf8, from, to, true) && column != null) {
            ValueSink.super.text(utf8, from, to, ascii);
        }
    }

    @Override
    public void json(byte[] utf8, int from, int to, boolean ascii) {
        if (!tryCopy(utf8, from, to, ascii) && column != null) {
            ValueSink.super.json(utf8, from, to, ascii);
        }
    }

    @Override
    public void bytes(byte[] bytes, int from, int to) {
        if (shortcut == BYTES && to - from <= limit) {
            row.setBytes(index, bytes, from, to);
        } else {
            ValueSink.super.bytes(bytes, from, to);
        }
    }

    @Override
    public void date(int epochDay) {
        if (coversTemporal(Facts.DATE, 0)) {
            row.setDate(index, epochDay);
        } else {
            ValueSink.super.date(epochDay);
        }
    }

    @Override
    public void time(long nanoOfDay) {
        if (coversTemporal(Facts.TIME, (int) (nanoOfDay % TemporalScanner.NANOS_PER_SECOND))) {
            row.setTime(index, nanoOfDay);
        } else {
            ValueSink.super.time(nanoOfDay);
        }
    }

    @Override
    public void timestamp(long epochSecond, int nano) {
        if (coversTemporal(Facts.TIMESTAMP, nano)) {
            row.setTimestamp(index, epochSecond, nano);
        } else {
            ValueSink.super.timestamp(epochSecond, nano);
        }
    }

    @Override
    public void instant(long epochSecond, int nano) {
        if (coversTemporal(Facts.INSTANT, nano)) {
            row.setTimestamp(index, epochSecond, nano);
        } else {
            ValueSink.super.instant(epochSecond, nano);
        }
    }

    /**
     * As {@link #number}, for a number whose end is not known yet, which saves reading it twice. Somewhere after the
     * position, the array must have eight zeros and then 24 bytes more.
     *
     * @return the number's end; or -1, and the caller must give the value by another method
     */
    public int tryNumber(byte[] b, int from) {
        return switch (shortcut) {
            case INTEGER -> readInteger(b, from);
            case BOOLEAN -> readFlag(b, from);
            default -> tryFraction(b, from, false);
        };
    }

    /**
     * As {@link #text}, for text whose end is not known yet and that may spell a number, date or time. It needs the
     * same zeros as {@link #tryNumber}.
     *
     * @return where that spelling ends; unless the text ends there too, the caller must give it by another method
     */
    public int tryText(byte[] b, int from) {
        if (!parsesText) {
            return -1;
        }
        return shortcut == TEMPORAL ? readTemporal(b, from) : tryNumber(b, from);
    }

    /** {@link #tryNumber}, or in text {@link #tryText}, for an integer column alone. */
    public int tryInteger(byte[] b, int from, boolean inText) {
        return shortcut == INTEGER && (parsesText || !inText) ? readInteger(b, from) : -1;
    }

    /** As {@link #tryInteger}, for a FLOAT, DOUBLE or DECIMAL. */
    public int tryFraction(byte[] b, int from, boolean inText) {
        if (inText && !parsesText) {
            return -1;
        } else if (shortcut == DOUBLE || shortcut == DECIMAL) {
            return readAmount(b, from);
        }
        return shortcut == FLOAT ? readFloat(b, from, DataType.FLOAT.equals(declaration.type())) : -1;
    }

    /** {@link #tryText}, for a column of dates or times alone. */
    public int tryTemporal(byte[] b, int from) {
        return shortcut == TEMPORAL && parsesText ? readTemporal(b, from) : -1;
    }

    /** As {@link #text}, if the column is one of text and long enough; otherwise it gives false. */
    public boolean tryCopy(byte[] utf8, int from, int to, boolean ascii) {
        if (shortcut != TEXT || (to - from > limit && !holdsCharacters(utf8, from, to))) {
            return false;
        }
        row.setText(index, utf8, from, to, ascii);
        return true;
    }

    /**
     * Space in the row itself, so that text can be written there as it is scanned; null if the column is not one of
     * text. Write from {@link #textStart}, and then call {@link #takeText} before anything else, or give up on it.
     *
     * @param room the most bytes that may be written
     */
    public byte @Nullable [] textSpace(int room) {
        return shortcut == TEXT ? row.space(room) : null;
    }

    /** Where in {@link #textSpace} the text goes. */
    public int textStart() {
        return row.spaceStart();
    }

    /** As {@link #text}, for what was written in {@link #textSpace}; unless it is too long, which gives false. */
    public boolean takeText(int start, int end, boolean ascii) {
        if (end - start > limit && !holdsCharacters(row.space(0), start, end)) {
            return false;
        }
        row.takeText(index, start, end, ascii);
        return true;
    }

    /** Works out which values the column's facts cover now. */
    void refresh() {
        coverNothing();
        if (column != null && !retired) {
            index = column.index;
            cover(column, declaration);
        }
    }

    void retire() {
        retired = true;
        refresh();
    }

    private boolean isUsable() {
        if (retired) {
            transaction.miss();
        }
        return !retired;
    }

    /** Gives a range to the scanners, which do not know where it ends, and so must find an end there. */
    private boolean takeSpelling(byte[] b, int from, int to, boolean isText) {
        int length = to - from;
        if ((isText && !parsesText) || length > LONGEST_SPELLING) {
            return false;
        }
        int next = to <= b.length - Words.PADDING ? b[to] : '0';
        boolean mayGoOn = (next >= '+' && next <= ':' && next != ',')
                || (next | 0x20) == 'e'
                || next == ' '
                || next == 'T'
                || next == 'Z';
        if (!mayGoOn) {
            return (isText ? tryText(b, from) : tryNumber(b, from)) == to;
        }
        byte[] copy = transaction.spelling;
        System.arraycopy(b, from, copy, 0, length);
        copy[length] = 0;
        return (isText ? tryText(copy, 0) : tryNumber(copy, 0)) == length;
    }

    private boolean holdsCharacters(byte[] utf8, int from, int to) {
        return Utf8.countCharacters(utf8, from, to) <= limit;
    }
}
