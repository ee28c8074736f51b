package dev.cdccodec;

import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import dev.cdccodec.api.Decoder;
import dev.cdccodec.api.DirtyRecordListener;
import dev.cdccodec.api.Option;
import dev.cdccodec.api.OptionException;
import dev.cdccodec.api.Options;
import dev.cdccodec.inference.InferenceSettings;
import dev.cdccodec.inference.SchemaInference;
import dev.cdccodec.inference.ddl.Ddl;
import dev.cdccodec.spi.DecodingFormat;
import dev.cdccodec.spi.KeyReader;
import dev.cdccodec.spi.TypingOptions;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Builds decoders from typed or textual options. Not thread-safe; each {@link #build} gives an independent decoder. */
public final class DecoderBuilder extends CodecBuilder<DecoderBuilder> {
    private DirtyRecordListener listener = (record, cause) -> {};

    DecoderBuilder() {}

    /** Who hears of skipped records and left-out fields; by default, nobody. */
    public DecoderBuilder listener(DirtyRecordListener listener) {
        this.listener = listener;
        return this;
    }

    /**
     * A new decoder.
     *
     * @throws OptionException if a name is unknown, a value is bad, or two options do not go together
     */
    public Decoder build() {
        Formats<DecodingFormat> formats = checkedFormats();
        DecodingFormat format = valueFormat(formats);
        Options ofValue = Formats.forSide(options, Formats.VALUE_SIDE, format);
        TypingOptions typing = TypingOptions.of(format.name());

        SchemaInference engine = new SchemaInference(settings(format, ofValue, typing), listener::fieldLeftOut);
        RecordChanges changes = new RecordChanges(
                engine.transaction(),
                Side.of(options.find(DecodeOptions.VALUE_PREFIX).orElse(""), ofValue, typing),
                keyColumns(formats),
                new Metadata(options.find(DecodeOptions.METADATA).orElse(""), format.metadataColumns()),
                options.isSet(DecodeOptions.SOURCE_EXPAND)
                        ? new Expansion(options.get(DecodeOptions.SOURCE_EXPAND))
                        : null);
        ErrorPolicy errors =
                new ErrorPolicy(skipsBadRecords(ofValue, typing), options.get(DecodeOptions.ERROR_TOLERANCE), listener);
        return new RecordDecoder(options, engine, format.reader(ofValue, loader), changes, errors);
    }

    /**
     * Whether the decoder skips bad records, by the common option or by its format's.
     *
     * @throws OptionException if a name is unknown or a value is bad
     */
    public boolean skipsBadRecords() {
        DecodingFormat format = valueFormat(checkedFormats());
        return skipsBadRecords(Formats.forSide(options, Formats.VALUE_SIDE, format), TypingOptions.of(format.name()));
    }

    /**
     * The value of an option that each format has under its own name, for the format of the records' values.
     *
     * @param ofFormat gives the option for a format's name, as {@link TypingOptions#distributedTables} does
     * @throws OptionException if a name is unknown or a value is bad
     */
    public <T> T formatOption(Function<String, Option<T>> ofFormat) {
        DecodingFormat format = valueFormat(checkedFormats());
        return Formats.forSide(options, Formats.VALUE_SIDE, format).get(ofFormat.apply(format.name()));
    }

    @Override
    DecoderBuilder self() {
        return this;
    }

    private Formats<DecodingFormat> checkedFormats() {
        Formats<DecodingFormat> formats = new Formats<>(DecodingFormat.class, loader);
        formats.check(options, DecodeOptions.ALL, () -> KafkaOptions.SOURCE);
        return formats;
    }

    private DecodingFormat valueFormat(Formats<DecodingFormat> formats) {
        boolean byAlias = options.isSet(DecodeOptions.FORMAT) && !options.isSet(DecodeOptions.VALUE_FORMAT);
        Option<String> option = byAlias ? DecodeOptions.FORMAT : DecodeOptions.VALUE_FORMAT;
        return formats.named(option, options.get(option));
    }

    private static boolean skipsBadRecords(Options ofValue, TypingOptions typing) {
        return ofValue.get(DecodeOptions.IGNORE_ERRORS) || ofValue.get(typing.ignoreParseErrors());
    }

    private InferenceSettings settings(DecodingFormat format, Options ofValue, TypingOptions typing) {
        Map<String, DataType> fixedTypes = new HashMap<>();
        for (Column column : format.fixedTypes(ofValue)) {
            fixedTypes.put(column.name(), column.type());
        }
        return new InferenceSettings(
                options.get(DecodeOptions.STRATEGY),
                options.isSet(DecodeOptions.INITIAL_SCHEMAS)
                        ? Ddl.parseTables(options.get(DecodeOptions.INITIAL_SCHEMAS))
                        : Map.of(),
                fixedTypes,
                options.get(DecodeOptions.LOCAL_TIME_ZONE),
                ofValue.get(typing.timestampFormat()),
                options.get(DecodeOptions.MAX_COLUMNS),
                options.get(DecodeOptions.MAX_TABLES));
    }

    private @Nullable KeyColumns keyColumns(Formats<DecodingFormat> formats) {
        String prefix = options.find(DecodeOptions.KEY_PREFIX).orElse("");
        String valuePrefix = options.find(DecodeOptions.VALUE_PREFIX).orElse("");
        if (!options.isSet(DecodeOptions.KEY_FORMAT)) {
            if (!prefix.isEmpty()) {
                throw new OptionException("option " + DecodeOptions.KEY_PREFIX + " needs " + DecodeOptions.KEY_FORMAT);
            }
            return null;
        }
        if (!prefix.isEmpty()
                && !valuePrefix.isEmpty()
                && (prefix.startsWith(valuePrefix) || valuePrefix.startsWith(prefix))) {
            throw new OptionException("neither of " + DecodeOptions.KEY_PREFIX + " and " + DecodeOptions.VALUE_PREFIX
                    + " may be a prefix of the other");
        }
        DecodingFormat format = formats.named(DecodeOptions.KEY_FORMAT, options.get(DecodeOptions.KEY_FORMAT));
        Options ofKey = Formats.forSide(options, Formats.KEY_SIDE, format);
        KeyReader reader = format.keyReader(ofKey);
        if (reader == null) {
            throw new OptionException("option " + DecodeOptions.KEY_FORMAT + " takes "
                    + DecodeOptions.KEY_FORMAT.accepts() + ": " + format.name() + " is not a format of keys");
        }
        Side side = Side.of(prefix, ofKey, TypingOptions.of(format.name()));
        return new KeyColumns(reader, side, options.get(DecodeOptions.DUPLICATE_FIELDS));
    }
}
