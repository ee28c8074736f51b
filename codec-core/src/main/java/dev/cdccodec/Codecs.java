package dev.cdccodec;

import dev.cdccodec.api.Decoder;
import dev.cdccodec.api.Encoder;
import dev.cdccodec.api.Option;
import dev.cdccodec.api.Options;
import dev.cdccodec.spi.DecodingFormat;
import dev.cdccodec.spi.EncodingFormat;
import java.util.List;
import java.util.Map;

/** Builds decoders and encoders from options. */
public final class Codecs {
    private Codecs() {}

    /**
     * A decoder with these options, which {@link #decodeOptions()} lists.
     *
     * @throws dev.cdccodec.api.OptionException for an unknown option, a bad value or a forbidden pair
     */
    public static Decoder decoder(Map<String, String> options) {
        return decoderBuilder().options(options).build();
    }

    /** As {@link #decoder(Map)}. */
    public static Decoder decoder(Options options) {
        return decoderBuilder().options(options).build();
    }

    /** Starts a decoder with typed options, its own class loader or a dirty-record listener. */
    public static DecoderBuilder decoderBuilder() {
        return new DecoderBuilder();
    }

    /** The decoding options: the common ones under "", and each installed format's under its name. */
    public static Map<String, List<Option<?>>> decodeOptions() {
        return new Formats<>(DecodingFormat.class, Codecs.class.getClassLoader()).declarations(DecodeOptions.ALL);
    }

    /**
     * An encoder with these options, which {@link #encodeOptions()} lists.
     *
     * @throws dev.cdccodec.api.OptionException for an unknown option, a bad value or a forbidden pair
     */
    public static Encoder encoder(Map<String, String> options) {
        return encoderBuilder().options(options).build();
    }

    /** As {@link #encoder(Map)}. */
    public static Encoder encoder(Options options) {
        return encoderBuilder().options(options).build();
    }

    /** Starts an encoder with typed options or its own class loader. */
    public static EncoderBuilder encoderBuilder() {
        return new EncoderBuilder();
    }

    /** The encoding options: the common ones under "", and each installed format's under its name. */
    public static Map<String, List<Option<?>>> encodeOptions() {
        return new Formats<>(EncodingFormat.class, Codecs.class.getClassLoader()).declarations(EncodeOptions.ALL);
    }
}
