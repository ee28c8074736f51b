package dev.cdccodec.canal.write;

import dev.cdccodec.api.Option;
import dev.cdccodec.api.Options;
import dev.cdccodec.api.TimestampFormat;
import dev.cdccodec.json.write.JsonCells;
import dev.cdccodec.json.write.Output;
import dev.cdccodec.spi.EncodingFormat;
import dev.cdccodec.spi.ValueWriter;
import java.util.List;

/** The writing of {@code canal-json}, and its options. */
public final class CanalEncoding implements EncodingFormat {
    static final String NAME = "canal-json";

    public static final Option<Boolean> CHANGED_FIELDS_ONLY = Option.flag(
            NAME + ".serialize.update.keep-changed-fields-only",
            false,
            "An update's `old` holds only the columns that changed.");

    public static final Option<TimestampFormat> TIMESTAMP_FORMAT = JsonCells.timestampOption(NAME);

    /** For {@link java.util.ServiceLoader}. */
    public CanalEncoding() {}

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public List<Option<?>> options() {
        return List.of(CHANGED_FIELDS_ONLY, TIMESTAMP_FORMAT);
    }

    @Override
    public Style style() {
        return Style.CHANGES_AND_DROPS;
    }

    @Override
    public ValueWriter valueWriter(Options options) {
        Output out = new Output();
        boolean changedOnly = options.get(CHANGED_FIELDS_ONLY);
        JsonCells cells = new JsonCells(options.get(TIMESTAMP_FORMAT));
        return (table, schema) -> new FlinkDialect(out, table, schema, cells, changedOnly);
    }
}
