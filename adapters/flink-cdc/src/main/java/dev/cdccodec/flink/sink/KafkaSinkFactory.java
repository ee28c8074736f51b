package dev.cdccodec.flink.sink;

import dev.cdccodec.KafkaOptions;
import dev.cdccodec.api.OptionException;
import dev.cdccodec.api.Options;
import dev.cdccodec.flink.ConnectorFactory;
import org.apache.flink.cdc.common.factories.DataSinkFactory;
import org.apache.flink.cdc.common.sink.DataSink;

/** The sink of {@code type: kafka}. */
public final class KafkaSinkFactory extends ConnectorFactory implements DataSinkFactory {
    /** For Flink CDC's lookup. */
    public KafkaSinkFactory() {}

    @Override
    public String identifier() {
        return "kafka";
    }

    @Override
    public DataSink createDataSink(Context context) {
        Options options = options(context);
        if (EncodingWriter.buffers(options)) {
            throw new OptionException("option " + KafkaOptions.BUFFER_MAX_ROWS + " needs a sink of type upsert-kafka");
        }
        return new KafkaDataSink(options, context);
    }
}
