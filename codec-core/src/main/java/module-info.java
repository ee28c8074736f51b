import org.jspecify.annotations.NullMarked;

/** Builds decoders and encoders from options, and holds what all formats share. */
@NullMarked
module dev.cdccodec.core {
    requires transitive dev.cdccodec.inference;

    exports dev.cdccodec;
    exports dev.cdccodec.spi;

    uses dev.cdccodec.spi.EncodingFormat;
    uses dev.cdccodec.spi.KeyFormat;
    uses dev.cdccodec.spi.DecodingFormat;
}
