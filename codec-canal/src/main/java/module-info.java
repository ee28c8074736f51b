import org.jspecify.annotations.NullMarked;

/** Canal's flat JSON message and MySQL's types. */
@NullMarked
module dev.cdccodec.canal {
    requires transitive dev.cdccodec.json;

    exports dev.cdccodec.canal;
    exports dev.cdccodec.canal.mysql;
    exports dev.cdccodec.canal.write;

    provides dev.cdccodec.spi.DecodingFormat with
            dev.cdccodec.canal.CanalFormat;
    provides dev.cdccodec.spi.EncodingFormat with
            dev.cdccodec.canal.write.CanalEncoding;
}
