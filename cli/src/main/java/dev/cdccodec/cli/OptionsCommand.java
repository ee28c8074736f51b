package dev.cdccodec.cli;

import dev.cdccodec.Codecs;
import dev.cdccodec.KafkaOptions;
import dev.cdccodec.api.Option;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Lists the options' declarations, for a terminal or as the reference page. */
@Command(
        name = "options",
        mixinStandardHelpOptions = true,
        header = "Lists the options that -o and -O take.",
        footerHeading = "%nExamples:%n",
        footer = {"  cdc-codec options", "  cdc-codec options canal", "  cdc-codec options --markdown > docs/options.md"
        })
final class OptionsCommand implements Runnable {
    private static final int WIDTH = 100;
    private static final String INDENT = "      ";
    private static final String INTRODUCTION = """
            # Options

            <!-- Written by `./cdc-codec options --markdown > docs/options.md`. Edit the declarations, not this page. -->

            Decoding options go to `Codecs.decoder` or the command's `-o`; encoding options go to `Codecs.encoder` or `-O`.

            - Choices ignore case, and `-` equals `_`.
            - A format's option may name its side, as in `key.json.…` or `value.json.…`. Without a side it belongs to the
              value, and one with a side wins.
            - An unknown name, a bad value or a forbidden pair fails when the decoder or encoder is built. Options of a
              format that is not in use are ignored.
            - The [Kafka source's](#kafka-source) options are for Flink CDC and the command's live topics, and the
              [sinks'](#kafka-sinks) for Flink CDC. A decoder or encoder on its own checks them, and then ignores them.
            """;

    private final Streams streams;

    @Parameters(paramLabel = "WORD", arity = "0..1", description = "Only options whose name or description has this.")
    private String word = "";

    @CommandLine.Option(names = "--markdown", description = "Writes the reference page.")
    private boolean markdown;

    OptionsCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public void run() {
        Map<String, List<Option<?>>> sections = new LinkedHashMap<>();
        addSections("Decoding", Codecs.decodeOptions(), sections);
        addSections("Encoding", Codecs.encodeOptions(), sections);
        addSection("Kafka source", KafkaOptions.SOURCE, sections);
        addSection("Kafka sinks", KafkaOptions.SINK, sections);
        if (sections.isEmpty()) {
            throw Failure.wrongCall("no option mentions '" + word + "'");
        }
        StringBuilder text = new StringBuilder(markdown ? INTRODUCTION : "");
        sections.forEach((heading, options) -> {
            text.append(text.isEmpty() ? "" : "\n");
            if (markdown) {
                appendTable(text, heading, options);
            } else {
                appendList(text, heading, options);
            }
        });
        try (Lines out = streams.output()) {
            out.println(text.toString().stripTrailing());
        }
    }

    private void addSections(
            String direction, Map<String, List<Option<?>>> declared, Map<String, List<Option<?>>> sections) {
        declared.forEach((format, options) ->
                addSection(direction + ": " + (format.isEmpty() ? "every format" : format), options, sections));
    }

    private void addSection(String heading, List<Option<?>> options, Map<String, List<Option<?>>> sections) {
        List<Option<?>> wanted = options.stream().filter(this::isWanted).toList();
        if (!wanted.isEmpty()) {
            sections.put(heading, wanted);
        }
    }

    private boolean isWanted(Option<?> option) {
        String text = option.name() + " " + option.description();
        return text.toLowerCase(Locale.ROOT).contains(word.toLowerCase(Locale.ROOT));
    }

    private static void appendTable(StringBuilder text, String heading, List<Option<?>> options) {
        text.append("## ").append(heading).append("\n\n");
        text.append("| option | takes | default | meaning |\n| --- | --- | --- | --- |\n");
        for (Option<?> option : options) {
            String byDefault = option.defaultText() == null ? "none" : "`" + option.defaultText() + "`";
            for (String cell : List.of("`" + option + "`", option.accepts(), byDefault, option.description())) {
                text.append("| ")
                        .append(cell.replace("|", "\\|").replace('\n', ' '))
                        .append(' ');
            }
            text.append("|\n");
        }
    }

    private static void appendList(StringBuilder text, String heading, List<Option<?>> options) {
        text.append(heading).append('\n');
        for (Option<?> option : options) {
            text.append("  ").append(option.name());
            text.append(option.defaultText() == null ? "" : " (default " + option.defaultText() + ")");
            String paragraph = option.description().replace('\n', ' ') + " Takes " + option.accepts() + ".";
            int width = WIDTH - INDENT.length();
            text.append('\n').append(paragraph.replaceAll("(.{1," + width + "}|\\S+)(?: +|$)", INDENT + "$1\n"));
        }
    }
}
