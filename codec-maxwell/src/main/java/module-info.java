import org.jspecify.annotations.NullMarked;

/** Maxwell's JSON message. */
@NullMarked
module dev.cdccodec.maxwell {
    requires transitive dev.cdccodec.json;

    exports dev.cdccodec.maxwell;

    provides dev.cdccodec.spi.DecodingFormat with
            dev.cdccodec.maxwell.MaxwellFormat;
    provides dev.cdccodec.spi.EncodingFormat with
            dev.cdccodec.maxwell.MaxwellEncoding;
}
