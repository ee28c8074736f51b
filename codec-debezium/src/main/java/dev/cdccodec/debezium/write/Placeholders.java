package dev.cdccodec.debezium.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import dev.cdccodec.api.DataType.Kind;
import dev.cdccodec.spi.Refusals;
import java.util.Arrays;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/** What Debezium writes for an unavailable cell, as JSON. */
final class Placeholders {
    private static final String WORD = "__debezium_unavailable_value";
    private static final String TEXT = '"' + WORD + '"';
    private static final String BYTES = '"' + Base64.getEncoder().encodeToString(WORD.getBytes(UTF_8)) + '"';
    private static final String INTEGERS = Arrays.toString(WORD.getBytes(UTF_8)).replace(" ", "");

    private Placeholders() {}

    /** Where no schema binds it, text can stand in for any type. */
    static String withoutSchema(Column column) {
        String placeholder = ofType(column.type());
        return placeholder == null ? TEXT : placeholder;
    }

    static String withSchema(Column column) {
        String placeholder = ofType(column.type());
        if (placeholder == null) {
            throw Refusals.unavailable(column, "Connect's form of " + column.type());
        }
        return placeholder;
    }

    private static @Nullable String ofType(DataType type) {
        if (type.kind() == Kind.ARRAY) {
            String element = ofScalar(type.elementType().kind());
            return type.elementType().kind().isInteger() ? INTEGERS : element == null ? null : "[" + element + "]";
        }
        if (type.kind() == Kind.MAP
                && type.keyType().kind().isText()
                && type.valueType().kind().isText()) {
            return "{" + TEXT + ":" + TEXT + "}";
        }
        return ofScalar(type.kind());
    }

    private static @Nullable String ofScalar(Kind kind) {
        return kind.isText() || kind == Kind.NULL ? TEXT : kind.isBinary() ? BYTES : null;
    }
}
