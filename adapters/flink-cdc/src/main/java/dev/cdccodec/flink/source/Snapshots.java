package dev.cdccodec.flink.source;

import dev.cdccodec.api.Schema;
import dev.cdccodec.api.SchemaChange.CreateTable;
import dev.cdccodec.api.TableId;
import dev.cdccodec.inference.InferenceSettings;
import dev.cdccodec.inference.SchemaInference;
import dev.cdccodec.inference.Transaction;
import java.util.HashMap;
import java.util.Map;

/** Opens decoders' snapshots as they were written, whatever the job's options and limits are now. */
final class Snapshots {
    private static final InferenceSettings UNLIMITED = new InferenceSettings(
            InferenceSettings.Strategy.CONTINUOUS,
            Map.of(),
            Map.of(),
            InferenceSettings.DEFAULTS.zone(),
            InferenceSettings.DEFAULTS.timestampFormat(),
            Integer.MAX_VALUE,
            Integer.MAX_VALUE);

    private Snapshots() {}

    static Map<TableId, Schema> schemas(byte[] snapshot) {
        Map<TableId, Schema> schemas = new HashMap<>();
        open(snapshot).tables().forEach(table -> schemas.put(table.table(), table.schema()));
        return schemas;
    }

    /** The snapshot without the tables that {@code other} lacks. */
    static byte[] onlyTablesOf(byte[] other, byte[] snapshot) {
        Map<TableId, Schema> kept = schemas(other);
        SchemaInference engine = open(snapshot);
        Iterable<CreateTable> tables = engine.tables();
        Transaction drops = engine.transaction();
        drops.begin(Transaction.Mode.DECODE, null);
        for (CreateTable table : tables) {
            if (!kept.containsKey(table.table())) {
                drops.drop(table.table());
            }
        }
        drops.commit();
        return engine.snapshot();
    }

    private static SchemaInference open(byte[] snapshot) {
        SchemaInference engine = new SchemaInference(UNLIMITED, (table, field) -> {});
        engine.restore(snapshot);
        return engine;
    }
}
