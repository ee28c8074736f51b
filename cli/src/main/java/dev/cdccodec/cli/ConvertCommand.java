package dev.cdccodec.cli;

import dev.cdccodec.Codecs;
import dev.cdccodec.api.Encoder;
import dev.cdccodec.api.OptionException;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.cli.records.RecordWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Decodes records and encodes their events again. */
@Command(
        name = "convert",
        mixinStandardHelpOptions = true,
        header = "Writes the records in another format, as `kcat -J` lines.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footerHeading = "%nExamples:%n",
        footer = {
            "  Debezium to Canal, and then the messages alone:",
            "    cdc-codec convert examples/orders.jsonl -O value.format=canal-json",
            "    cdc-codec convert examples/orders.jsonl -O value.format=canal-json | jq -r .payload",
            "  Canal to Debezium, with Kafka Connect's schemas:",
            "    cdc-codec convert canal.jsonl -o value.format=canal-json \\",
            "      -O debezium-json.include-schema.enabled=true"
        })
final class ConvertCommand implements Runnable {
    private final Streams streams;

    @Option(
            names = "-O",
            paramLabel = "name=value",
            description = "An encoding option. The output is debezium-json unless value.format says otherwise.")
    private Map<String, String> encodingOptions = new LinkedHashMap<>();

    @Mixin
    private final InputFlags input = new InputFlags();

    ConvertCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public void run() {
        Encoder encoder = encoder();
        try (Lines out = streams.output()) {
            Decoding decoding = new Decoding(input, streams, out);
            decoding.resumeAndAnnounceAgain();
            RecordWriter writer = new RecordWriter(out.buffer());
            Consumer<RawRecord> records = record -> {
                writer.write(record);
                out.endLine();
            };
            decoding.decodeAll(event -> encoder.encode(event, records));
            decoding.finish();
        }
    }

    private Encoder encoder() {
        try {
            return Codecs.encoder(encodingOptions);
        } catch (OptionException wrong) {
            throw Failure.wrongCall("-O: " + wrong.getMessage());
        }
    }
}
