package dev.cdccodec.json;

import dev.cdccodec.api.Option;
import dev.cdccodec.inference.ddl.Ddl;
import dev.cdccodec.spi.TypingOptions;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** The decoding options of the {@code json} format. */
public final class JsonOptions {
    public static final TypingOptions TYPING = TypingOptions.of("json");

    public static final Option<Boolean> FLATTEN = Option.flag(
            "json.infer-schema.flatten-nested-columns.enable",
            false,
            "Turns nested objects into columns named `a.b.c`. Otherwise an object, like any array, is one STRING of JSON.");

    public static final Option<String> TABLE_ID_FIELDS = Option.checkedText(
            "json.decode.parser-table-id.fields",
            "one to three comma-separated fields",
            JsonOptions::tableIdFields,
            "The fields whose values form the table ID; they stay columns. Without it, the table is the topic.");

    public static final Option<String> FIXED_TYPES = Option.checkedText(
            "json.infer-schema.fixed-types",
            "columns with Flink SQL types",
            Ddl::parseColumns,
            "Columns that keep a type for good, in every table: `id BIGINT, amount DECIMAL(18, 2)`. A value that does"
                    + " not fit is an error.");

    public static final Option<String> CONVERTER_CLASS = Option.text(
            "json.decode.converter-class",
            "A public class that implements `dev.cdccodec.json.KafkaPayloadConverter`, which turns each value into"
                    + " JSON before it is parsed.");

    public static final Option<Boolean> EMPTY_VALUE_AS_DELETE = Option.flag(
            "json.decode.empty-value-as-delete.enabled",
            false,
            "A record with no value deletes its key. It needs `key.format`, and the key's columns are the primary key.");

    private JsonOptions() {}

    /**
     * The names in a list such as {@link #TABLE_ID_FIELDS} takes.
     *
     * @throws IllegalArgumentException unless there are one to three, all different
     */
    public static List<String> tableIdFields(String list) {
        List<String> fields =
                Arrays.stream(list.split(",", -1)).map(String::strip).toList();
        if (fields.size() > 3 || fields.contains("") || Set.copyOf(fields).size() < fields.size()) {
            throw new IllegalArgumentException("'" + list + "' is not such a list");
        }
        return fields;
    }
}
