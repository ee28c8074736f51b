package dev.cdccodec.canal;

import dev.cdccodec.api.Option;
import dev.cdccodec.api.Options;
import dev.cdccodec.json.read.JsonReader;
import dev.cdccodec.json.read.Placeholders;
import dev.cdccodec.spi.DecodingFormat;
import dev.cdccodec.spi.RecordReader;
import java.util.List;

/** The {@code canal-json} format, for reading. */
public final class CanalFormat implements DecodingFormat {
    static final String NAME = "canal-json";

    /** For {@link java.util.ServiceLoader}. */
    public CanalFormat() {}

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public List<Option<?>> options() {
        return CanalOptions.JSON.all();
    }

    @Override
    public RecordReader reader(Options options, ClassLoader loader) {
        return new JsonReader(
                options, new CanalEnvelope(new CanalSettings(options, CanalOptions.JSON)), Placeholders.NONE);
    }
}
