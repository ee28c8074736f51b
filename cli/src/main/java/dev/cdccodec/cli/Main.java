package dev.cdccodec.cli;

import dev.cdccodec.api.OptionException;
import dev.cdccodec.kafka.BrokerException;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code cdc-codec} command. */
@Command(
        name = "cdc-codec",
        mixinStandardHelpOptions = true,
        synopsisSubcommandLabel = "COMMAND",
        description = "Turns Debezium, Canal, Maxwell, SLS and JSON messages into events, schemas or another format.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  Decode Debezium messages, one on each line:",
            "    cdc-codec decode examples/orders.jsonl",
            "  See the schema of any JSON, and why each column has its type:",
            "    cdc-codec schema examples/clicks.jsonl -o value.format=json --explain",
            "  Turn Debezium into Canal:",
            "    cdc-codec convert examples/orders.jsonl -O value.format=canal-json",
            "  Read keys and positions too:",
            "    kcat -C -J -e -b localhost:9092 -t orders | cdc-codec decode --records",
            "",
            "`cdc-codec COMMAND --help` says more. The exit status is 0 on success, 1 for a bad record or failed input"
                    + " or output, and 2 for a wrong call or option."
        })
public final class Main {
    private Main() {}

    /** Runs the command on the process's own streams, and exits with its status. */
    public static void main(String[] args) {
        StopSignal stop = new StopSignal();
        Runtime.getRuntime().addShutdownHook(new Thread(stop::request));
        // System.out would hide write errors, such as a full disk.
        Streams streams = new Streams(
                new FileInputStream(FileDescriptor.in),
                new FileOutputStream(FileDescriptor.out),
                new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8),
                System.getProperty("cdccodec.terminals", ""),
                stop);
        System.exit(run(streams, args));
    }

    static int run(Streams streams, String... args) {
        try {
            execute(streams, args);
            return 0;
        } catch (Lines.ClosedPipe readerHasEnough) {
            return 0;
        } catch (ParameterException wrong) {
            return describe(wrong).report(streams);
        } catch (OptionException wrong) {
            return Failure.wrongCall(String.valueOf(wrong.getMessage())).report(streams);
        } catch (BrokerException broken) {
            return Failure.of(String.valueOf(broken.getMessage())).report(streams);
        } catch (Failure failure) {
            return failure.report(streams);
        } catch (OutOfMemoryError full) {
            return Failure.outOfMemory().report(streams);
        } finally {
            streams.stop().runEnded();
        }
    }

    private static void execute(Streams streams, String[] args) {
        CommandLine command = new CommandLine(new Main())
                .addSubcommand(new DecodeCommand(streams))
                .addSubcommand(new SchemaCommand(streams))
                .addSubcommand(new ConvertCommand(streams))
                .addSubcommand(new OptionsCommand(streams))
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setUsageHelpWidth(100);
        ParseResult call = command.parseArgs(args);
        CommandLine chosen =
                call.hasSubcommand() ? call.subcommand().commandSpec().commandLine() : command;
        if (command.isVersionHelpRequested() || chosen.isVersionHelpRequested()) {
            String version = Main.class.getPackage().getImplementationVersion();
            print(streams, "cdc-codec " + Objects.requireNonNullElse(version, "(unpackaged)"));
        } else if (command.isUsageHelpRequested() || chosen.isUsageHelpRequested()) {
            // Help shows `-o name=value`, as people type it, rather than `-o=name=value`.
            chosen.setSeparator(" ");
            print(streams, chosen.getUsageMessage(CommandLine.Help.Ansi.OFF));
        } else if (call.hasSubcommand()) {
            chosen.<Runnable>getCommand().run();
        } else {
            throw new ParameterException(command, "expected a command: decode, schema, convert or options");
        }
    }

    private static void print(Streams streams, String text) {
        try (Lines out = streams.output()) {
            out.println(text.stripTrailing());
        }
    }

    private static Failure describe(ParameterException wrong) {
        String nearest = wrong instanceof UnmatchedArgumentException unmatched
                        && !unmatched.getSuggestions().isEmpty()
                ? "; the nearest is " + unmatched.getSuggestions().get(0)
                : "";
        String command = wrong.getCommandLine().getCommandSpec().qualifiedName();
        return Failure.wrongCall(wrong.getMessage() + nearest).withHint("See `" + command + " --help`.");
    }
}
