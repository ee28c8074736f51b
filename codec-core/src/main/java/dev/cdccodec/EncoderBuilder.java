package dev.cdccodec;

import dev.cdccodec.api.Encoder;
import dev.cdccodec.spi.EncodingFormat;
import dev.cdccodec.spi.KeyFormat;

/** Builds encoders from typed or textual options. Not thread-safe; each {@link #build} gives an independent encoder. */
public final class EncoderBuilder extends CodecBuilder<EncoderBuilder> {
    EncoderBuilder() {}

    /**
     * A new encoder that knows no table yet.
     *
     * @throws dev.cdccodec.api.OptionException for an unknown option, a bad value or a forbidden pair
     */
    public Encoder build() {
        Formats<EncodingFormat> formats = new Formats<>(EncodingFormat.class, loader);
        formats.check(options, EncodeOptions.ALL, () -> KafkaOptions.SINK);
        EncodingFormat values = formats.named(EncodeOptions.VALUE_FORMAT, options.get(EncodeOptions.VALUE_FORMAT));
        KeyFormat keys = new Formats<>(KeyFormat.class, loader)
                .named(EncodeOptions.KEY_FORMAT, options.get(EncodeOptions.KEY_FORMAT));
        return new EventEncoder(options, values, keys);
    }

    @Override
    EncoderBuilder self() {
        return this;
    }
}
