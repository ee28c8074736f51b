package dev.cdccodec.api;

import java.io.Serializable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A named, typed place in a row.
 *
 * @param name the name, in the source's own case
 * @param type the type
 * @param sourceType the source's own name for the type, such as {@code int unsigned}; null if the source gave none,
 *     or if the column has widened past it
 */
public record Column(String name, DataType type, @Nullable String sourceType) implements Serializable {
    /** Checks that the name and type are present. */
    public Column {
        Objects.requireNonNull(name, "name");
        Objects.requireNonNull(type, "type");
    }

    /** A column without a source type. */
    public Column(String name, DataType type) {
        this(name, type, null);
    }

    /** Quotes any name as a Flink SQL identifier. */
    public static String quote(String name) {
        return "`" + name.replace("`", "``") + "`";
    }

    /** The column as Flink SQL declares it. */
    @Override
    public String toString() {
        return quote(name) + " " + type;
    }
}
