import org.jspecify.annotations.NullMarked;

/** Plain JSON, and the JSON rows that the other JSON formats build on. */
@NullMarked
module dev.cdccodec.json {
    requires transitive dev.cdccodec.core;
    requires com.fasterxml.jackson.core;
}
