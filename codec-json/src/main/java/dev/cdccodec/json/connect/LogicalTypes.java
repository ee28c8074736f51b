package dev.cdccodec.json.connect;

import dev.cdccodec.json.read.JsonNode;
import dev.cdccodec.json.read.WireForm;
import org.jspecify.annotations.Nullable;

/**
 * A producer's named types in Connect's schemas. Those that {@link java.util.ServiceLoader} finds apply to wrapped keys
 * and plain JSON values.
 */
@FunctionalInterface
public interface LogicalTypes {
    /**
     * The form of one field, or null to leave it as it is.
     *
     * @param schema the field's schema
     * @param plain the form that Connect itself gives the field
     */
    @Nullable
    WireForm form(JsonNode schema, WireForm plain);
}
