package dev.cdccodec.canal.mysql;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cdccodec.inference.Declaration;
import dev.cdccodec.inference.ValueSink;
import dev.cdccodec.json.read.WireForm;
import java.util.Arrays;

/** Binary as Canal writes it: one ISO-8859-1 character for each byte. */
class Latin1Form extends WireForm {
    private final int paddedLength;

    /** Values shorter than {@code paddedLength} get back the zeros that the binlog leaves off a BINARY(n). */
    Latin1Form(Declaration declaration, int paddedLength) {
        super(declaration, Token.TEXT);
        this.paddedLength = paddedLength;
    }

    /** Canal takes a spelling such as {@code text(100)} for a blob, and so writes its UTF-8 a byte at a time. */
    static WireForm ofMistakenText(Declaration declaration) {
        return new Latin1Form(declaration, 0) {
            @Override
            boolean decoded(byte[] bytes, int length, ValueSink out) {
                String text = new String(bytes, 0, length, UTF_8);
                boolean isUtf8 = Arrays.equals(text.getBytes(UTF_8), Arrays.copyOf(bytes, length));
                if (isUtf8) {
                    out.value(text);
                }
                return isUtf8;
            }
        };
    }

    @Override
    public void text(byte[] utf8, int from, int to, boolean ascii, ValueSink out) {
        byte[] bytes = new byte[Math.max(to - from, paddedLength)];
        int length = 0;
        boolean isLatin1 = true;
        for (int at = from; isLatin1 && at < to; at++) {
            int lead = utf8[at];
            isLatin1 = lead >= 0 || (lead & 0xFE) == 0xC2;
            bytes[length++] = (byte) (lead >= 0 ? lead : (lead << 6) | (utf8[++at] & 0x3F));
        }
        if (!isLatin1 || !decoded(bytes, Math.max(length, paddedLength), out)) {
            out.text(utf8, from, to, ascii);
        }
    }

    /** Gives the value of the bytes, or returns false to have the text given as it is. */
    boolean decoded(byte[] bytes, int length, ValueSink out) {
        out.bytes(bytes, 0, length);
        return true;
    }
}
