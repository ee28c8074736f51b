package dev.cdccodec.json.connect;

import dev.cdccodec.inference.Declaration;
import dev.cdccodec.inference.ValueSink;
import dev.cdccodec.json.read.WireForm;
import java.util.Arrays;
import java.util.Base64;

/** Bytes in Base64. A subclass makes something else of the bytes. */
public class BytesForm extends WireForm {
    /** A form of this type. */
    public BytesForm(Declaration declaration) {
        super(declaration, Token.TEXT);
    }

    @Override
    public void text(byte[] utf8, int from, int to, boolean ascii, ValueSink out) {
        byte[] bytes;
        try {
            bytes = (to - from) % 4 == 0 ? Base64.getDecoder().decode(Arrays.copyOfRange(utf8, from, to)) : null;
        } catch (IllegalArgumentException notBase64) {
            bytes = null;
        }
        if (bytes == null) {
            out.text(utf8, from, to, ascii);
        } else {
            decoded(bytes, out);
        }
    }

    /** Takes the decoded bytes, which are its own. */
    protected void decoded(byte[] bytes, ValueSink out) {
        out.bytes(bytes, 0, bytes.length);
    }
}
