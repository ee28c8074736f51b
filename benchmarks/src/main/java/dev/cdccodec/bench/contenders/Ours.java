package dev.cdccodec.bench.contenders;

import dev.cdccodec.Codecs;
import dev.cdccodec.DecodeOptions;
import dev.cdccodec.api.Decoder;
import dev.cdccodec.api.Options;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.bench.Contender;
import dev.cdccodec.bench.Contender.Role;
import dev.cdccodec.bench.Records;
import dev.cdccodec.bench.Task;
import dev.cdccodec.inference.InferenceSettings.Strategy;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** cdc-codec's decoders, through the public API. */
public final class Ours {
    public static final String NAME = "cdc-codec";

    private Ours() {}

    /** Reads every cell with its type's getter, and builds each String and BigDecimal. */
    public static Contender decoder(Map<String, String> options) {
        return new Contender(NAME, Role.OURS, records -> task(options, records, new CellReader.Built()));
    }

    /** Copies text out as UTF-8, and takes decimals unscaled where they fit a long, as an engine does. */
    public static Contender utf8Decoder(Map<String, String> options) {
        return new Contender(NAME + " UTF-8", Role.OURS_UTF8, records -> task(options, records, new CellReader.Utf8()));
    }

    /** What an option is compared with: the same values without their keys, under these options. */
    public static Contender plainCase(Map<String, String> options) {
        return Contender.peer("plain case", records -> {
            RawRecord[] keyless = Arrays.stream(records)
                    .map(record -> RawRecord.of(record.topic(), null, record.value()))
                    .toArray(RawRecord[]::new);
            return task(options, keyless, new CellReader.Built());
        });
    }

    /** An option and the plain case, both through the UTF-8 getters, which leaves out what building strings costs. */
    public static List<Contender> utf8Pair(Map<String, String> options, Map<String, String> plain) {
        return List.of(
                new Contender(NAME, Role.OURS, records -> task(options, records, new CellReader.Utf8())),
                Contender.peer("plain case", records -> task(plain, records, new CellReader.Utf8())));
    }

    /** A decoder that has seen its sample, if its strategy needs one. */
    static Decoder sampled(Map<String, String> options, RawRecord[] records) {
        Decoder decoder = Codecs.decoder(options);
        if (Options.of(options).get(DecodeOptions.STRATEGY) == Strategy.CONTINUOUS) {
            return decoder;
        }
        for (int i = 0; i < Math.min(decoder.sampleSize(), records.length); i++) {
            decoder.sample(records[i]);
        }
        return decoder;
    }

    private static Task task(Map<String, String> options, RawRecord[] records, CellReader reader) {
        Decoder decoder = sampled(options, records);
        if (options.containsKey(DecodeOptions.METADATA.name())) {
            return (message, sink) -> decoder.decode(records[message], reader.into(sink));
        }
        // Like the peers, this starts from the arrays; like a connector, it wraps each in a new record.
        String[] topics = new String[records.length];
        byte[][] keys = new byte[records.length][];
        // No streams, whose lambdas would count in our cold start alone.
        for (int i = 0; i < records.length; i++) {
            topics[i] = records[i].topic();
            keys[i] = records[i].key();
        }
        byte[][] values = Records.values(records);
        return (message, sink) ->
                decoder.decode(RawRecord.of(topics[message], keys[message], values[message]), reader.into(sink));
    }
}
