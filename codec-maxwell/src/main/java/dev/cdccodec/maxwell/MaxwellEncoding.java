package dev.cdccodec.maxwell;

import dev.cdccodec.api.Option;
import dev.cdccodec.api.Options;
import dev.cdccodec.api.TimestampFormat;
import dev.cdccodec.json.write.JsonCells;
import dev.cdccodec.json.write.Output;
import dev.cdccodec.spi.EncodingFormat;
import dev.cdccodec.spi.ValueWriter;
import java.util.List;

/** The writing of {@code maxwell-json}, and its options. */
public final class MaxwellEncoding implements EncodingFormat {
    public static final Option<TimestampFormat> TIMESTAMP_FORMAT = JsonCells.timestampOption(MaxwellFormat.NAME);

    /** For {@link java.util.ServiceLoader}. */
    public MaxwellEncoding() {}

    @Override
    public String name() {
        return MaxwellFormat.NAME;
    }

    @Override
    public List<Option<?>> options() {
        return List.of(TIMESTAMP_FORMAT);
    }

    @Override
    public ValueWriter valueWriter(Options options) {
        Output out = new Output();
        JsonCells cells = new JsonCells(options.get(TIMESTAMP_FORMAT));
        return (table, schema) -> new MaxwellWriter(out, table, schema, cells);
    }
}
