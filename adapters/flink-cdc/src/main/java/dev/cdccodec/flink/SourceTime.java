package dev.cdccodec.flink;

import dev.cdccodec.api.RowChange;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** When the source made a change, as it travels in an event's metadata, under the name that Flink CDC's sources use. */
public final class SourceTime {
    private static final String NAME = "op_ts";

    private SourceTime() {}

    /** The metadata for a {@link RowChange#sourceMillis()}. */
    public static Map<String, String> toMeta(long millis) {
        return millis == RowChange.UNKNOWN_TIME ? Map.of() : Map.of(NAME, Long.toString(millis));
    }

    /** The {@link RowChange#sourceMillis()} that the metadata gives. */
    public static long fromMeta(@Nullable Map<String, String> meta) {
        String millis = meta == null ? null : meta.get(NAME);
        return millis == null ? RowChange.UNKNOWN_TIME : Long.parseLong(millis);
    }
}
