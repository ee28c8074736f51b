package dev.cdccodec.bench.data;

import com.alibaba.fastjson2.JSON;
import com.alibaba.fastjson2.JSONWriter;
import com.alibaba.otter.canal.protocol.FlatMessage;
import dev.cdccodec.api.RawRecord;
import java.math.BigDecimal;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Writes changes as Canal does with {@code flatMessage} on: its own class, through fastjson2. */
public final class CanalProducer {
    static final String TOPIC = "canal";
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss.SSS").withZone(ZoneOffset.UTC);

    private CanalProducer() {}

    /** One message for each change. */
    public static RawRecord[] records(List<Change> changes) {
        return records(changes, 1);
    }

    /** Gathers the changes of one table into messages of this many rows with the same operation. */
    public static RawRecord[] records(List<Change> changes, int rowsPerMessage) {
        List<RawRecord> records = new ArrayList<>();
        Map<Change.Operation, List<Change>> batches = new EnumMap<>(Change.Operation.class);
        for (Change change : changes) {
            List<Change> batch = batches.computeIfAbsent(change.operation(), unused -> new ArrayList<>());
            batch.add(change);
            if (batch.size() == rowsPerMessage) {
                records.add(RawRecord.of(TOPIC, null, bytes(message(batch))));
                batch.clear();
            }
        }
        return records.toArray(RawRecord[]::new);
    }

    public static byte[] bytes(FlatMessage message) {
        return JSON.toJSONBytes(message, JSONWriter.Feature.WriteNulls);
    }

    public static FlatMessage message(List<Change> batch) {
        Change first = batch.get(0);
        FlatMessage message = new FlatMessage(1000L + first.sequence());
        message.setDatabase(Table.DATABASE);
        message.setTable(first.table().name());
        message.setPkNames(new ArrayList<>(List.of(Table.KEY)));
        message.setIsDdl(false);
        message.setType(first.operation().name());
        message.setSql("");
        message.setEs(first.committedMillis());
        message.setTs(first.capturedNanos() / 1_000_000);
        message.setGtid(first.gtid());
        message.setMysqlType(new LinkedHashMap<>());
        message.setSqlType(new LinkedHashMap<>());
        for (Field field : first.table().fields()) {
            message.getMysqlType().put(field.name(), field.mysqlType());
            message.getSqlType().put(field.name(), field.type().sqlType);
        }
        message.setData(new ArrayList<>());
        batch.forEach(change -> message.getData().add(texts(change.row(), column -> true)));
        if (first.operation() == Change.Operation.UPDATE) {
            message.setOld(new ArrayList<>());
            batch.forEach(c -> message.getOld().add(texts(Objects.requireNonNull(c.before()), c::changed)));
        }
        return message;
    }

    /** Canal carries every value as the text that MySQL prints. */
    static @Nullable String text(@Nullable Object value) {
        if (value instanceof Boolean flag) {
            return flag ? "1" : "0";
        } else if (value instanceof TemporalAccessor time) {
            return TIME.format(time);
        } else if (value instanceof BigDecimal decimal) {
            return decimal.toPlainString();
        }
        return value == null ? null : value.toString();
    }

    private static Map<String, String> texts(Map<String, @Nullable Object> image, Predicate<String> wanted) {
        Map<String, String> texts = new LinkedHashMap<>();
        image.forEach((column, value) -> {
            if (wanted.test(column)) {
                texts.put(column, text(value));
            }
        });
        return texts;
    }
}
