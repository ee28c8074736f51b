package dev.cdccodec.spi;

import dev.cdccodec.api.Option;
import dev.cdccodec.api.TimestampFormat;
import java.util.ArrayList;
import java.util.List;

/** The decoding options that formats share, each under its own name. The decoder applies them, not the format. */
public record TypingOptions(
        Option<Boolean> ignoreParseErrors,
        Option<Boolean> primitiveAsString,
        Option<Boolean> stringTypeInference,
        Option<TimestampFormat> timestampFormat) {
    /** The options of the format with this name. */
    public static TypingOptions of(String format) {
        return new TypingOptions(
                Option.flag(
                        format + ".ignore-parse-errors",
                        false,
                        "The same as `ingestion.ignore-errors`; either is enough."),
                Option.flag(
                        format + ".infer-schema.primitive-as-string",
                        false,
                        "Every column is STRING, unless DDL or a fixed type says otherwise."),
                Option.flag(
                        format + ".infer-schema.string-type-inference",
                        true,
                        "Undeclared strings that all spell a date, time or timestamp give that type."),
                Option.choice(
                        format + ".timestamp-format.standard",
                        TimestampFormat.SQL,
                        "How a timestamp that arrives as a number is spelled in a STRING column: `ISO-8601` has a `T`."
                                + " Both spellings are always read."));
    }

    /** The option by which a vendor's job says that one table's rows lie in several partitions. */
    public static Option<Boolean> distributedTables(String format) {
        return Option.flag(
                format + ".distributed-tables",
                false,
                "Says that one table's rows lie in several partitions. Only the Flink CDC source reads it, and gives"
                        + " the right result with either value.");
    }

    /** These options, followed by a format's others. */
    public List<Option<?>> and(Option<?>... others) {
        List<Option<?>> all =
                new ArrayList<>(List.of(ignoreParseErrors, primitiveAsString, stringTypeInference, timestampFormat));
        all.addAll(List.of(others));
        return List.copyOf(all);
    }
}
