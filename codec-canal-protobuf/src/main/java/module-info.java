import org.jspecify.annotations.NullMarked;

/** Canal's protobuf packets. */
@NullMarked
module dev.cdccodec.canal.protobuf {
    requires transitive dev.cdccodec.canal;
    requires com.google.protobuf;

    exports dev.cdccodec.canal.protobuf;

    provides dev.cdccodec.spi.DecodingFormat with
            dev.cdccodec.canal.protobuf.PacketDecoding;
    provides dev.cdccodec.spi.EncodingFormat with
            dev.cdccodec.canal.protobuf.PacketEncoding;
}
