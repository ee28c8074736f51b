package dev.cdccodec.flink;

import dev.cdccodec.EncodeOptions;
import dev.cdccodec.api.Options;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.apache.flink.cdc.common.configuration.ConfigOption;
import org.apache.flink.cdc.common.factories.Factory;
import org.apache.flink.cdc.common.pipeline.PipelineOptions;

/** A factory whose options the library declares and checks. Flink CDC's own check, which lists values, is not used. */
public abstract class ConnectorFactory implements Factory {
    /** For subclasses. */
    protected ConnectorFactory() {}

    @Override
    public Set<ConfigOption<?>> requiredOptions() {
        return Set.of();
    }

    @Override
    public Set<ConfigOption<?>> optionalOptions() {
        return Set.of();
    }

    /** The connector's block, with the pipeline's time zone unless it has its own. */
    protected static Options options(Context context) {
        String zone = context.getPipelineConfiguration().get(PipelineOptions.PIPELINE_LOCAL_TIME_ZONE);
        boolean unset = zone.equals(PipelineOptions.PIPELINE_LOCAL_TIME_ZONE.defaultValue());
        Map<String, String> options =
                new HashMap<>(context.getFactoryConfiguration().toMap());
        options.putIfAbsent(
                EncodeOptions.LOCAL_TIME_ZONE.name(),
                unset ? ZoneId.systemDefault().getId() : zone);
        return Options.of(options);
    }
}
