package dev.cdccodec.cli;

import dev.cdccodec.KafkaOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments of every command that reads records. */
final class InputFlags {
    @Parameters(paramLabel = "FILE", description = "Input, plain or .gz. None, or -, is standard input.")
    List<String> files = new ArrayList<>();

    @Option(
            names = "-o",
            paramLabel = "name=value",
            description = {
                "A decoding option; `cdc-codec options` lists them. The commonest:",
                "value.format=debezium-json (the default), canal-json or json."
            })
    Map<String, String> options = new LinkedHashMap<>();

    @Option(names = "--records", description = "Lines are `kcat -J` records. Otherwise each is a message's value.")
    boolean records;

    @Option(
            names = "--topic",
            paramLabel = "NAME",
            description = "The topic of bare values. By default, the file's name up to its first dot, or stdin.")
    @Nullable
    String topic;

    @Option(
            names = "--dirty",
            paramLabel = "FILE",
            description = "Gets the records that -o ingestion.ignore-errors=true skips, each with its error.")
    @Nullable
    Path dirty;

    @Option(
            names = "--state",
            paramLabel = "FILE",
            description = "Carries schemas between runs: read if it is there, and replaced when the run succeeds.")
    @Nullable
    Path state;

    @Option(names = "--follow", description = "Waits for a live topic's new records until interrupted.")
    boolean follow;

    List<String> filesOrStandardInput() {
        return files.isEmpty() ? List.of(FileSource.STANDARD_INPUT) : files;
    }

    /** Whether records come from a broker. A job's options may name one, and still be tried on a FILE. */
    boolean isLive() {
        return files.isEmpty() && options.containsKey(KafkaOptions.BOOTSTRAP_SERVERS.name());
    }

    /** Refuses, before anything is read or written, a call that could not finish or would destroy a file. */
    void check() {
        if (follow && !isLive()) {
            throw Failure.wrongCall("--follow is for a live topic, which takes -o " + KafkaOptions.BOOTSTRAP_SERVERS
                    + "=HOST:PORT and no FILE");
        }
        if (isLive() && (records || topic != null)) {
            throw Failure.wrongCall("--records and --topic are for files, so give a FILE or -; a live topic is named"
                    + " by -o topic=NAME");
        }
        if (records && topic != null) {
            throw Failure.wrongCall("--topic is for bare values; with --records each line names its own");
        }
        for (String file : filesOrStandardInput()) {
            boolean standard = file.equals(FileSource.STANDARD_INPUT);
            Path path = Path.of(standard ? "/dev/stdin" : file);
            if (!standard && (Files.isDirectory(path) || !Files.isReadable(path))) {
                String reason = Files.exists(path) ? "permission denied" : "no such file";
                throw Failure.wrongCall(
                        "cannot read " + file + ": " + (Files.isDirectory(path) ? "it is a folder" : reason));
            }
            refuseOverwriting("--dirty", dirty, path, "an input");
            refuseOverwriting("--state", state, path, "an input");
        }
        refuseOverwriting("--dirty", dirty, state, "the --state file");
    }

    private static Path absolute(Path path) {
        return path.toAbsolutePath().normalize();
    }

    private static void refuseOverwriting(String flag, @Nullable Path written, @Nullable Path other, String role) {
        if (written == null || other == null) {
            return;
        }
        try {
            boolean bothExist = Files.isRegularFile(written) && Files.exists(other);
            if (bothExist ? Files.isSameFile(written, other) : absolute(written).equals(absolute(other))) {
                throw Failure.wrongCall(flag + " " + written + " is also " + role + "; name another file");
            }
        } catch (IOException unreadable) {
            throw Failure.wrongCall("cannot use " + flag + " " + written, unreadable);
        }
    }
}
