import org.jspecify.annotations.NullMarked;

/** Debezium's JSON envelope and logical types. */
@NullMarked
module dev.cdccodec.debezium {
    requires transitive dev.cdccodec.json;
}
