package dev.cdccodec;

import dev.cdccodec.api.Encoder;
import dev.cdccodec.api.Option;
import dev.cdccodec.api.Options;
import dev.cdccodec.spi.EncodingFormat;
import dev.cdccodec.spi.KeyFormat;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Collects an encoder's configuration. Not thread-safe. */
public final class EncoderBuilder {
    private Options options = Options.defaults();
    private ClassLoader classLoader = Codecs.class.getClassLoader();

    EncoderBuilder() {}

    /** Adds options by name. A later value of an option replaces an earlier one. */
    public EncoderBuilder options(Map<String, String> more) {
        Map<String, String> all = new HashMap<>(options.asMap());
        all.putAll(more);
        options = Options.of(all);
        return this;
    }

    /** Adds options. A later value of an option replaces an earlier one. */
    public EncoderBuilder options(Options more) {
        return options(more.asMap());
    }

    /** Sets one option, of {@link EncodeOptions} or of a format. */
    public <T> EncoderBuilder set(Option<T> option, T value) {
        options = options.with(option, value);
        return this;
    }

    /** Sets where formats are looked for; by default, with this library's own loader. */
    public EncoderBuilder classLoader(ClassLoader classLoader) {
        this.classLoader = Objects.requireNonNull(classLoader, "classLoader");
        return this;
    }

    /**
     * A new encoder that knows no table yet.
     *
     * @throws dev.cdccodec.api.OptionException for an unknown option, a bad value or a forbidden pair
     */
    public Encoder build() {
        Formats<EncodingFormat> formats = new Formats<>(EncodingFormat.class, classLoader);
        List<Option<?>> common = new ArrayList<>(EncodeOptions.ALL);
        common.addAll(KafkaOptions.SINK);
        formats.check(options, common);
        EncodingFormat values = formats.named(EncodeOptions.VALUE_FORMAT, options.get(EncodeOptions.VALUE_FORMAT));
        KeyFormat keys = new Formats<>(KeyFormat.class, classLoader)
                .named(EncodeOptions.KEY_FORMAT, options.get(EncodeOptions.KEY_FORMAT));
        return new EventEncoder(options, values, keys);
    }

    Map<String, List<Option<?>>> declarations() {
        return new Formats<>(EncodingFormat.class, classLoader).declarations(EncodeOptions.ALL);
    }
}
