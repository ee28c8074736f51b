package dev.cdccodec.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Writes events as JSON lines. */
@Command(
        name = "decode",
        mixinStandardHelpOptions = true,
        header = "Writes change events, one JSON object on each line.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footerHeading = "%nExamples:%n",
        footer = {
            "  cdc-codec decode examples/orders.jsonl",
            "  cdc-codec decode --records dump.jsonl.gz -o value.format=canal-json",
            "  Skip bad records, and keep them:",
            "    cdc-codec decode dump.jsonl -o ingestion.ignore-errors=true --dirty bad.jsonl",
            "  Go on where the last batch ended:",
            "    cdc-codec decode tuesday.jsonl --state shop.state",
            "  Watch a topic:",
            "    cdc-codec decode -o properties.bootstrap.servers=localhost:9092 -o topic=orders --follow"
        })
final class DecodeCommand implements Runnable {
    private final Streams streams;

    @Mixin
    private final InputFlags input = new InputFlags();

    DecodeCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public void run() {
        try (Lines out = streams.output()) {
            Decoding decoding = new Decoding(input, streams, out);
            decoding.resume();
            EventWriter events = new EventWriter(out.buffer());
            decoding.decodeAll(event -> {
                events.write(event);
                out.endLine();
            });
            decoding.finish();
        }
    }
}
