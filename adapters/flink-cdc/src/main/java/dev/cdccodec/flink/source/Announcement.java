package dev.cdccodec.flink.source;

import dev.cdccodec.api.Schema;
import java.io.Serializable;

/**
 * What Flink CDC may know of a table. Its coordinator outlives a failed task, ignores a repeated creation, and may or
 * may not have applied the last change. So a table is announced again as {@code previous}, followed by the changes that
 * lead to {@code current}, which the coordinator skips if it has them.
 */
record Announcement(Schema previous, Schema current) implements Serializable {
    static Announcement first(Schema schema) {
        return new Announcement(schema, schema);
    }

    Announcement followedBy(Schema next) {
        return new Announcement(current, next);
    }
}
