package dev.cdccodec.trial;

import dev.cdccodec.KafkaOptions;
import dev.cdccodec.api.Options;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.broker.LocalBroker;
import dev.cdccodec.kafka.BrokerException;
import dev.cdccodec.kafka.KafkaRecords;
import dev.cdccodec.kafka.Subscription;
import dev.cdccodec.kafka.TopicReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import org.apache.flink.api.common.JobID;
import org.apache.flink.cdc.composer.definition.PipelineDef;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;

/** Watches one job on a local broker and Flink: how far it has read, and what it has written. */
final class Trial {
    /** A source option, without which a job on a quiet topic takes ten seconds to show that it has caught up. */
    static final String COMMIT_AT_ONCE = "properties.commit.offsets.at.once";

    private static final long PAUSE_MILLIS = 100;

    private final LocalBroker broker;
    private final LocalFlink flink;
    private final Options source;
    private final Set<String> topicsBefore;

    /** Call this once the input is loaded, and before the job is submitted. */
    Trial(LocalBroker broker, LocalFlink flink, PipelineDef job) {
        this.broker = broker;
        this.flink = flink;
        Map<String, String> options = new HashMap<>(job.getSource().getConfig().toMap());
        options.put("properties.request.timeout.ms", "120000");
        this.source = Options.of(options);
        this.topicsBefore = broker.topics();
    }

    /** Where each of the source's partitions ends now. */
    Map<TopicPartition, Long> ends() {
        try (TopicReader reader =
                TopicReader.browse(source.with(KafkaOptions.STARTUP_MODE, KafkaOptions.StartupMode.LATEST_OFFSET)
                        .with(KafkaOptions.CHECK_DUPLICATED_GROUP, false))) {
            Map<TopicPartition, Long> ends = reader.startingOffsets();
            ends.keySet().removeIf(partition -> !topicsBefore.contains(partition.topic()));
            return ends;
        } catch (BrokerException absent) {
            throw TrialException.failedRun(absent.getMessage() + "; the records' topics are " + topicsBefore);
        }
    }

    /** Waits until all that these offsets lead to is written and committed. */
    void awaitCatchingUp(JobID job, Map<TopicPartition, Long> ends) throws InterruptedException, ExecutionException {
        // The source commits its offsets once a checkpoint is complete, and the sink its transactions.
        while (!hasRead(ends)) {
            flink.tryCheckpoint(job);
            Thread.sleep(PAUSE_MILLIS);
        }
        // A task takes the next checkpoint only after it has finished committing.
        flink.tryCheckpoint(job);
        if (!ends().equals(ends)) {
            throw TrialException.wrongJob(
                    "the sink writes to a topic that the source reads; give the sink a topic, or the job a route");
        }
    }

    /** The committed records of the topics that the job has created, by topic, partition and offset. */
    List<RawRecord> output() {
        List<RawRecord> records = new ArrayList<>();
        for (String topic : broker.topics()) {
            if (!topicsBefore.contains(topic)) {
                broker.read(topic).forEach(record -> records.add(KafkaRecords.toRaw(record)));
            }
        }
        return records;
    }

    private boolean hasRead(Map<TopicPartition, Long> ends) throws InterruptedException, ExecutionException {
        Map<TopicPartition, OffsetAndMetadata> read = broker.admin()
                .listConsumerGroupOffsets(Subscription.of(source).groupId())
                .partitionsToOffsetAndMetadata()
                .get();
        return ends.entrySet().stream().allMatch(end -> {
            OffsetAndMetadata reached = read.get(end.getKey());
            return reached != null && reached.offset() >= end.getValue();
        });
    }
}
