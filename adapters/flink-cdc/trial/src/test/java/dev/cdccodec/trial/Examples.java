package dev.cdccodec.trial;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The jobs of examples/jobs, their samples, and what they must write. */
final class Examples {
    private static final Path FOLDER = Rig.PROJECT.resolve("examples/jobs");

    private Examples() {}

    static List<String> names() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".yaml"))
                    .map(name -> name.replace(".yaml", ""))
                    .sorted()
                    .toList();
        }
    }

    static Path job(String name) {
        return FOLDER.resolve(name + ".yaml");
    }

    static Path sample(String name) {
        return FOLDER.resolve(name + ".jsonl");
    }

    /** Lines as {@link Rig#lines} gives them. */
    static String expected(String name) throws IOException {
        try (InputStream in = Examples.class.getResourceAsStream("/examples/" + name + ".txt")) {
            return in == null ? "" : new String(in.readAllBytes(), UTF_8);
        }
    }

    /** Sorted for the one job whose partitions race each other. */
    static String comparable(String name, String lines) {
        return name.equals("distributed-tables")
                ? String.join("\n", lines.lines().sorted().toList())
                : lines;
    }
}
