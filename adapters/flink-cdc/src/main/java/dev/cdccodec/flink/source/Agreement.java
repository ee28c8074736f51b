package dev.cdccodec.flink.source;

import dev.cdccodec.DecodeOptions;
import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.Decoder;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.TableId;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that readers have learned. It includes dropped tables, since Flink CDC keeps their schemas, so one that is made
 * again must widen from there. Readers go on without them, and only readers are held to the limit on tables.
 */
final class Agreement {
    private final SourceSettings settings;
    private final ClassLoader loader;
    private byte[] whole;

    /** The only reader's last snapshot; null before its first, and with distributed tables, which are never dropped. */
    private byte @Nullable [] ofOnlyReader;

    Agreement(SourceSettings settings, ClassLoader loader, byte[] whole) {
        this.settings = new SourceSettings(
                settings.options().with(DecodeOptions.MAX_TABLES, Integer.MAX_VALUE), settings.distributed());
        this.loader = loader;
        this.whole = whole;
    }

    byte[] whole() {
        return whole;
    }

    /** Takes what each subtask has learned, in their order, and gives the snapshot that they all go on from. */
    byte[] merge(List<Messages.Learned> bySubtask) {
        Decoder merged = decoder();
        for (Messages.Learned learned : bySubtask) {
            if (learned.snapshot() != null) {
                merged.merge(learned.snapshot());
            }
        }
        whole = merged.snapshot();
        byte[] first = bySubtask.get(0).snapshot();
        if (first != null && !settings.distributed()) {
            ofOnlyReader = first;
        }
        return ofOnlyReader == null ? whole : Snapshots.onlyTablesOf(ofOnlyReader, whole);
    }

    /** Refuses DDL that gives a restored table another key. The only reader sees that itself, as it announces. */
    void requireSameKeys() {
        if (settings.distributed()) {
            Map<TableId, Schema> saved = Snapshots.schemas(whole);
            Snapshots.schemas(decoder().snapshot()).forEach((table, schema) -> {
                try {
                    KeptKeys.requireSame(saved.get(table), schema);
                } catch (DecodeException refusal) {
                    throw new DecodeException("table " + table + ": " + refusal.reason());
                }
            });
        }
    }

    private Decoder decoder() {
        Decoder decoder = settings.newDecoder(loader);
        decoder.merge(whole);
        return decoder;
    }
}
