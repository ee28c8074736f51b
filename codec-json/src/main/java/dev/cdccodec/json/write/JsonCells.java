package dev.cdccodec.json.write;

import dev.cdccodec.api.DataType;
import dev.cdccodec.api.Option;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.TimestampFormat;
import java.util.Base64;

/**
 * Cells as the JSON values that Flink SQL reads: numbers as numbers, bytes as Base64, and dates and times as text. A
 * format that spells some types in another way overrides {@link #of}, which also serves the parts of nested values.
 */
public class JsonCells {
    private static final CellWriter TEXT = new Shortcut(JsonText::put, MemberWriter.Texts::new);
    private static final Fragment TRUE = Fragment.of("true");
    private static final Fragment FALSE = Fragment.of("false");

    final TimestampFormat timestamps;

    /** Cells whose timestamps are spelled so. */
    public JsonCells(TimestampFormat timestamps) {
        this.timestamps = timestamps;
    }

    /** Declares the option by which a format's users choose how timestamps are spelled. */
    public static Option<TimestampFormat> timestampOption(String format) {
        return Option.choice(
                format + ".timestamp-format.standard",
                TimestampFormat.SQL,
                "`SQL` writes `2020-12-30 12:13:14.123`; `ISO-8601` has a `T` for the space.");
    }

    /** The writer for cells of a type. */
    public CellWriter of(DataType type) {
        return switch (type.kind()) {
            case BOOLEAN ->
                new Shortcut(
                        (out, row, column) -> out.put(row.getBoolean(column) ? TRUE : FALSE),
                        MemberWriter.Booleans::new);
            case TINYINT, SMALLINT, INT, BIGINT ->
                new Shortcut(
                        (out, row, column) -> NumberText.putLong(out, row.getLong(column)), MemberWriter.Integers::new);
            case FLOAT -> JsonCells::putFloat;
            case DOUBLE -> new Shortcut(JsonCells::putDouble, MemberWriter.Doubles::new);
            case DECIMAL ->
                new Shortcut(
                        (out, row, column) -> NumberText.putDecimal(out, row, column, type.scale()),
                        MemberWriter.Decimals::new);
            case NULL, CHAR, VARCHAR, STRING -> TEXT;
            case BINARY, VARBINARY, BYTES -> (out, row, column) -> putBase64(out, row.getBytes(column));
            case DATE -> new Quoted((out, row, column) -> TimeText.putDate(out, row.getEpochDay(column)));
            case TIME -> new Quoted((out, row, column) -> TimeText.putTime(out, row.getNanoOfDay(column), 0));
            case TIMESTAMP -> timestamp(false);
            case TIMESTAMP_LTZ -> timestamp(true);
            case ARRAY -> NestedCells.array(type, this);
            case MAP -> NestedCells.mapAsObject(type, this);
            case ROW -> NestedCells.row(type, this);
        };
    }

    static void putBase64(Output out, byte[] bytes) {
        out.put('"');
        out.put(Base64.getEncoder().encode(bytes));
        out.put('"');
    }

    private CellWriter timestamp(boolean zoned) {
        TimestampText text = new TimestampText(timestamps.separator(), 0, zoned);
        return new Quoted(text.cells());
    }

    private static void putFloat(Output out, Row row, int column) {
        float value = row.getFloat(column);
        if (Float.isFinite(value)) {
            NumberText.putFloat(out, value);
        } else {
            out.put("\"" + value + "\"");
        }
    }

    private static void putDouble(Output out, Row row, int column) {
        double value = row.getDouble(column);
        if (Double.isFinite(value)) {
            NumberText.putDouble(out, value);
        } else {
            out.put("\"" + value + "\"");
        }
    }
}
