package dev.cdccodec.canal.write;

import dev.cdccodec.api.DataType;
import dev.cdccodec.api.Row;
import dev.cdccodec.canal.mysql.MySqlType;
import java.math.BigInteger;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Which values of a column's type a narrower MySQL type holds. */
@FunctionalInterface
interface MySqlBounds {
    Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");

    /** Whether the MySQL type holds this cell, which has a value. */
    boolean hold(Row row, int column);

    /** The bounds of a MySQL type that is read as {@code type}; null if it holds all of that type's values. */
    static @Nullable MySqlBounds of(MySqlType mysql, DataType type) {
        boolean unsigned = mysql.unsigned();
        return switch (mysql.family()) {
            case TINYINT -> unsigned ? between(0, 0xFF) : null;
            case SMALLINT -> unsigned ? between(0, 0xFFFF) : null;
            case MEDIUMINT -> unsigned ? between(0, 0xFFFFFF) : between(-0x800000, 0x7FFFFF);
            case INT -> unsigned ? between(0, 0xFFFFFFFFL) : null;
            case BIGINT -> unsigned ? unsignedDigits(Long.SIZE) : null;
            case DECIMAL ->
                type.kind().isText() ? matching(NUMBER) : unsigned ? unsignedDigits(Integer.MAX_VALUE) : null;
            case FLOAT, DOUBLE ->
                unsigned ? (row, column) -> row.get(column) instanceof Number value && value.doubleValue() >= 0 : null;
            case YEAR ->
                (row, column) -> row.getLong(column) == 0 || (row.getLong(column) > 1900 && row.getLong(column) < 2156);
            case BIT -> type.kind().isBinary() ? bits(Math.min(mysql.size(0, 1), Long.SIZE), type.length()) : null;
            case BINARY -> mysql.sizes().isEmpty() ? null : (row, column) -> row.getByteLength(column) == type.length();
            case TEXT, BLOB -> bytes(mysql.text().strip().toLowerCase(Locale.ROOT));
            case ENUM, SET -> mysql.labels().isEmpty() ? matching(NUMBER) : labelled(new Labels(mysql));
            case JSON -> type.kind().isText() ? MySqlBounds::startsAsJson : null;
            default -> null;
        };
    }

    private static MySqlBounds matching(Pattern pattern) {
        return (row, column) -> pattern.matcher(row.getString(column)).matches();
    }

    /** Parsing each document would cost more than writing it, so only its first character is looked at. */
    private static boolean startsAsJson(Row row, int column) {
        String text = row.getString(column);
        return text.isEmpty()
                || "{[\"".indexOf(text.charAt(0)) >= 0
                || text.matches("true|false|null|-?\\d[\\d.eE+-]*");
    }

    private static MySqlBounds between(long least, long most) {
        return (row, column) -> row.getLong(column) >= least && row.getLong(column) <= most;
    }

    private static MySqlBounds unsignedDigits(int bits) {
        return (row, column) -> row.isCompactDecimal(column)
                ? row.getUnscaledLong(column) >= 0
                : row.getDecimal(column).signum() >= 0
                        && row.getDecimal(column).unscaledValue().bitLength() <= bits;
    }

    private static MySqlBounds bits(int bits, int bytes) {
        return (row, column) ->
                row.getByteLength(column) == bytes && new BigInteger(1, row.getBytes(column)).bitLength() <= bits;
    }

    private static @Nullable MySqlBounds bytes(String name) {
        boolean usual = name.startsWith("text") || name.equals("blob");
        int most = name.startsWith("tiny") ? 0xFF : name.startsWith("medium") ? 0xFFFFFF : usual ? 0xFFFF : 0;
        return most == 0 ? null : (row, column) -> row.getByteLength(column) <= most;
    }

    private static MySqlBounds labelled(Labels labels) {
        return (row, column) -> labels.number(row.getString(column)) != null;
    }
}
