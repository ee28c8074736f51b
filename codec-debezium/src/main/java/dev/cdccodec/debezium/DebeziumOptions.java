package dev.cdccodec.debezium;

import dev.cdccodec.api.Option;
import dev.cdccodec.spi.TypingOptions;

/** The decoding options of the {@code debezium-json} format. */
public final class DebeziumOptions {
    public static final TypingOptions TYPING = TypingOptions.of(DebeziumFormat.NAME);

    public static final Option<Boolean> SCHEMA_INCLUDE = Option.flag(
            "debezium-json.schema-include",
            false,
            "Demands the `schema` and `payload` wrapper. Otherwise it is recognised in each message that has it.");

    public static final Option<Boolean> WIRE_FORMS = Option.flag(
            "debezium-json.decode.wire-forms",
            false,
            "Says that the DDL mirrors the source's types, so that messages without a schema can have their integer"
                    + " dates and times and their Base64 decimals decoded by it. Otherwise such a value is an error,"
                    + " since its unit is never guessed.");

    public static final Option<Boolean> DISTRIBUTED_TABLES = TypingOptions.distributedTables(DebeziumFormat.NAME);

    private DebeziumOptions() {}
}
