package dev.cdccodec.bench.contenders;

import com.alibaba.fastjson2.JSON;
import com.alibaba.otter.canal.protocol.FlatMessage;
import dev.cdccodec.bench.Contender;
import dev.cdccodec.bench.Records;

/** fastjson2's readers that need nothing written for the table. */
public final class Fastjson {
    private Fastjson() {}

    /** Parses into maps and lists. */
    public static Contender trees(Envelope envelope) {
        return Contender.peer("fastjson2", records -> {
            byte[][] values = Records.values(records);
            return (message, sink) -> {
                byte[] value = values[message];
                Object tree = value[0] == '{' ? JSON.parseObject(value) : JSON.parse(value);
                sink.object(tree);
                envelope.read(tree, sink);
            };
        });
    }

    /** Parses into Canal's own class, as Canal's client does. */
    public static Contender flatMessages() {
        return Contender.peer("fastjson2 FlatMessage", records -> {
            byte[][] values = Records.values(records);
            return (message, sink) -> {
                FlatMessage flat = JSON.parseObject(values[message], FlatMessage.class);
                sink.object(flat);
                Envelope.rows(flat.getData(), sink);
                sink.tree(flat.getOld());
            };
        });
    }
}
