import org.jspecify.annotations.NullMarked;

/** Alibaba Log Service's log groups. */
@NullMarked
module dev.cdccodec.sls {
    requires transitive dev.cdccodec.core;
    requires com.google.protobuf;

    exports dev.cdccodec.sls;

    provides dev.cdccodec.spi.DecodingFormat with
            dev.cdccodec.sls.SlsFormat;
}
