package dev.cdccodec.json.read;

import dev.cdccodec.DecodeOptions;
import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.OptionException;
import dev.cdccodec.api.Options;
import dev.cdccodec.json.JsonOptions;
import dev.cdccodec.json.KafkaPayloadConverter;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Loads the user's payload converter, and holds it to the decoder's rules. */
final class PayloadConversion {
    private final KafkaPayloadConverter converter;
    private final int maxBytes;

    PayloadConversion(Options options, ClassLoader loader) {
        maxBytes = options.get(DecodeOptions.MAX_RECORD_BYTES);
        String name = options.get(JsonOptions.CONVERTER_CLASS).strip();
        try {
            converter = Class.forName(name, false, loader)
                    .asSubclass(KafkaPayloadConverter.class)
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException | ClassCastException fault) {
            throw new OptionException("option " + JsonOptions.CONVERTER_CLASS + " takes a public "
                    + KafkaPayloadConverter.class.getName() + " with a public constructor without arguments: " + name
                    + " gave " + (fault.getCause() == null ? fault : fault.getCause()));
        }
    }

    byte @Nullable [] apply(byte[] value) {
        byte[] converted;
        try {
            converted = converter.convert(value);
        } catch (IOException | IllegalArgumentException refusal) {
            // Its message may quote the record.
            throw new DecodeException(JsonOptions.CONVERTER_CLASS + " refused the value with "
                    + refusal.getClass().getName());
        }
        if (converted != null && converted.length > maxBytes) {
            throw new DecodeException("the converted value has " + converted.length + " bytes, more than "
                    + DecodeOptions.MAX_RECORD_BYTES + " allows");
        }
        return converted;
    }
}
