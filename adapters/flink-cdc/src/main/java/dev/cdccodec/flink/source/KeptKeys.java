package dev.cdccodec.flink.source;

import dev.cdccodec.DecodeOptions;
import dev.cdccodec.api.Column;
import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.Schema;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Flink CDC keeps a table's first primary key for good: past a drop, and past a savepoint with other DDL. */
final class KeptKeys {
    private KeptKeys() {}

    /** Whether rows of {@code next} would go out under a key that is not theirs. */
    static boolean differ(@Nullable Schema kept, Schema next) {
        return kept != null
                && !kept.primaryKey().isEmpty()
                && !Set.copyOf(kept.primaryKey()).equals(Set.copyOf(next.primaryKey()));
    }

    static void requireSame(@Nullable Schema kept, Schema next) {
        if (kept != null && differ(kept, next)) {
            throw new DecodeException("Flink CDC keeps its primary key " + key(kept) + ", but it now has "
                    + (next.primaryKey().isEmpty() ? "none" : key(next))
                    + ", so a sink could merge or miss rows; if the first still identifies each row, declare it in "
                    + DecodeOptions.INITIAL_SCHEMAS + ", or else start after the change, with no saved state and a new"
                    + " destination");
        }
    }

    private static String key(Schema schema) {
        return schema.primaryKey().stream().map(Column::quote).collect(Collectors.joining(", ", "(", ")"));
    }
}
