package dev.cdccodec.bench.contenders;

import com.alibaba.fastjson2.JSON;
import com.alibaba.fastjson2.JSONObject;
import com.alibaba.otter.canal.protocol.FlatMessage;
import dev.cdccodec.bench.Contender;
import dev.cdccodec.bench.Records;
import dev.cdccodec.bench.Sink;
import dev.cdccodec.bench.data.Change.Operation;
import java.math.BigDecimal;
import java.sql.Types;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Canal to Debezium with fastjson2 on both sides. Numbers become numbers by {@code sqlType}; times stay text. */
public final class FastjsonConverter {
    private FastjsonConverter() {}

    public static Contender canalToDebezium() {
        return Contender.peer("fastjson2 FlatMessage", records -> {
            byte[][] values = Records.values(records);
            return (message, sink) -> convert(JSON.parseObject(values[message], FlatMessage.class), sink);
        });
    }

    private static void convert(FlatMessage message, Sink sink) {
        Operation operation = Operation.valueOf(message.getType());
        for (int i = 0; i < message.getData().size(); i++) {
            Map<String, @Nullable Object> row =
                    new JSONObject(2 * message.getSqlType().size());
            putTyped(message.getData().get(i), message.getSqlType(), row);
            Map<String, @Nullable Object> before = operation == Operation.DELETE ? row : null;
            if (operation == Operation.UPDATE) {
                before = new JSONObject(row);
                putTyped(message.getOld().get(i), message.getSqlType(), before);
            }
            Object after = operation == Operation.DELETE ? null : row;
            Object envelope =
                    Writers.debezium(before, after, operation.debezium, message.getDatabase(), message.getTable());
            Writers.written(Writers.json(envelope), sink);
        }
    }

    private static void putTyped(
            Map<String, String> texts, Map<String, Integer> types, Map<String, @Nullable Object> row) {
        texts.forEach((name, text) -> row.put(name, text == null ? null : typed(types.getOrDefault(name, 0), text)));
    }

    private static Object typed(int sqlType, String text) {
        return switch (sqlType) {
            case Types.TINYINT, Types.SMALLINT, Types.INTEGER, Types.BIGINT -> Long.valueOf(text);
            // For doubles too: keeping the digits is quicker than parsing and printing them.
            case Types.REAL, Types.DOUBLE, Types.DECIMAL -> new BigDecimal(text);
            default -> text;
        };
    }
}
