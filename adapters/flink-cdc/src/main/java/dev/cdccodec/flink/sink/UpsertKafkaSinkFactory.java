package dev.cdccodec.flink.sink;

import dev.cdccodec.EncodeOptions;
import dev.cdccodec.api.Option;
import dev.cdccodec.api.OptionException;
import dev.cdccodec.api.Options;
import dev.cdccodec.flink.ConnectorFactory;
import org.apache.flink.cdc.common.factories.DataSinkFactory;
import org.apache.flink.cdc.common.sink.DataSink;

/** The sink of {@code type: upsert-kafka}: the upsert form, partitioned by key. */
public final class UpsertKafkaSinkFactory extends ConnectorFactory implements DataSinkFactory {
    /** For Flink CDC's lookup. */
    public UpsertKafkaSinkFactory() {}

    @Override
    public String identifier() {
        return "upsert-kafka";
    }

    @Override
    public DataSink createDataSink(Context context) {
        Options options = fixed(options(context), EncodeOptions.VALUE_FORMAT, "json");
        return new KafkaDataSink(
                fixed(options, EncodeOptions.PARTITION_STRATEGY, EncodeOptions.PartitionStrategy.HASH_BY_KEY), context);
    }

    private static <T> Options fixed(Options options, Option<T> option, T value) {
        if (options.isSet(option) && !Option.sameChoice(options.get(option).toString(), value.toString())) {
            throw new OptionException("for upsert-kafka, option " + option + " can only be " + value
                    + "; remove it, or use a sink of type kafka");
        }
        return options.with(option, value);
    }
}
