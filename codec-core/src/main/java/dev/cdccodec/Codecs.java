package dev.cdccodec;

/** Builds decoders and encoders from options. */
public final class Codecs {
    private Codecs() {}
}
