package dev.cdccodec.debezium;

import dev.cdccodec.api.Option;
import dev.cdccodec.api.Options;
import dev.cdccodec.json.read.JsonReader;
import dev.cdccodec.spi.DecodingFormat;
import dev.cdccodec.spi.RecordReader;
import java.util.List;

/** The {@code debezium-json} format, for reading. */
public final class DebeziumFormat implements DecodingFormat {
    static final String NAME = "debezium-json";

    /** For {@link java.util.ServiceLoader}. */
    public DebeziumFormat() {}

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public List<Option<?>> options() {
        return DebeziumOptions.TYPING.and(
                DebeziumOptions.SCHEMA_INCLUDE, DebeziumOptions.WIRE_FORMS, DebeziumOptions.DISTRIBUTED_TABLES);
    }

    @Override
    public RecordReader reader(Options options, ClassLoader loader) {
        return new JsonReader(options, new DebeziumEnvelope(options), UnavailableValue.placeholders());
    }
}
