package dev.cdccodec.it.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Writes the inputs from which a fuzzer starts: {@code Seeds TARGET FOLDER}. */
public final class Seeds {
    private Seeds() {}

    public static void main(String[] arguments) throws IOException {
        List<byte[]> seeds =
                switch (arguments[0]) {
                    case "Template" -> TemplateFuzzer.seeds();
                    case "Grammar" -> GrammarFuzzer.seeds();
                    case "Snapshot" -> SnapshotFuzzer.seeds();
                    default -> throw new IllegalArgumentException("no fuzzer is named " + arguments[0]);
                };
        Path folder = Files.createDirectories(Path.of(arguments[1]));
        for (int i = 0; i < seeds.size(); i++) {
            Files.write(folder.resolve("seed-" + i), seeds.get(i));
        }
    }
}
