package dev.cdccodec.docs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Each Java block of the manual is the body of a method. A comment that starts with "given:" just above it is its
 * hidden set-up, and a text block just below it is what it must print.
 */
class ManualTest {
    private static final Path ROOT = Path.of("..").toAbsolutePath().normalize();

    private static final Pattern EXAMPLE = Pattern.compile(
            "(?:<!-- given:((?:[^-]|-(?!->))*+)-->\\s*)?```java\\R(.*?)```(?:\\R```text\\R(.*?)```)?", Pattern.DOTALL);

    private static final Pattern LINK = Pattern.compile("]\\(([^):#]+)(#[^)]*)?\\)");

    private static final String SOURCE = """
            import static java.nio.charset.StandardCharsets.UTF_8;
            import dev.cdccodec.*;
            import dev.cdccodec.api.*;
            import dev.cdccodec.inference.SchemaInference;
            import dev.cdccodec.json.*;
            import dev.cdccodec.json.read.*;
            import dev.cdccodec.spi.*;
            import java.util.*;
            %s
            public class Example implements java.util.concurrent.Callable<Void> {
                public Void call() throws Exception {
                    %s
                    return null;
                }
            }
            """;

    @TestFactory
    List<DynamicTest> javaExamplesRunAndPrintWhatIsShown(@TempDir Path scratch) throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Path page : pages()) {
            for (MatchResult example :
                    EXAMPLE.matcher(Files.readString(page)).results().toList()) {
                tests.add(dynamicTest(page.getFileName() + " at character " + example.start(), () -> {
                    String body = Objects.requireNonNullElse(example.group(1), "") + example.group(2);
                    String printed = run(body, Files.createTempDirectory(scratch, "example"));
                    assertThat(printed).isEqualToNormalizingNewlines(Objects.requireNonNullElse(example.group(3), ""));
                }));
            }
        }
        assertThat(tests).isNotEmpty();
        return tests;
    }

    /** The README's other command is the one that runs this test. */
    @Test
    void theReadmesCommandDecodesItsExample() throws Exception {
        List<String> commands = Files.readAllLines(ROOT.resolve("README.md")).stream()
                .filter(line -> line.startsWith("./cdc-codec "))
                .toList();
        assertThat(commands).isNotEmpty();
        for (String command : commands) {
            Process process = new ProcessBuilder("sh", "-c", command)
                    .directory(ROOT.toFile())
                    .redirectErrorStream(true)
                    .start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            assertThat(process.waitFor()).as(output).isZero();
            assertThat(output).contains("\"event\":\"create_table\"", "\"event\":\"update\"");
        }
    }

    @Test
    void linksLeadSomewhere() throws IOException {
        for (Path page : pages()) {
            List<Path> targets = LINK.matcher(Files.readString(page))
                    .results()
                    .map(link -> page.resolveSibling(link.group(1)))
                    .toList();
            assertThat(targets).as(page.toString()).allMatch(Files::exists);
        }
    }

    private static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            return Stream.concat(Stream.of(ROOT.resolve("README.md")), docs.sorted())
                    .filter(file -> file.toString().endsWith(".md"))
                    .toList();
        }
    }

    private static String run(String example, Path folder) throws Exception {
        String imports =
                example.lines().filter(line -> line.startsWith("import ")).collect(Collectors.joining("\n"));
        String body =
                example.lines().filter(line -> !line.startsWith("import ")).collect(Collectors.joining("\n"));
        Path source = Files.writeString(folder.resolve("Example.java"), SOURCE.formatted(imports, body));
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler()
                .run(null, null, errors, "-proc:none", "-encoding", "UTF-8", source.toString());
        assertThat(status).as(errors.toString(UTF_8)).isZero();

        PrintStream original = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            System.setOut(new PrintStream(printed, true, UTF_8));
            ((Callable<?>) loader.loadClass("Example").getConstructor().newInstance()).call();
        } finally {
            System.setOut(original);
        }
        return printed.toString(UTF_8);
    }
}
