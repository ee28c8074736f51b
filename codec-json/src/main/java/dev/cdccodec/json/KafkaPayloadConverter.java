package dev.cdccodec.json;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Turns a record's value into JSON before it is parsed. Each decoder makes its own instance, through a public
 * constructor without arguments. A value may be converted more than once, and must give the same result each time.
 */
@FunctionalInterface
public interface KafkaPayloadConverter {
    /**
     * The JSON for a value that is not empty, or null for no value. It must not change its argument.
     *
     * @throws IOException if the value is bad, which makes the record dirty; so does an
     *     {@link IllegalArgumentException}. Any other exception counts as a bug, and is never skipped.
     */
    byte @Nullable [] convert(byte[] value) throws IOException;
}
