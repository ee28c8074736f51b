package dev.cdccodec.trial;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(600)
class MainTest {
    @Test
    void printsTheSinksRecordsAndLogsTheDirtyOne(@TempDir Path folder) throws Exception {
        Path out = folder.resolve("out");
        Path err = folder.resolve("err");
        ProcessBuilder command = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Djava.io.tmpdir=" + folder,
                        Main.class.getName(),
                        Examples.job("dirty-data").toString(),
                        Examples.sample("dirty-data").toString())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        command.environment().put("CLASSPATH", System.getProperty("java.class.path"));

        Process process = command.start();
        try {
            assertThat(process.waitFor()).as(Files.readString(err)).isZero();
        } finally {
            process.destroy();
        }

        assertThat(Rig.lines(Sample.read(out).records())).isEqualTo(Examples.expected("dirty-data"));
        assertThat(Files.readAllLines(err))
                .singleElement()
                .asString()
                .contains("topic sensor-feed, partition 0, offset 1", "{\\\"sensor\\\":2,");
    }

    @Test
    void theShippedJarHoldsEveryFormatAndNoClassThatAClusterMightHave() throws Exception {
        try (ZipFile jar = new ZipFile("../target/cdc-codec-flink-cdc.jar")) {
            assertThat(jar.stream().map(ZipEntry::getName).filter(name -> name.endsWith(".class")))
                    .allMatch(name -> name.startsWith("dev/cdccodec/") || name.startsWith("com/github/luben/zstd/"));
            assertThat(jar.getInputStream(jar.getEntry("META-INF/services/dev.cdccodec.spi.DecodingFormat")))
                    .asString(UTF_8)
                    .contains(".json.", ".debezium.", ".canal.", "protobuf", ".maxwell.", ".sls.");
        }
    }
}
