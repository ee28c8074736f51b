package dev.cdccodec.api;

import java.io.Serializable;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A decoder's or encoder's configuration. Immutable and serializable, so that an engine can ship it to its workers. */
public final class Options implements Serializable {
    private static final long serialVersionUID = 1;

    private final TreeMap<String, String> values;

    private Options(Map<String, String> values) {
        this.values = new TreeMap<>(values);
        for (Map.Entry<String, String> option : this.values.entrySet()) {
            requireValue(option.getKey(), option.getValue());
        }
    }

    /** No option set. */
    public static Options defaults() {
        return new Options(Map.of());
    }

    /** These names and values, which are checked when a decoder or encoder is built. */
    public static Options of(Map<String, String> values) {
        return new Options(values);
    }

    /** A copy with one more option set. */
    public <T> Options with(Option<T> option, T value) {
        Options copy = new Options(values);
        copy.values.put(option.name(), value.toString());
        return copy;
    }

    /** The value that was set, or else the default, if there is one. */
    public <T> Optional<T> find(Option<T> option) {
        String text = values.getOrDefault(option.name(), option.defaultText());
        return text == null ? Optional.empty() : Optional.of(option.parse(text));
    }

    /**
     * The value that was set, or else the default.
     *
     * @throws OptionException if there is neither
     */
    public <T> T get(Option<T> option) {
        Optional<T> value = find(option);
        if (value.isEmpty()) {
            throw new OptionException("option " + option + " is required; it takes " + option.accepts());
        }
        return value.get();
    }

    /** Whether the option was given a value. */
    public boolean isSet(Option<?> option) {
        return values.containsKey(option.name());
    }

    /** The names and values that were set, sorted by name. */
    public Map<String, String> asMap() {
        return Collections.unmodifiableMap(values);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Options that && values.equals(that.values);
    }

    @Override
    public int hashCode() {
        return Objects.hashCode(values);
    }

    /** The names alone, since values may be secrets. */
    @Override
    public String toString() {
        return values.keySet().toString();
    }

    private static void requireValue(String name, @Nullable String value) {
        if (value == null) {
            throw new OptionException("option " + name + " has no value");
        }
    }
}
