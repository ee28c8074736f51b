package dev.cdccodec.api;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A Kafka record header. It shares its value's array with whoever made it. */
public final class Header {
    private final String name;
    private final byte @Nullable [] value;

    /** A header with this name and value. */
    public Header(String name, byte @Nullable [] value) {
        this.name = Objects.requireNonNull(name, "name");
        this.value = value;
    }

    /** The name, which several headers of a record may share. */
    public String name() {
        return name;
    }

    /** The value itself, not a copy. */
    public byte @Nullable [] value() {
        return value;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Header that && name.equals(that.name) && Arrays.equals(value, that.value);
    }

    @Override
    public int hashCode() {
        return 31 * name.hashCode() + Arrays.hashCode(value);
    }

    @Override
    public String toString() {
        return name;
    }
}
