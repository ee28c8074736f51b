package dev.cdccodec;

import dev.cdccodec.api.Option;
import dev.cdccodec.api.Options;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/**
 * What the builders of decoders and encoders share. Not thread-safe.
 *
 * @param <B> the builder's own class
 */
public abstract sealed class CodecBuilder<B extends CodecBuilder<B>> permits DecoderBuilder, EncoderBuilder {
    Options options = Options.defaults();
    ClassLoader loader = CodecBuilder.class.getClassLoader();

    CodecBuilder() {}

    /** Sets these options, on top of those set so far. */
    public final B options(Options more) {
        return options(more.asMap());
    }

    /** Sets these options, on top of those set so far. */
    public final B options(Map<String, String> more) {
        Map<String, String> all = new HashMap<>(options.asMap());
        all.putAll(more);
        options = Options.of(all);
        return self();
    }

    /** Sets one option, from {@link DecodeOptions} or {@link EncodeOptions} or from a format's module. */
    public final <T> B set(Option<T> option, T value) {
        options = options.with(option, value);
        return self();
    }

    /** Where formats and payload converters are found; by default, where this library was. */
    public final B classLoader(ClassLoader loader) {
        this.loader = Objects.requireNonNull(loader, "loader");
        return self();
    }

    abstract B self();
}
