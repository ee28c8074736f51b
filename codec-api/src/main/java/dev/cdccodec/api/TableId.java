package dev.cdccodec.api;

import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A table's name in one to three case-sensitive parts. A part may hold dots: a topic is taken as one name.
 *
 * @param namespace the first of three parts, such as a PostgreSQL database
 * @param schemaName the part before the table's name: a MySQL database, or a PostgreSQL schema
 * @param tableName the last part
 */
public record TableId(@Nullable String namespace, @Nullable String schemaName, String tableName)
        implements Serializable {
    /** Checks that only leading parts are missing. */
    public TableId {
        Objects.requireNonNull(tableName, "tableName");
        if (namespace != null && schemaName == null) {
            throw new IllegalArgumentException("a table ID with a namespace needs a schema name");
        }
    }

    /** The ID with these one to three parts, taken as they are. */
    public static TableId of(String... parts) {
        return switch (parts.length) {
            case 1 -> new TableId(null, null, parts[0]);
            case 2 -> new TableId(null, parts[0], parts[1]);
            case 3 -> new TableId(parts[0], parts[1], parts[2]);
            default -> throw new IllegalArgumentException("a table ID has one to three parts, not " + parts.length);
        };
    }

    /** The parts that are present, in order. */
    public List<String> parts() {
        if (schemaName == null) {
            return List.of(tableName);
        }
        return namespace == null ? List.of(schemaName, tableName) : List.of(namespace, schemaName, tableName);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TableId that
                && tableName.equals(that.tableName)
                && Objects.equals(schemaName, that.schemaName)
                && Objects.equals(namespace, that.namespace);
    }

    // Spelled out, since a record's generated methods cost a cold JVM tens of milliseconds to link.
    @Override
    public int hashCode() {
        return (Objects.hashCode(namespace) * 8191 + Objects.hashCode(schemaName)) * 8191 + tableName.hashCode();
    }

    /** The parts joined by dots. */
    @Override
    public String toString() {
        return String.join(".", parts());
    }
}
