package dev.cdccodec.json;

import dev.cdccodec.api.Option;
import dev.cdccodec.spi.RowOptions;
import dev.cdccodec.spi.TypingOptions;

/** The decoding options of the {@code json} format. */
public final class JsonOptions {
    public static final TypingOptions TYPING = TypingOptions.of("json");

    public static final Option<Boolean> FLATTEN = Option.flag(
            "json.infer-schema.flatten-nested-columns.enable",
            false,
            "Turns nested objects into columns named `a.b.c`. Otherwise an object, like any array, is one STRING of JSON.");

    public static final Option<String> TABLE_ID_FIELDS = RowOptions.tableIdFields("json.decode.parser-table-id.fields");

    public static final Option<String> FIXED_TYPES = RowOptions.fixedTypes("json.infer-schema.fixed-types");

    public static final Option<String> CONVERTER_CLASS = Option.text(
            "json.decode.converter-class",
            "A public class that implements `dev.cdccodec.json.KafkaPayloadConverter`, which turns each value into"
                    + " JSON before it is parsed.");

    public static final Option<Boolean> EMPTY_VALUE_AS_DELETE = Option.flag(
            "json.decode.empty-value-as-delete.enabled",
            false,
            "A record with no value deletes its key. It needs `key.format`, and the key's columns are the primary key.");

    private JsonOptions() {}
}
