import org.jspecify.annotations.NullMarked;

/** The vocabulary of cdc-codec: types, schemas, rows, events, records, options and errors. */
@NullMarked
@SuppressWarnings("module") // The friends of the internal package are built after this module.
module dev.cdccodec.api {
    requires static transitive org.jspecify;

    exports dev.cdccodec.api;
    exports dev.cdccodec.api.internal to
            dev.cdccodec.inference,
            dev.cdccodec.core,
            dev.cdccodec.json,
            dev.cdccodec.canal.protobuf;
}
