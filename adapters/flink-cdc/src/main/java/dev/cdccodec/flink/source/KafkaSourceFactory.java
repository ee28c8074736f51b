package dev.cdccodec.flink.source;

import dev.cdccodec.KafkaOptions;
import dev.cdccodec.api.Options;
import dev.cdccodec.flink.ConnectorFactory;
import java.util.Map;
import org.apache.flink.cdc.common.factories.DataSourceFactory;
import org.apache.flink.cdc.common.pipeline.PipelineOptions;
import org.apache.flink.cdc.common.source.DataSource;
import org.apache.flink.cdc.common.source.EventSourceProvider;
import org.apache.flink.cdc.common.source.FlinkSourceProvider;
import org.apache.flink.cdc.common.source.MetadataAccessor;
import org.slf4j.LoggerFactory;

/** The source of {@code type: kafka}. */
public final class KafkaSourceFactory extends ConnectorFactory implements DataSourceFactory {
    private static final String COLLECTOR = "dirty-data.collector";

    /** For Flink CDC's lookup. */
    public KafkaSourceFactory() {}

    @Override
    public String identifier() {
        return "kafka";
    }

    @Override
    public DataSource createDataSource(Context context) {
        Options options = options(context);
        Map<String, String> pipeline = context.getPipelineConfiguration().toMap();
        String collector = pipeline.getOrDefault(COLLECTOR + ".type", pipeline.get(COLLECTOR));
        if (collector != null) {
            options = options.with(KafkaOptions.DIRTY_DATA_COLLECTOR, collector);
        }
        SourceSettings settings = SourceSettings.checked(options, context.getClassLoader());
        if (!settings.distributed()
                && context.getPipelineConfiguration().get(PipelineOptions.PIPELINE_PARALLELISM) > 1) {
            LoggerFactory.getLogger(KafkaSourceFactory.class)
                    .warn(
                            "One subtask reads all partitions; set {} to true to share them.",
                            KafkaOptions.DISTRIBUTED_TABLES);
        }
        return new KafkaDataSource(settings, context.getClassLoader());
    }

    private record KafkaDataSource(SourceSettings settings, ClassLoader loader) implements DataSource {
        @Override
        public EventSourceProvider getEventSourceProvider() {
            return FlinkSourceProvider.of(new ChangeSource(settings));
        }

        @Override
        public MetadataAccessor getMetadataAccessor() {
            return new SampledMetadata(settings, loader);
        }

        @Override
        public boolean isParallelMetadataSource() {
            return settings.distributed();
        }
    }
}
