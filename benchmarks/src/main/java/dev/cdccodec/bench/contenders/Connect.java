package dev.cdccodec.bench.contenders;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.cdccodec.bench.Contender;
import dev.cdccodec.bench.Records;
import dev.cdccodec.bench.Sink;
import dev.cdccodec.bench.data.DebeziumProducer.Style;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.kafka.connect.data.Field;
import org.apache.kafka.connect.data.Struct;
import org.apache.kafka.connect.json.JsonConverter;
import org.jspecify.annotations.Nullable;

/** Kafka Connect's {@code JsonConverter} as a reader. */
public final class Connect {
    static final String NAME = "Connect JsonConverter";
    private static final Pattern WRAPPER = Pattern.compile("\\s*\\{\\s*\"schema\"\\s*:\\s*\\{");

    private Connect() {}

    /** Has schemas enabled if the first message starts with one. */
    public static Contender reader(Envelope envelope) {
        return Contender.peer(NAME, records -> {
            byte[][] values = Records.values(records);
            boolean wrapped = WRAPPER.matcher(new String(values[0], ISO_8859_1)).lookingAt();
            JsonConverter converter = (wrapped ? Style.SCHEMA : Style.BARE).converter();
            return (message, sink) -> {
                Object value = converter
                        .toConnectData(records[message].topic(), values[message])
                        .value();
                sink.object(value);
                if (!(value instanceof Struct struct)) {
                    envelope.read(value, sink);
                } else if (envelope == Envelope.DEBEZIUM) {
                    sink.row();
                    cells(struct.get("before"), sink);
                    cells(struct.get("after"), sink);
                } else {
                    sink.row();
                    cells(struct, sink);
                }
            };
        });
    }

    private static void cells(@Nullable Object value, Sink sink) {
        if (value instanceof Struct struct) {
            List<Field> fields = struct.schema().fields();
            for (int i = 0; i < fields.size(); i++) {
                cells(struct.get(fields.get(i)), sink);
            }
        } else {
            sink.cell(value);
        }
    }
}
