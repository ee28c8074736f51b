package dev.cdccodec.flink.source;

import dev.cdccodec.Codecs;
import dev.cdccodec.api.Decoder;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.bench.Catalogue;
import dev.cdccodec.bench.Sink;
import dev.cdccodec.bench.Task;
import dev.cdccodec.bench.WarmUp;
import dev.cdccodec.bench.Workload;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.flink.cdc.common.event.Event;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.CompilerControl;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The source's work for a record, from Kafka's bytes to Flink CDC's event with its binary rows and with inference on,
 * beside Flink SQL's format with the schema declared. Flink's side reads no key and stops at a row of Java objects.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 8, time = 400, timeUnit = TimeUnit.MILLISECONDS)
public class SourceBenchmark {
    private static final double MOST_WARMUP_SECONDS = 7;

    @Param({"debezium", "debezium-schema", "canal", "json"})
    public String input;

    @Param({"cdc-codec", "Flink"})
    public String reader;

    private final Sink sink = new Sink();
    private Task task;
    private int messages;
    private int next;

    @Setup
    public void start() throws Exception {
        Workload workload = new Catalogue().named(input);
        RawRecord[] records = workload.records().get();
        task = reader.equals("Flink") ? workload.contender(reader).start(records) : source(records);
        messages = records.length;
        WarmUp.untilCompiled(
                () -> {
                    for (int i = 0; i < messages; i++) {
                        record();
                    }
                },
                0,
                MOST_WARMUP_SECONDS);
    }

    @Benchmark
    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    public void record() throws Exception {
        task.run(next, sink);
        next = next + 1 == messages ? 0 : next + 1;
    }

    private Task source(RawRecord[] records) {
        String format = input.equals("json") ? "json" : input.replace("-schema", "") + "-json";
        Decoder decoder = Codecs.decoder(Map.of("value.format", format));
        var translator = new RecordTranslator(decoder, new FlinkEvents(CarriedTypes.AS_DECODED, (table, step) -> {}));
        List<ConsumerRecord<byte[], byte[]>> consumed = Stream.of(records)
                .map(record -> new ConsumerRecord<>(record.topic(), 0, 0, record.key(), record.value()))
                .toList();
        Consumer<Event> out = sink::object;
        return (message, unused) -> {
            if (!translator.emitIfAgreed(consumed.get(message), out)) {
                translator.agree(new Messages.Agreed(decoder.snapshot(), Map.of()));
                translator.emit(consumed.get(message), out);
            }
        };
    }
}
