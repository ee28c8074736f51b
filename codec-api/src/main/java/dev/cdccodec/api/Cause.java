package dev.cdccodec.api;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * Why a column has its type. It never holds a row's contents.
 *
 * @param reason the kind of value or the declaration that forced the type, such as "a number with a fraction"
 * @param position the record that brought it; null if none did, as with a type from DDL
 */
public record Cause(String reason, @Nullable Position position) implements Serializable {
    @Override
    public String toString() {
        return position == null ? reason : reason + " (" + position + ")";
    }
}
