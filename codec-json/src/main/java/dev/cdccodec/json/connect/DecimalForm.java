package dev.cdccodec.json.connect;

import dev.cdccodec.api.DecodeException;
import dev.cdccodec.inference.Declaration;
import dev.cdccodec.inference.ValueSink;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;

/** Connect's decimal: Base64 of the unscaled value in big-endian two's complement, or else a JSON number. */
public final class DecimalForm extends BytesForm {
    /** PostgreSQL's largest numeric takes about 61 KB. Printing the digits of more would take very long. */
    private static final int MOST_BYTES = 64 << 10;

    private static final byte[] SEXTETS = new byte[256];

    static {
        String alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        Arrays.fill(SEXTETS, (byte) -1);
        for (int i = 0; i < alphabet.length(); i++) {
            SEXTETS[alphabet.charAt(i)] = (byte) i;
        }
    }

    private final int scale;

    /** A form of this type, whose Base64 values have this scale. */
    public DecimalForm(Declaration declaration, int scale) {
        super(declaration);
        this.scale = scale;
    }

    /** The decimal of these bytes. */
    public static BigDecimal decimal(byte[] unscaled, int scale) {
        if (unscaled.length > MOST_BYTES) {
            throw new DecodeException("a decimal has more than " + MOST_BYTES + " bytes");
        }
        return new BigDecimal(new BigInteger(unscaled), scale);
    }

    @Override
    public void text(byte[] utf8, int from, int to, boolean ascii, ValueSink out) {
        int length = to - from;
        if (length == 4 || length == 8) {
            // Up to six bytes, which is most amounts, are decoded without an array.
            int padding = (utf8[to - 1] == '=' ? 1 : 0) + (utf8[to - 1] == '=' && utf8[to - 2] == '=' ? 1 : 0);
            long bits = 0;
            int invalid = 0;
            for (int at = from; at < to - padding; at++) {
                int sextet = SEXTETS[utf8[at] & 0xFF];
                invalid |= sextet;
                bits = (bits << 6) | sextet;
            }
            if (invalid >= 0) {
                int unused = Long.SIZE - 6 * (length - padding);
                out.decimal((bits << unused) >> (unused + 2 * padding), scale);
                return;
            }
        }
        super.text(utf8, from, to, ascii, out);
    }

    @Override
    protected void decoded(byte[] bytes, ValueSink out) {
        if (bytes.length == 0) {
            out.value("");
        } else {
            out.decimal(decimal(bytes, scale));
        }
    }
}
