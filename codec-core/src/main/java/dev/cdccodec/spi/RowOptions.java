package dev.cdccodec.spi;

import dev.cdccodec.api.Option;
import dev.cdccodec.inference.ddl.Ddl;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** Options for formats whose messages are bare rows, which say nothing of their table or types. */
public final class RowOptions {
    private RowOptions() {}

    /** Declares the option that lists the fields which name a row's table; {@link #fieldNames} reads its value. */
    public static Option<String> tableIdFields(String name) {
        return Option.checkedText(
                name,
                "one to three comma-separated fields",
                RowOptions::fieldNames,
                "The fields whose values form the table ID, in place of the topic. They stay columns.");
    }

    /** Declares the option behind {@link DecodingFormat#fixedTypes}; {@link Ddl#parseColumns} reads its value. */
    public static Option<String> fixedTypes(String name) {
        return Option.checkedText(
                name,
                "columns with Flink SQL types",
                Ddl::parseColumns,
                "Columns that keep a type for good, in every table: `id BIGINT, amount DECIMAL(18, 2)`. A value that does"
                        + " not fit is an error.");
    }

    /**
     * The names in a list such as {@link #tableIdFields} takes.
     *
     * @throws IllegalArgumentException unless there are one to three, all different
     */
    public static List<String> fieldNames(String list) {
        List<String> fields =
                Arrays.stream(list.split(",", -1)).map(String::strip).toList();
        if (fields.size() > 3 || fields.contains("") || Set.copyOf(fields).size() < fields.size()) {
            throw new IllegalArgumentException("'" + list + "' is not such a list");
        }
        return fields;
    }
}
