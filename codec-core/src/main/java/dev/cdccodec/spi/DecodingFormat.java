package dev.cdccodec.spi;

import dev.cdccodec.api.Column;
import dev.cdccodec.api.Options;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A format that can be read. Its {@link #options()} include the {@link TypingOptions} that apply to it. */
public interface DecodingFormat extends Format {
    /**
     * A reader of values for one decoder.
     *
     * @param options all of the decoder's options, with this format's under their bare names
     * @param loader loads any class that an option names
     * @throws dev.cdccodec.api.OptionException if the options do not go together
     */
    RecordReader reader(Options options, ClassLoader loader);

    /** A reader of keys for one decoder, or null if {@code key.format} cannot be this format. */
    default @Nullable KeyReader keyReader(Options options) {
        return null;
    }

    /** The columns, by their final names, whose types the options fix. */
    default List<Column> fixedTypes(Options options) {
        return List.of();
    }

    /** What {@code metadata.list} may name besides a Kafka record's own; see {@link Rows#metadata}. */
    default List<Column> metadataColumns() {
        return List.of();
    }
}
