package dev.cdccodec.json.read;

import dev.cdccodec.json.connect.ConnectSchema;
import dev.cdccodec.json.connect.LogicalTypes;
import java.util.List;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** Kafka Connect's {@code schema} and {@code payload} wrapper around a key or a plain row. */
public final class ConnectWrapper {
    private final TypeCache types =
            new TypeCache(schema -> new ConnectSchema(ConnectWrapper::logicalType).rowTypes(schema));

    ConnectWrapper() {}

    /** What a value wraps, or else the value itself. */
    public static JsonNode unwrap(JsonNode value) {
        return isWrapper(value) ? value.get("payload") : value;
    }

    /** Whether this is exactly the wrapper of a structure, and not a row that happens to have those two names. */
    static boolean isWrapper(JsonNode value) {
        if (!value.has("schema") || !value.has("payload") || value.members().size() != 2) {
            return false;
        }
        JsonNode schema = value.get("schema");
        JsonNode payload = value.get("payload");
        return (payload.isObject() || payload.isNull())
                && (schema.isNull() || schema.get("fields").isArray());
    }

    RowTypes types(JsonNode wrapper) {
        JsonNode schema = wrapper.get("schema");
        return schema.isNull() ? RowTypes.UNDECLARED : types.get(schema);
    }

    private static @Nullable WireForm logicalType(JsonNode schema, WireForm plain) {
        for (LogicalTypes provider : Installed.PROVIDERS) {
            WireForm form = provider.form(schema, plain);
            if (form != null) {
                return form;
            }
        }
        return null;
    }

    /** Loaded when the first schema is met. */
    private static final class Installed {
        static final List<LogicalTypes> PROVIDERS =
                ServiceLoader.load(LogicalTypes.class, LogicalTypes.class.getClassLoader()).stream()
                        .map(ServiceLoader.Provider::get)
                        .toList();
    }
}
