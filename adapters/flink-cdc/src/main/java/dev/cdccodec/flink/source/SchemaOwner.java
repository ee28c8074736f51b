package dev.cdccodec.flink.source;

import dev.cdccodec.api.TableId;
import dev.cdccodec.kafka.Cluster;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.flink.api.connector.source.SourceEvent;
import org.apache.flink.api.connector.source.SplitEnumerator;
import org.apache.flink.api.connector.source.SplitEnumeratorContext;
import org.apache.flink.connector.kafka.source.enumerator.KafkaSourceEnumerator;
import org.apache.flink.util.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/**
 * The enumerator: Flink's own for partitions, and the one owner of the schemas; see {@link Messages}. Like Flink CDC's
 * coordinator it outlives a failed task, so the two never disagree about how wide a table has become.
 */
final class SchemaOwner implements SplitEnumerator<Split, OwnerState> {
    private final SourceSettings settings;
    private final SplitEnumeratorContext<Split> context;
    private final ClassLoader loader = Thread.currentThread().getContextClassLoader();
    private final KafkaSourceEnumerator partitions;
    private final Map<TableId, Announcement> announcements;
    private final Map<Integer, Messages.Learned> waiting = new TreeMap<>();
    private final Set<Integer> newcomers = new HashSet<>();
    private final byte @Nullable [] restored;
    private @Nullable Agreement agreement;

    SchemaOwner(SourceSettings settings, SplitEnumeratorContext<Split> context, OwnerState state) {
        this.settings = settings;
        this.context = context;
        this.partitions = PartitionContext.enumerator(settings, context, state.partitions());
        this.announcements = new HashMap<>(state.announcements());
        this.restored = state.agreed();
    }

    @Override
    public void start() {
        context.callAsync(() -> restored == null ? startAfresh() : resume(restored), (started, failure) -> {
            if (failure != null) {
                ExceptionUtils.rethrow(failure);
            }
            agreement = started;
            partitions.start();
            agreeIfAllWait();
        });
    }

    @Override
    public void handleSourceEvent(int subtask, SourceEvent received) {
        SourceEvent event = Messages.unpack(received);
        if (event instanceof Messages.Announcing announcing) {
            announcements.put(announcing.table(), announcing.announcement());
        } else if (event instanceof Messages.Learned learned) {
            if (waiting.isEmpty()) {
                context.registeredReaders().keySet().stream()
                        .filter(other -> other != subtask)
                        .forEach(other -> context.sendEventToSourceReader(other, new Messages.Wanted()));
            }
            waiting.put(subtask, learned);
            agreeIfAllWait();
        }
    }

    @Override
    public void addReader(int subtask) {
        newcomers.add(subtask);
        partitions.addReader(subtask);
    }

    /** Flink calls this for every subtask that it restarts. */
    @Override
    public void addSplitsBack(List<Split> splits, int subtask) {
        waiting.remove(subtask);
        partitions.addSplitsBack(Split.partitionsOf(splits), subtask);
    }

    @Override
    public void handleSplitRequest(int subtask, @Nullable String host) {
        partitions.handleSplitRequest(subtask, host);
    }

    @Override
    public OwnerState snapshotState(long checkpoint) throws Exception {
        byte[] agreed = agreement == null ? restored : agreement.whole();
        return new OwnerState(partitions.snapshotState(checkpoint), agreed, Map.copyOf(announcements));
    }

    @Override
    public void close() {
        partitions.close();
    }

    private Agreement startAfresh() {
        Cluster.of(settings.options()).checkReachable();
        settings.subscription().checkGroupIsFree();
        return new Agreement(settings, loader, settings.sampled(loader).snapshot());
    }

    private Agreement resume(byte[] snapshot) {
        Cluster.of(settings.options()).checkReachable();
        Agreement resumed = new Agreement(settings, loader, snapshot);
        resumed.requireSameKeys();
        return resumed;
    }

    private void agreeIfAllWait() {
        if (agreement == null || waiting.size() < context.currentParallelism()) {
            return;
        }
        byte[] snapshot = agreement.merge(List.copyOf(waiting.values()));
        for (int subtask : waiting.keySet()) {
            Map<TableId, Announcement> earlier = newcomers.remove(subtask) ? Map.copyOf(announcements) : Map.of();
            context.sendEventToSourceReader(subtask, Messages.pack(new Messages.Agreed(snapshot, earlier)));
        }
        waiting.clear();
    }
}
