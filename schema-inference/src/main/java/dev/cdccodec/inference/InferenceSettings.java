package dev.cdccodec.inference;

import dev.cdccodec.api.DataType;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.TableId;
import dev.cdccodec.api.TimestampFormat;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/**
 * How an engine infers.
 *
 * @param strategy whether schemas widen after their creation
 * @param initialSchemas the first schemas of some tables
 * @param fixedTypes by column name, types that never change, in every table
 * @param zone the zone of a TIMESTAMP_LTZ that comes without an offset
 * @param timestampFormat how a timestamp that had no text of its own is spelled in a STRING column
 * @param maxColumns the most columns of one table
 * @param maxTables the most tables
 */
public record InferenceSettings(
        Strategy strategy,
        Map<TableId, Schema> initialSchemas,
        Map<String, DataType> fixedTypes,
        ZoneId zone,
        TimestampFormat timestampFormat,
        int maxColumns,
        int maxTables) {
    /** Continuous inference in UTC with nothing declared. */
    public static final InferenceSettings DEFAULTS = new InferenceSettings(
            Strategy.CONTINUOUS, Map.of(), Map.of(), ZoneOffset.UTC, TimestampFormat.SQL, 10_000, 100_000);

    /** What happens when a value or field does not fit a table that is already created. */
    public enum Strategy {
        /** The schema widens, with an event for each change. */
        CONTINUOUS,
        /** An unknown field is left out, and a value that does not fit is an error. */
        STATIC;

        /** The spelling that options use. */
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Copies the maps. */
    public InferenceSettings {
        initialSchemas = Collections.unmodifiableMap(new LinkedHashMap<>(initialSchemas));
        fixedTypes = Map.copyOf(fixedTypes);
    }
}
