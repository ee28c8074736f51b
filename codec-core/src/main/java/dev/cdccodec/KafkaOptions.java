package dev.cdccodec;

import dev.cdccodec.api.Option;
import dev.cdccodec.api.OptionException;
import java.util.List;

/**
 * The options that say how to reach Kafka. Adapters read them. Decoders and encoders check and then ignore them, so
 * that a job's whole source or sink block can be passed as it is.
 */
public final class KafkaOptions {
    public static final Option<String> TYPE = Option.text("type", "`kafka`; for a sink, also `upsert-kafka`.");
    public static final Option<String> NAME = Option.text("name", "A label.");
    public static final Option<String> PROPERTIES =
            Option.text("properties.*", "Passed to the Kafka client without the prefix.");

    /** The options of a source. */
    public static final List<Option<?>> SOURCE = List.of(TYPE, NAME, PROPERTIES);

    /** The options of a sink. */
    public static final List<Option<?>> SINK = List.of(TYPE, NAME, PROPERTIES);

    private KafkaOptions() {}

    /** Refuses what only a vendor's console can resolve. */
    static void refuseVendorConsole(String name, String value) {
        if (value.startsWith("secret://")) {
            throw new OptionException("option " + name + " refers to a vendor's secret store; write the value itself");
        }
    }
}
