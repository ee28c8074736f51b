package dev.cdccodec.bench.contenders;

import dev.cdccodec.bench.Contender;
import dev.cdccodec.bench.Records;
import dev.cdccodec.bench.data.Sls;

/** The classes that protoc generates for a log group, as a reader. A value's column is known only by its key. */
final class SlsClasses {
    private SlsClasses() {}

    static Contender reader() {
        return Contender.peer("protobuf classes", records -> {
            byte[][] values = Records.values(records);
            return (message, sink) -> {
                Sls.LogGroup group = Sls.LogGroup.parseFrom(values[message]);
                for (int i = 0; i < group.getLogsCount(); i++) {
                    Sls.Log log = group.getLogs(i);
                    sink.row();
                    sink.number(log.getTime());
                    for (int content = 0; content < log.getContentsCount(); content++) {
                        sink.object(log.getContents(content).getKey());
                        sink.text(log.getContents(content).getValue());
                    }
                }
            };
        });
    }
}
