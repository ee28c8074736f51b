package dev.cdccodec.trial;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import org.apache.flink.api.common.JobID;
import org.apache.flink.configuration.CheckpointingOptions;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.RestartStrategyOptions;
import org.apache.flink.runtime.jobgraph.JobGraph;
import org.apache.flink.runtime.jobmaster.JobResult;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.apache.flink.runtime.minicluster.MiniClusterConfiguration;

/** A Flink cluster in this process, which listens on loopback alone. */
final class LocalFlink implements AutoCloseable {
    private static final String LOOPBACK = "127.0.0.1";
    private static final List<String> HOSTS = List.of(
            "rest.address",
            "rest.bind-address",
            "jobmanager.rpc.address",
            "jobmanager.bind-host",
            "taskmanager.host",
            "taskmanager.bind-host");

    private final MiniCluster cluster;
    private final Map<JobID, CompletableFuture<JobResult>> ends = new HashMap<>();

    LocalFlink(int slots) throws Exception {
        Map<String, String> settings = new HashMap<>();
        HOSTS.forEach(host -> settings.put(host, LOOPBACK));
        settings.put("rest.bind-port", "0");
        settings.put("taskmanager.memory.network.min", (64 + 2 * slots) + "m");
        settings.put("taskmanager.memory.network.max", (64 + 2 * slots) + "m");
        cluster = new MiniCluster(new MiniClusterConfiguration.Builder()
                .setConfiguration(Configuration.fromMap(settings))
                .setNumSlotsPerTaskManager(slots)
                .build());
        cluster.start();
    }

    /** A job that checkpoints only when told to, and ends at its first failure. */
    static Configuration jobSettings() {
        Configuration settings = new Configuration();
        settings.set(CheckpointingOptions.CHECKPOINTING_INTERVAL, Duration.ofDays(365));
        settings.set(RestartStrategyOptions.RESTART_STRATEGY, "none");
        return settings;
    }

    MiniCluster cluster() {
        return cluster;
    }

    JobID submit(JobGraph graph) {
        return cluster.submitJob(graph).join().getJobID();
    }

    /** Takes a checkpoint, unless the job's tasks are not all running. */
    void tryCheckpoint(JobID job) throws InterruptedException, ExecutionException {
        CompletableFuture<JobResult> end = end(job);
        answerOrEnd(cluster.triggerCheckpoint(job), end).get();
        if (end.isDone()) {
            throw TrialException.failedRun(end.get()
                    .getSerializedThrowable()
                    .map(TrialException::reason)
                    .orElse("the job ended before it had caught up"));
        }
    }

    /** Cancels the job, and waits for its end. */
    void cancel(JobID job) {
        answerOrEnd(cluster.cancelJob(job), end(job)).join();
        end(job).join();
    }

    @Override
    public void close() {
        cluster.closeAsync().join();
    }

    private CompletableFuture<JobResult> end(JobID job) {
        return ends.computeIfAbsent(job, cluster::requestJobResult);
    }

    /** A job that fails may never answer a request that it has in hand, and Flink then waits for five minutes. */
    private static CompletableFuture<?> answerOrEnd(CompletableFuture<?> request, CompletableFuture<JobResult> end) {
        return CompletableFuture.anyOf(request.exceptionally(refused -> null), end);
    }
}
