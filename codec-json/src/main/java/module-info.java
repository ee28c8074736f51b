import org.jspecify.annotations.NullMarked;

/** Plain JSON, and the JSON rows that the other JSON formats build on. */
@NullMarked
module dev.cdccodec.json {
    requires transitive dev.cdccodec.core;
    requires com.fasterxml.jackson.core;

    exports dev.cdccodec.json;
    exports dev.cdccodec.json.connect;
    exports dev.cdccodec.json.read;
    exports dev.cdccodec.json.write;

    uses dev.cdccodec.json.connect.LogicalTypes;

    provides dev.cdccodec.spi.DecodingFormat with
            dev.cdccodec.json.read.PlainJsonFormat;
    provides dev.cdccodec.spi.EncodingFormat with
            dev.cdccodec.json.write.UpsertFormat;
    provides dev.cdccodec.spi.KeyFormat with
            dev.cdccodec.json.write.JsonKeyFormat,
            dev.cdccodec.json.write.CsvKeyFormat;
}
