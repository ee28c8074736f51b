package dev.cdccodec.bench.data;

import dev.cdccodec.api.RawRecord;
import java.util.Arrays;
import java.util.List;

/** Writes rows as Log Service's log groups, with protobuf's generated classes. Null cells are left out. */
public final class SlsProducer {
    private SlsProducer() {}

    public static RawRecord[] records(List<Change> changes, int logsPerGroup) {
        RawRecord[] records = new RawRecord[changes.size() / logsPerGroup];
        Arrays.setAll(records, i -> {
            Sls.LogGroup.Builder group = Sls.LogGroup.newBuilder()
                    .setTopic("orders")
                    .setSource("192.0.2." + i % 12)
                    .addTags(pair("__hostname__", "web-" + i % 12))
                    .addTags(pair("__path__", "/var/log/shop/orders.log"));
            changes.subList(i * logsPerGroup, (i + 1) * logsPerGroup).forEach(change -> group.addLogs(log(change)));
            return RawRecord.of("logs", null, group.build().toByteArray());
        });
        return records;
    }

    private static Sls.Log log(Change change) {
        Sls.Log.Builder log = Sls.Log.newBuilder()
                .setTime((int) (change.capturedNanos() / 1_000_000_000))
                .setNanos((int) (change.capturedNanos() % 1_000_000_000));
        change.row().forEach((name, value) -> {
            if (value != null) {
                log.addContents(pair(name, value.toString()));
            }
        });
        return log.build();
    }

    private static Sls.Pair pair(String key, String value) {
        return Sls.Pair.newBuilder().setKey(key).setValue(value).build();
    }
}
