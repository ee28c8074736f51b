package dev.cdccodec;

import dev.cdccodec.api.Encoder;
import dev.cdccodec.api.Option;
import dev.cdccodec.api.Options;
import java.util.List;
import java.util.Map;

/** Builds decoders and encoders from options. */
public final class Codecs {
    private Codecs() {}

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
        return encoderBuilder().declarations();
    }
}
