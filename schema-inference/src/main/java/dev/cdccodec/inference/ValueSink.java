package dev.cdccodec.inference;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cdccodec.api.internal.Utf8;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Takes one value. Each default method means the same as {@link #value} with the matching object, and lets a
 * {@link Field} skip making that object. No method keeps the array that it is given.
 */
@FunctionalInterface
public interface ValueSink {
    /**
     * Takes null, {@link dev.cdccodec.api.Row#UNAVAILABLE}, an object of a class that {@link dev.cdccodec.api.Values}
     * lists, a {@link NumberText} or a {@link JsonText}. Anything else counts as its {@code toString()}.
     */
    void value(@Nullable Object value);

    /** Takes null. */
    default void nothing() {
        value(null);
    }

    /** Takes true or false. */
    default void bool(boolean value) {
        value(value);
    }

    /** Takes a whole number. */
    default void integer(long value) {
        value(value);
    }

    /** Takes {@code unscaled} divided by ten to the power of {@code scale}. */
    default void decimal(long unscaled, int scale) {
        value(BigDecimal.valueOf(unscaled, scale));
    }

    /** Takes a decimal of any size. */
    default void decimal(BigDecimal value) {
        value(value);
    }

    /** Takes a number spelled as JSON spells them. */
    default void number(byte[] ascii, int from, int to) {
        value(new NumberText(new String(ascii, from, to - from, UTF_8)));
    }

    /** Takes text as valid UTF-8. {@code ascii} may be true only if no byte has its high bit set. */
    default void text(byte[] utf8, int from, int to, boolean ascii) {
        value(new String(utf8, from, to - from, UTF_8));
    }

    /** Takes bytes as text if they are valid UTF-8. Otherwise it takes nothing, and returns false. */
    default boolean textIfValid(byte[] bytes, int from, int to) {
        int ascii = Utf8.skipAscii(bytes, from, to);
        if (ascii < to && !Utf8.isValid(bytes, ascii, to)) {
            return false;
        }
        text(bytes, from, to, ascii == to);
        return true;
    }

    /** Takes an object or array as compact JSON, in the manner of {@link #text}. */
    default void json(byte[] utf8, int from, int to, boolean ascii) {
        value(new JsonText(new String(utf8, from, to - from, UTF_8)));
    }

    /** Takes binary data. */
    default void bytes(byte[] bytes, int from, int to) {
        value(Arrays.copyOfRange(bytes, from, to));
    }

    /** Takes a date as days since 1970-01-01. */
    default void date(int epochDay) {
        value(LocalDate.ofEpochDay(epochDay));
    }

    /** Takes a time of day, from 0 to just under 24 hours. */
    default void time(long nanoOfDay) {
        value(LocalTime.ofNanoOfDay(nanoOfDay));
    }

    /** Takes a wall clock, counted from 1970 as if it were UTC. */
    default void timestamp(long epochSecond, int nano) {
        value(LocalDateTime.ofEpochSecond(epochSecond, nano, ZoneOffset.UTC));
    }

    /** Takes an instant. */
    default void instant(long epochSecond, int nano) {
        value(Instant.ofEpochSecond(epochSecond, nano));
    }
}
