import org.jspecify.annotations.NullMarked;

/** The streaming engine that infers and widens schemas. It knows no wire format. */
@NullMarked
module dev.cdccodec.inference {
    requires transitive dev.cdccodec.api;

    exports dev.cdccodec.inference;
    exports dev.cdccodec.inference.ddl;
}
