package dev.cdccodec.trial;

import static org.apache.flink.cdc.common.pipeline.PipelineOptions.PIPELINE_LOCAL_TIME_ZONE;
import static org.apache.flink.cdc.common.pipeline.PipelineOptions.PIPELINE_PARALLELISM;
import static org.apache.flink.cdc.common.pipeline.PipelineOptions.PIPELINE_SCHEMA_CHANGE_BEHAVIOR;
import static org.apache.flink.cdc.common.pipeline.PipelineOptions.PIPELINE_SCHEMA_OPERATOR_RPC_TIMEOUT;

import java.time.Duration;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.api.connector.sink2.SupportsCommitter;
import org.apache.flink.api.java.tuple.Tuple3;
import org.apache.flink.cdc.common.configuration.Configuration;
import org.apache.flink.cdc.common.event.Event;
import org.apache.flink.cdc.common.factories.DataSinkFactory;
import org.apache.flink.cdc.common.factories.DataSourceFactory;
import org.apache.flink.cdc.common.factories.Factory;
import org.apache.flink.cdc.common.factories.FactoryHelper;
import org.apache.flink.cdc.common.pipeline.SchemaChangeBehavior;
import org.apache.flink.cdc.common.route.RouteRule;
import org.apache.flink.cdc.common.sink.DataSink;
import org.apache.flink.cdc.common.sink.FlinkSinkProvider;
import org.apache.flink.cdc.common.sink.MetadataApplier;
import org.apache.flink.cdc.common.source.DataSource;
import org.apache.flink.cdc.common.source.FlinkSourceProvider;
import org.apache.flink.cdc.composer.definition.PipelineDef;
import org.apache.flink.cdc.composer.definition.TransformDef;
import org.apache.flink.cdc.composer.flink.coordination.OperatorIDGenerator;
import org.apache.flink.cdc.composer.utils.FactoryDiscoveryUtils;
import org.apache.flink.cdc.runtime.operators.schema.regular.SchemaOperatorFactory;
import org.apache.flink.cdc.runtime.operators.sink.DataSinkWriterOperatorFactory;
import org.apache.flink.cdc.runtime.operators.transform.PostTransformOperator;
import org.apache.flink.cdc.runtime.operators.transform.PreTransformOperator;
import org.apache.flink.cdc.runtime.partitioning.DistributedPrePartitionOperator;
import org.apache.flink.cdc.runtime.partitioning.EventPartitioner;
import org.apache.flink.cdc.runtime.partitioning.PartitioningEvent;
import org.apache.flink.cdc.runtime.partitioning.PartitioningEventKeySelector;
import org.apache.flink.cdc.runtime.partitioning.PostPartitionProcessor;
import org.apache.flink.cdc.runtime.partitioning.RegularPrePartitionOperator;
import org.apache.flink.cdc.runtime.typeutils.EventTypeInfo;
import org.apache.flink.cdc.runtime.typeutils.PartitioningEventTypeInfo;
import org.apache.flink.runtime.jobgraph.JobGraph;
import org.apache.flink.runtime.jobgraph.OperatorID;
import org.apache.flink.streaming.api.connector.sink2.CommittableMessageTypeInfo;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.runtime.operators.sink.CommitterOperatorFactory;

/** Chains Flink CDC 3.5's operators for a job, in the order that its composer does. */
final class Operators {
    private static final String SCHEMA_UID = "schema-operator";
    private static final OperatorID SCHEMA_OPERATOR = new OperatorIDGenerator(SCHEMA_UID).generate();

    private final PipelineDef job;
    private final DataSource source;
    private final DataSink sink;
    private final int parallelism;
    private final String zone;

    private Operators(PipelineDef job) {
        this.job = job;
        source = FactoryDiscoveryUtils.getFactoryByIdentifier(job.getSource().getType(), DataSourceFactory.class)
                .createDataSource(context(job.getSource().getConfig()));
        sink = FactoryDiscoveryUtils.getFactoryByIdentifier(job.getSink().getType(), DataSinkFactory.class)
                .createDataSink(context(job.getSink().getConfig()));
        parallelism = job.getConfig().get(PIPELINE_PARALLELISM);
        zone = job.getConfig()
                .getOptional(PIPELINE_LOCAL_TIME_ZONE)
                .orElse(ZoneId.systemDefault().getId());
    }

    static JobGraph graph(PipelineDef job, org.apache.flink.configuration.Configuration flink) {
        try {
            return new Operators(job).graph(new StreamExecutionEnvironment(flink));
        } catch (RuntimeException wrong) {
            throw TrialException.wrongJob(TrialException.reason(wrong));
        }
    }

    private JobGraph graph(StreamExecutionEnvironment flink) {
        flink.setParallelism(parallelism);
        DataStream<Event> events = flink.fromSource(
                ((FlinkSourceProvider) source.getEventSourceProvider()).getSource(),
                WatermarkStrategy.noWatermarks(),
                "Source",
                new EventTypeInfo());
        Sink<Event> kafka = ((FlinkSinkProvider) sink.getEventSinkProvider()).getSink();
        write(evolve(job.getTransforms().isEmpty() ? events : transform(events)), kafka, (SupportsCommitter<?>) kafka);
        return flink.getStreamGraph().getJobGraph();
    }

    private DataStream<Event> transform(DataStream<Event> events) {
        List<Tuple3<String, String, Map<String, String>>> functions = job.getUdfs().stream()
                .map(udf -> Tuple3.of(udf.getName(), udf.getClasspath(), Map.<String, String>of()))
                .toList();
        var before = PreTransformOperator.newBuilder().addUdfFunctions(functions);
        var after =
                PostTransformOperator.newBuilder().addUdfFunctions(functions).addTimezone(zone);
        for (int i = 0; i < job.getTransforms().size(); i++) {
            TransformDef rule = job.getTransforms().get(i);
            String converter = JobFile.converter(job, i);
            String projection = rule.getProjection().orElse(null);
            String filter = rule.getFilter().orElse(null);
            var metadata = source.supportedMetadataColumns();
            before.addTransform(
                    rule.getSourceTable(),
                    projection,
                    filter,
                    rule.getPrimaryKeys(),
                    rule.getPartitionKeys(),
                    rule.getTableOptions(),
                    converter,
                    metadata);
            after.addTransform(
                    rule.getSourceTable(),
                    projection,
                    filter,
                    rule.getPrimaryKeys(),
                    rule.getPartitionKeys(),
                    rule.getTableOptions(),
                    converter,
                    metadata);
        }
        return events.transform("Transform: schema", new EventTypeInfo(), before.build())
                .transform("Transform: data", new EventTypeInfo(), after.build());
    }

    private DataStream<Event> evolve(DataStream<Event> events) {
        MetadataApplier applier = sink.getMetadataApplier()
                .setAcceptedSchemaEvolutionTypes(job.getSink().getIncludedSchemaEvolutionTypes());
        List<RouteRule> routes = job.getRoute().stream()
                .map(rule -> new RouteRule(
                        rule.getSourceTable(),
                        rule.getSinkTable(),
                        rule.getReplaceSymbol().orElse(null)))
                .toList();
        Duration timeout = job.getConfig().get(PIPELINE_SCHEMA_OPERATOR_RPC_TIMEOUT);
        SchemaChangeBehavior behavior = job.getConfig().get(PIPELINE_SCHEMA_CHANGE_BEHAVIOR);
        var hashes = sink.getDataChangeEventHashFunctionProvider(parallelism);
        if (!source.isParallelMetadataSource()) {
            var schemas = new SchemaOperatorFactory(applier, routes, timeout, behavior, zone);
            DataStream<Event> evolved =
                    events.transform("Schemas", new EventTypeInfo(), schemas).uid(SCHEMA_UID);
            return shuffle(evolved, new RegularPrePartitionOperator(SCHEMA_OPERATOR, parallelism, hashes))
                    .map(new PostPartitionProcessor(), new EventTypeInfo());
        }
        var schemas = new org.apache.flink.cdc.runtime.operators.schema.distributed.SchemaOperatorFactory(
                applier, routes, timeout, behavior, zone);
        return shuffle(events, new DistributedPrePartitionOperator(parallelism, hashes))
                .transform("Schemas", new EventTypeInfo(), schemas)
                .uid(SCHEMA_UID);
    }

    private static DataStream<PartitioningEvent> shuffle(
            DataStream<Event> events, OneInputStreamOperator<Event, PartitioningEvent> addresser) {
        return events.transform("Partition", new PartitioningEventTypeInfo(), addresser)
                .partitionCustom(new EventPartitioner(), new PartitioningEventKeySelector());
    }

    private static <C> void write(DataStream<Event> events, Sink<Event> sink, SupportsCommitter<C> committer) {
        var transactions = CommittableMessageTypeInfo.of(committer::getCommittableSerializer);
        events.transform("Writer", transactions, new DataSinkWriterOperatorFactory<C>(sink, false, SCHEMA_OPERATOR))
                .transform("Committer", transactions, new CommitterOperatorFactory<>(committer, false, true));
    }

    private Factory.Context context(Configuration block) {
        return new FactoryHelper.DefaultContext(block, job.getConfig(), Operators.class.getClassLoader());
    }
}
