package dev.cdccodec.debezium;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import dev.cdccodec.api.DataType.Kind;
import dev.cdccodec.json.read.Placeholders;
import dev.cdccodec.spi.Refusals;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What Debezium sends for a large value that did not change, in the form of each type that can be large. */
final class UnavailableValue {
    static final String TEXT = "__debezium_unavailable_value";

    /** The name-based UUID of {@link #TEXT}, spelled out since making it would load the JDK's security providers. */
    static final String UUID = "b68a35a7-17ad-35b3-af2a-ae46edb4545a";

    private static final String BASE64 = Base64.getEncoder().encodeToString(TEXT.getBytes(US_ASCII));
    private static final String INTEGERS =
            Arrays.toString(TEXT.getBytes(US_ASCII)).replace(" ", "");
    private static final String HSTORE = "{\"" + TEXT + "\":\"" + TEXT + "\"}";

    private UnavailableValue() {}

    /** All the forms, for reading. */
    static Placeholders placeholders() {
        return new Placeholders(
                List.of(TEXT, BASE64, HSTORE), List.of(alone(TEXT), alone(BASE64), alone(UUID), INTEGERS, HSTORE));
    }

    /** The JSON to write where no schema binds it, so that text can stand in for any type. */
    static String withoutSchema(Column column) {
        String json = json(column.type());
        return json == null ? '"' + TEXT + '"' : json;
    }

    /** The JSON to write beside the column's Connect schema. */
    static String withSchema(Column column) {
        String json = json(column.type());
        if (json == null) {
            throw Refusals.unavailable(column, "Connect's form of " + column.type());
        }
        return json;
    }

    private static @Nullable String json(DataType type) {
        if (type.kind() == Kind.MAP) {
            return type.keyType().kind().isText() && type.valueType().kind().isText() ? HSTORE : null;
        }
        boolean array = type.kind() == Kind.ARRAY;
        Kind kind = array ? type.elementType().kind() : type.kind();
        String text = kind.isText() || kind == Kind.NULL ? TEXT : kind.isBinary() ? BASE64 : null;
        if (text == null) {
            return array && kind.isInteger() ? INTEGERS : null;
        }
        return array ? alone(text) : '"' + text + '"';
    }

    private static String alone(String element) {
        return "[\"" + element + "\"]";
    }
}
