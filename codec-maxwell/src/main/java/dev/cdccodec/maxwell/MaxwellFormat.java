package dev.cdccodec.maxwell;

import dev.cdccodec.api.Option;
import dev.cdccodec.api.Options;
import dev.cdccodec.json.read.JsonReader;
import dev.cdccodec.json.read.Placeholders;
import dev.cdccodec.spi.DecodingFormat;
import dev.cdccodec.spi.RecordReader;
import dev.cdccodec.spi.TypingOptions;
import java.util.List;

/** The reading of {@code maxwell-json}, and its options. */
public final class MaxwellFormat implements DecodingFormat {
    static final String NAME = "maxwell-json";

    public static final TypingOptions TYPING = TypingOptions.of(NAME);

    /** For {@link java.util.ServiceLoader}. */
    public MaxwellFormat() {}

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public List<Option<?>> options() {
        return TYPING.and();
    }

    @Override
    public RecordReader reader(Options options, ClassLoader loader) {
        return new JsonReader(options, new MaxwellEnvelope(), Placeholders.NONE);
    }
}
