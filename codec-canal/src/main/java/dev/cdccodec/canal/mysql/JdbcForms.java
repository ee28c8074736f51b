package dev.cdccodec.canal.mysql;

import dev.cdccodec.api.DataType;
import dev.cdccodec.inference.Declaration;
import dev.cdccodec.inference.Field;
import dev.cdccodec.inference.ValueSink;
import dev.cdccodec.json.read.WireForm;

/** How values are read when only {@code sqlType}, the number of a JDBC type, is known. Sizes come from the values. */
public final class JdbcForms {
    /**
     * Canal gives a null TEXT or SET the number of a binary type, and one number to all rows of a message. So those
     * numbers declare nothing, and a value under one is binary unless its column is already known to be something else.
     */
    private static final WireForm PROBABLY_BINARY = new Latin1Form(Declaration.NONE_WITH_PLAIN_STRINGS, 0) {
        @Override
        public void text(byte[] utf8, int from, int to, boolean ascii, ValueSink out) {
            DataType.Kind known = out instanceof Field field ? field.type().kind() : DataType.Kind.NULL;
            if (known.isInteger() && isDigits(utf8, from, to)) {
                out.number(utf8, from, to);
            } else if (known.isText()) {
                out.text(utf8, from, to, ascii);
            } else {
                super.text(utf8, from, to, ascii, out);
            }
        }
    };

    private JdbcForms() {}

    /** The form for one of the numbers in {@code java.sql.Types}. */
    public static WireForm of(long code) {
        return switch (code == (int) code ? (int) code : 0) {
            case 16 -> plain(DataType.BOOLEAN);
            case -6 -> plain(DataType.TINYINT);
            case 5 -> plain(DataType.SMALLINT);
            case 4 -> plain(DataType.INT);
            // Canal uses -7, BIT, for BIT(n) and for SET, which it writes as numbers.
            case -5, -7 -> plain(DataType.BIGINT);
            case 2, 3 -> new WireForm(Declaration.unsizedDecimal(null));
            case 6, 7 -> plain(DataType.FLOAT);
            case 8 -> plain(DataType.DOUBLE);
            case -2, -3, -4, 2004 -> PROBABLY_BINARY;
            case 91 -> plain(DataType.DATE);
            case 92 -> plain(DataType.time(0));
            case 93 -> plain(DataType.timestamp(0));
            default -> plain(DataType.STRING);
        };
    }

    private static boolean isDigits(byte[] utf8, int from, int to) {
        boolean digits = to > from && (utf8[from] != '0' || to == from + 1);
        for (int at = from; digits && at < to; at++) {
            digits = utf8[at] >= '0' && utf8[at] <= '9';
        }
        return digits;
    }

    private static WireForm plain(DataType type) {
        return new WireForm(Declaration.of(type, null));
    }
}
