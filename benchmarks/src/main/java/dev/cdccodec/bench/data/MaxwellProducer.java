package dev.cdccodec.bench.data;

import dev.cdccodec.api.RawRecord;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Writes changes as Maxwell does with its default settings, in transactions of two rows on average. */
public final class MaxwellProducer {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss.SSS");

    private MaxwellProducer() {}

    public static RawRecord[] records(List<Change> changes) {
        Random random = new Random(5);
        RawRecord[] records = new RawRecord[changes.size()];
        int transaction = 88_000;
        int offset = 0;
        for (int i = 0; i < records.length; i++) {
            Change change = changes.get(i);
            Map<String, Object> message = head(change);
            message.put("xid", transaction);
            if (random.nextBoolean()) {
                message.put("commit", true);
                transaction += 1 + random.nextInt(20);
                offset = 0;
            } else {
                message.put("xoffset", offset++);
            }
            message.put("data", cells(change.row()));
            if (change.operation() == Change.Operation.UPDATE) {
                message.put("old", cells(changed(change)));
            }
            records[i] = RawRecord.of("maxwell", null, JsonProducer.bytes(JsonProducer.COMPACT, message));
        }
        return records;
    }

    /** The members that every message starts with, in a map that may be changed. */
    public static Map<String, Object> head(Change change) {
        Map<String, Object> head = new LinkedHashMap<>();
        head.put("database", Table.DATABASE);
        head.put("table", change.table().name());
        head.put("type", change.operation().name().toLowerCase(Locale.ROOT));
        head.put("ts", change.committedMillis() / 1000);
        return head;
    }

    /** The old values of the cells that an update changed. */
    public static Map<String, @Nullable Object> changed(Change update) {
        Map<String, @Nullable Object> old = new LinkedHashMap<>(Objects.requireNonNull(update.before()));
        old.keySet().removeIf(name -> !update.changed(name));
        return old;
    }

    private static Map<String, @Nullable Object> cells(Map<String, @Nullable Object> image) {
        Map<String, @Nullable Object> cells = new LinkedHashMap<>(image);
        cells.replaceAll((name, value) -> {
            if (value instanceof Instant instant) {
                return TIME.format(instant.atOffset(ZoneOffset.UTC));
            } else if (value instanceof Boolean flag) {
                return flag ? 1 : 0;
            }
            return value instanceof LocalDateTime time ? TIME.format(time) : value;
        });
        return cells;
    }
}
