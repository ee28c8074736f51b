package dev.cdccodec.canal.mysql;

import dev.cdccodec.api.DataType;
import dev.cdccodec.inference.Declaration;
import dev.cdccodec.inference.Field;
import dev.cdccodec.inference.InferenceSettings.Strategy;
import dev.cdccodec.inference.ValueSink;
import dev.cdccodec.json.read.WireForm;

/** How values are read when only {@code sqlType}, the number of a JDBC type, is known. Sizes come from the values. */
public final class JdbcForms {
    private final WireForm probablyBinary;

    /** The forms for a decoder with this strategy. */
    public JdbcForms(Strategy strategy) {
        probablyBinary = new ProbablyBinary(strategy);
    }

    /** The form for one of the numbers in {@code java.sql.Types}. */
    public WireForm of(long code) {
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
            case -2, -3, -4, 2004 -> probablyBinary;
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

    /**
     * Canal gives a null TEXT or SET the number of a binary type, and one number to all rows of a message. So those
     * numbers declare nothing, and a value under one is taken for binary. A column of another type then becomes STRING,
     * where the value keeps its text. Reading it as a number would spare a SET that, but make its type depend on order.
     */
    private static final class ProbablyBinary extends Latin1Form {
        private final Strategy strategy;

        ProbablyBinary(Strategy strategy) {
            super(Declaration.NONE_WITH_PLAIN_STRINGS, 0);
            this.strategy = strategy;
        }

        @Override
        public void text(byte[] utf8, int from, int to, boolean ascii, ValueSink out) {
            DataType.Kind known = out instanceof Field field ? field.type().kind() : DataType.Kind.NULL;
            DataType told = out instanceof Field field ? field.userType() : null;
            if (known.isText() || (told != null && !told.kind().isBinary())) {
                out.text(utf8, from, to, ascii);
            } else if (strategy == Strategy.STATIC && known.isNumber() && isDigits(utf8, from, to)) {
                // A static column cannot widen, and its type depends on what came first anyway.
                out.number(utf8, from, to);
            } else {
                super.text(utf8, from, to, ascii, out);
            }
        }
    }
}
