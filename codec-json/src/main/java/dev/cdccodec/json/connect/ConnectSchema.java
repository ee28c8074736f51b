package dev.cdccodec.json.connect;

import dev.cdccodec.api.DataType;
import dev.cdccodec.api.DecodeException;
import dev.cdccodec.inference.Declaration;
import dev.cdccodec.json.read.JsonNode;
import dev.cdccodec.json.read.RowTypes;
import dev.cdccodec.json.read.WireForm;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the schemas that Kafka Connect's {@code JsonConverter} writes. Defaults are never applied: null stays null. */
public final class ConnectSchema {
    /** The name of a string that stands in for a column that has only been null, and so declares no type. */
    public static final String NO_TYPE_YET = "dev.cdccodec.Null";

    /** Deeper types than this are kept as JSON text. */
    private static final int DEEPEST_TYPE = 16;

    private static final String PREFIX = "org.apache.kafka.connect.data.";

    private final LogicalTypes logicalTypes;

    /** A reader that knows Connect's own named types, and these. */
    public ConnectSchema(LogicalTypes logicalTypes) {
        this.logicalTypes = logicalTypes;
    }

    /**
     * The types of a struct's fields.
     *
     * @throws DecodeException if the schema is malformed
     */
    public RowTypes rowTypes(JsonNode struct) {
        return new RowTypes(fields(struct, 0), WireForm.UNDECLARED, RowTypes.Order.OF_DECLARATIONS);
    }

    /** One of a schema's parameters, or null. */
    public static @Nullable String parameter(JsonNode schema, String name) {
        JsonNode value = schema.get("parameters").get(name);
        return value.longOrNull() != null ? value.json() : value.textOrNull();
    }

    /** One of a schema's parameters as a number, or null if it has none that is one. */
    public static @Nullable Integer intParameter(JsonNode schema, String name) {
        String text = parameter(schema, name);
        return text != null && text.matches("-?\\d{1,9}") ? Integer.valueOf(text) : null;
    }

    private Map<String, WireForm> fields(JsonNode struct, int depth) {
        Map<String, WireForm> fields = new LinkedHashMap<>();
        for (JsonNode field : struct.get("fields").elements()) {
            fields.put(field.get("field").text(), form(field, depth));
        }
        return fields;
    }

    private WireForm form(JsonNode schema, int depth) {
        WireForm plain = namedForm(schema);
        plain = plain != null ? plain : unnamedForm(schema, depth);
        WireForm logical = logicalTypes.form(schema, plain);
        return logical != null ? logical : plain;
    }

    private static @Nullable WireForm namedForm(JsonNode schema) {
        return switch (String.valueOf(schema.get("name").textOrNull())) {
            case PREFIX + "Decimal" -> decimal(schema);
            case PREFIX + "Date" -> EpochForms.date();
            case PREFIX + "Time" -> EpochForms.time(ChronoUnit.MILLIS);
            case PREFIX + "Timestamp" -> EpochForms.timestamp(ChronoUnit.MILLIS);
            case NO_TYPE_YET -> WireForm.UNDECLARED;
            default -> null;
        };
    }

    private static WireForm decimal(JsonNode schema) {
        Integer scale = intParameter(schema, "scale");
        Integer precision = intParameter(schema, "connect.decimal.precision");
        if (scale == null) {
            throw schema.fault("expected a Decimal to have the parameter scale");
        }
        return new DecimalForm(
                precision == null ? Declaration.unsizedDecimal(null) : Declaration.decimal(precision, scale, null),
                scale);
    }

    private WireForm unnamedForm(JsonNode schema, int depth) {
        JsonNode type = schema.get("type");
        return switch (type.text()) {
            case "boolean" -> plain(DataType.BOOLEAN);
            case "int8" -> plain(DataType.TINYINT);
            case "int16" -> plain(DataType.SMALLINT);
            case "int32" -> plain(DataType.INT);
            case "int64" -> plain(DataType.BIGINT);
            case "float", "float32" -> plain(DataType.FLOAT);
            case "double", "float64" -> plain(DataType.DOUBLE);
            case "string" -> plain(DataType.STRING);
            case "bytes" -> new BytesForm(Declaration.of(DataType.BYTES, null));
            case "array", "map", "struct" ->
                depth < DEEPEST_TYPE ? nestedForm(schema, depth + 1) : plain(DataType.STRING);
            default -> throw type.fault("expected one of Connect's types");
        };
    }

    private WireForm nestedForm(JsonNode schema, int depth) {
        return switch (schema.get("type").text()) {
            case "array" -> NestedForms.array(form(schema.get("items"), depth));
            case "map" -> NestedForms.map(form(schema.get("keys"), depth), form(schema.get("values"), depth));
            default -> NestedForms.struct(fields(schema, depth));
        };
    }

    private static WireForm plain(DataType type) {
        return new WireForm(Declaration.of(type, null));
    }
}
