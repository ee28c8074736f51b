import org.jspecify.annotations.NullMarked;

/** Debezium's JSON envelope and logical types. */
@NullMarked
module dev.cdccodec.debezium {
    requires transitive dev.cdccodec.json;

    exports dev.cdccodec.debezium;

    provides dev.cdccodec.json.connect.LogicalTypes with
            dev.cdccodec.debezium.DebeziumTypes;
    provides dev.cdccodec.spi.DecodingFormat with
            dev.cdccodec.debezium.DebeziumFormat;
    provides dev.cdccodec.spi.EncodingFormat with
            dev.cdccodec.debezium.DebeziumEncoding;
}
