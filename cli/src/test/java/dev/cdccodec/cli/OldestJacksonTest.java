package dev.cdccodec.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Hosts bring their own Jackson. The command holds every format, so it is run on the oldest and must say the same. */
class OldestJacksonTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "decode, debezium-postgres-schema, debezium-json",
        "convert, debezium-mysql-plain, debezium-json",
        "convert, canal-json, canal-json"
    })
    void capturesGiveTheSameOutput(String command, String capture, String format) throws Exception {
        assertSameOutput(
                command, "--records", "../captures/" + capture + "/records.jsonl.gz", "-ovalue.format=" + format);
    }

    @Test
    void extremesAndBadRecordsGiveTheSameOutput() throws Exception {
        Path input = Files.write(
                folder.resolve("extremes.jsonl"),
                List.of(
                        "{\"double\":2e23,\"tiny\":4.9e-324,\"text\":\"\\ud83c\\udf81\\u0000\"}",
                        "{\"digits\":" + "9".repeat(5000) + "}",
                        "{\"" + "n".repeat(60_000) + "\":1}",
                        "{\"deep\":" + "[".repeat(900) + "]".repeat(900) + "}",
                        "{\"deeper\":" + "[".repeat(5000) + "]".repeat(5000) + "}",
                        // Longer than Jackson 2.15.0 allows by default.
                        "{\"long\":\"\\n" + "x".repeat(5_100_000) + "\"}",
                        "{\"cut\":\"",
                        "{\"a\":01}",
                        "{\"a\":\"\\ud83c\"}",
                        "{\"a\":1} 2"));

        assertSameOutput("decode", input.toString(), "-ovalue.format=json", "-oingestion.ignore-errors=true");
    }

    private void assertSameOutput(String... args) throws IOException, InterruptedException {
        List<String> classPath =
                new ArrayList<>(List.of(System.getProperty("java.class.path").split(File.pathSeparator)));
        assertThat(classPath.removeIf(entry -> entry.contains("jackson"))).isTrue();
        classPath.add(System.getProperty("oldest.jackson"));
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                String.join(File.pathSeparator, classPath),
                Main.class.getName()));
        command.addAll(List.of(args));
        Path errors = folder.resolve("errors");
        Process process =
                new ProcessBuilder(command).redirectError(errors.toFile()).start();
        List<String> oldest = process.inputReader(UTF_8).lines().toList();

        assertThat(process.waitFor()).as(Files.readString(errors)).isZero();
        List<String> newest = Call.of("", (Object) args).lines();
        assertThat(oldest.size()).isPositive().isEqualTo(newest.size());
        for (int i = 0; i < oldest.size(); i++) {
            assertThat(oldest.get(i)).isEqualTo(newest.get(i));
        }
    }
}
