package dev.cdccodec.flink.source;

import dev.cdccodec.KafkaOptions;
import dev.cdccodec.api.Options;
import dev.cdccodec.flink.ConnectorFactory;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.flink.cdc.common.configuration.Configuration;
import org.apache.flink.cdc.common.factories.DataSourceFactory;
import org.apache.flink.cdc.common.pipeline.PipelineOptions;
import org.apache.flink.cdc.common.pipeline.SchemaChangeBehavior;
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
        Configuration job = context.getPipelineConfiguration();
        SourceSettings settings = SourceSettings.checked(options, context.getClassLoader(), mergesSchemas(job));
        if (!settings.distributed() && job.get(PipelineOptions.PIPELINE_PARALLELISM) > 1) {
            LoggerFactory.getLogger(KafkaSourceFactory.class)
                    .warn(
                            "One subtask reads all partitions. Sharing them takes {}: true, and a schema.change.behavior"
                                    + " of lenient, ignore or exception.",
                            KafkaOptions.DISTRIBUTED_TABLES);
        }
        return new KafkaDataSource(settings, context.getClassLoader());
    }

    /** Whether Flink CDC can merge subtasks' schemas in this job. Before 3.3 it never can, and would not say so. */
    private static boolean mergesSchemas(Configuration job) {
        SchemaChangeBehavior behavior = job.get(PipelineOptions.PIPELINE_SCHEMA_CHANGE_BEHAVIOR);
        return behavior != SchemaChangeBehavior.EVOLVE
                && behavior != SchemaChangeBehavior.TRY_EVOLVE
                && Stream.of(DataSource.class.getMethods())
                        .anyMatch(method -> method.getName().equals("isParallelMetadataSource"));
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
