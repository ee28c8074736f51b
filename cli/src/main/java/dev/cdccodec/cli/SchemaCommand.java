package dev.cdccodec.cli;

import dev.cdccodec.api.Cause;
import dev.cdccodec.api.Position;
import dev.cdccodec.api.SchemaChange.CreateTable;
import dev.cdccodec.inference.ddl.Ddl;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Prints the final schemas. */
@Command(
        name = "schema",
        mixinStandardHelpOptions = true,
        header = "Writes each table's final schema as Flink SQL.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footerHeading = "%nExamples:%n",
        footer = {
            "  cdc-codec schema examples/orders.jsonl",
            "  Why did a column become STRING?",
            "    cdc-codec schema examples/clicks.jsonl -o value.format=json --explain",
            "  What is in this topic?",
            "    cdc-codec schema -o properties.bootstrap.servers=localhost:9092 -o topic=orders",
            "  Start from schemas that you have saved and edited:",
            "    cdc-codec decode orders.jsonl -o scan.value.initial-schemas.ddls=\"$$(cat orders.sql)\""
        })
final class SchemaCommand implements Runnable {
    private final Streams streams;

    @Option(names = "--explain", description = "Comments each column with the value and record that gave it its type.")
    private boolean explain;

    @Mixin
    private final InputFlags input = new InputFlags();

    SchemaCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public void run() {
        if (input.follow) {
            throw Failure.wrongCall("--follow is for decode and convert; schema samples a topic and ends");
        }
        try (Lines out = streams.output()) {
            Decoding decoding = new Decoding(input, streams, out);
            decoding.resume();
            List<CreateTable> tables = decoding.learnSchemas();
            for (CreateTable table : tables) {
                out.println(Ddl.print(table.table(), table.schema(), explain ? explanations(table) : Map.of()));
            }
            if (tables.isEmpty()) {
                streams.tell("no table: the input holds no rows");
            }
            decoding.finish();
        }
    }

    private Map<String, String> explanations(CreateTable table) {
        Map<String, String> comments = new HashMap<>();
        table.causes().forEach((column, cause) -> comments.put(column, explanation(cause)));
        return comments;
    }

    private String explanation(Cause cause) {
        Position position = cause.position();
        // Only bare values have an offset but no partition, and theirs is the line.
        if (!input.records && position != null && position.partition() < 0 && position.offset() >= 0) {
            return cause.reason() + " (" + position.topic() + ", line " + position.offset() + ")";
        }
        return cause.toString();
    }
}
