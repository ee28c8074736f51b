package dev.cdccodec.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class CommandTest {
    private static final String ORDERS = "../examples/orders.jsonl";
    private static final String CLICKS = "../examples/clicks.jsonl";
    private static final String[] JSON = {"-o", "value.format=json"};
    private static final String[] UNSAMPLED = {"-o", "scan.max.pre.fetch.records=0"};
    private static final String[] SKIPPING = {"-o", "ingestion.ignore-errors=true"};

    @TempDir
    Path folder;

    @Test
    void decodeWritesEachKindOfEvent() {
        String source = ",\"source\":{\"connector\":\"postgresql\",\"db\":\"d\",\"table\":\"t\"}}\n";
        String input = "{\"op\":\"c\",\"after\":{\"id\":1,\"at\":\"2024-03-05 07:08:09\"}" + source
                + "{\"op\":\"u\",\"after\":{\"id\":1.5,\"at\":null,\"é\\n\":\"x\"}" + source
                + "{\"op\":\"u\",\"after\":{\"id\":2,\"é\\n\":\"__debezium_unavailable_value\"}" + source
                + "{\"op\":\"d\",\"before\":{\"id\":2.5}" + source
                + "{\"op\":\"t\"" + source;

        assertThat(Call.of(input, "decode", UNSAMPLED).output().replaceAll(",\"cause\":\"[^\"]+\"", ""))
                .isEqualTo("""
                        {"event":"create_table","table":"d.t","columns":[{"name":"id","type":"BIGINT"},\
                        {"name":"at","type":"TIMESTAMP(0)"}],"primaryKey":[]}
                        {"event":"insert","table":"d.t","after":{"id":1,"at":"2024-03-05T07:08:09"}}
                        {"event":"add_column","table":"d.t","column":"é\\n","type":"STRING"}
                        {"event":"alter_column_type","table":"d.t","column":"id","type":"DOUBLE","from":"BIGINT"}
                        {"event":"update","table":"d.t","before":null,"after":{"id":1.5,"at":null,"é\\n":"x"}}
                        {"event":"update","table":"d.t","before":null,"after":{"id":2.0,"at":null},"unavailable":["é\\n"]}
                        {"event":"delete","table":"d.t","before":{"id":2.5,"at":null,"é\\n":null}}
                        {"event":"truncate_table","table":"d.t"}
                        """);
    }

    @Test
    void theTopicComesFromTheFlagOrTheFileName() throws IOException {
        Path packed = folder.resolve("clicks.2026.jsonl.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(packed))) {
            Files.copy(Path.of(CLICKS), out);
        }

        assertThat(Call.of("", "decode", JSON, packed).output())
                .contains("\"table\":\"clicks\"")
                .isEqualTo(Call.of("", "decode", JSON, CLICKS).output());
        assertThat(Call.of("{\"a\":1}", "schema", JSON, CLICKS, "-").output()).contains("`clicks`", "`stdin`");
        assertThat(Call.of("", "schema", JSON, CLICKS, "--topic", "a.b").output())
                .startsWith("CREATE TABLE `a.b` (");
    }

    @Test
    void schemaExplainsItselfAndIsAcceptedBack() {
        String explained = Call.of("", "schema", JSON, CLICKS, "--explain").output();

        assertThat(explained).containsPattern("`user` STRING COMMENT '.+ \\(clicks, line 3\\)',\n");
        assertThat(Call.of("{}", "schema", JSON, "--topic=clicks", "-o", "scan.value.initial-schemas.ddls=" + explained)
                        .output())
                .isEqualTo(Call.of("", "schema", JSON, CLICKS).output());
    }

    @Test
    void whatConvertWritesDecodesToTheSameRows() {
        String canal =
                Call.of("", "convert", ORDERS, "-O", "value.format=canal-json").output();

        assertThat(Call.of(canal, "decode", "--records", "-o", "value.format=canal-json")
                        .lines())
                .map(CommandTest::withoutTime)
                .hasSize(5)
                .isEqualTo(Call.of("", "decode", ORDERS).lines().stream()
                        .map(CommandTest::withoutTime)
                        .toList());
    }

    @Test
    void aBadRecordEndsTheRunAfterTheEventsBeforeIt() {
        Call call = Call.of("{\"a\":1}\n\n{\"a\":\"secret\n{\"a\":3}\n", "decode", JSON);

        assertThat(call.status()).isEqualTo(1);
        assertThat(call.out()).hasLineCount(2).endsWith("{\"a\":1}}\n");
        assertThat(call.err())
                .hasLineCount(1)
                .startsWith("cdc-codec: stdin, line 3: ")
                .contains("ingestion.ignore-errors")
                .doesNotContain("secret");
    }

    @ParameterizedTest
    @CsvSource({
        "ingestion.ignore-errors, 0, skipped 1 record",
        "json.ignore-parse-errors, 0, skipped 1 record",
        "value.json.ignore-parse-errors, 0, skipped 1 record",
        "canal-json.ignore-parse-errors, 1, skips such lines"
    })
    void aLineThatIsNoRecordIsSkippedWheneverABadRecordIs(String option, int status, String words) {
        String input = "no record\n{\"topic\":\"t\",\"payload\":\"{}\"}\n";
        String[] skipping = {"--records", "-o", "format=json", "-o", option + "=true"};

        Call call = Call.of(input, "decode", skipping);

        assertThat(call.status()).isEqualTo(status);
        assertThat(call.err()).contains(words);
    }

    @Test
    void badLinesAndBadRecordsShareOneToleranceUnderAFormatsOption() {
        String input = "no record\n{\"topic\":\"t\",\"payload\":\"{\"}\n";

        Call call = Call.of(
                input,
                "decode",
                JSON,
                "--records",
                "-ojson.ignore-parse-errors=true",
                "-oingestion.error-tolerance.max-count=1");

        assertThat(call.status()).isEqualTo(1);
        assertThat(call.err()).contains("line 2: ", "no more than 1 bad records");
    }

    @Test
    void anEncodersRefusalNamesTheRecord() {
        Call call = Call.of("", "convert", ORDERS, "-O", "value.format=json");

        assertThat(call.status()).isEqualTo(1);
        assertThat(call.err()).contains("orders.jsonl, line 1: ", "primary key");
    }

    @Test
    void aRefusalEndsTheOutputThereAndBeatsALaterBadRecord() {
        String insert = "{\"op\":\"c\",\"after\":{\"id\":1},\"source\":{\"db\":\"d\",\"table\":\"t\"}}\n";
        String rows = insert.repeat(5000);

        Call call = Call.of(
                rows + insert.replace("\"c\"", "\"u\"") + rows + "{", "convert", "-O", "value.format=canal-json");

        assertThat(call.status()).isEqualTo(1);
        assertThat(call.out().lines().count()).isEqualTo(5000);
        assertThat(call.err()).hasLineCount(1).contains("line 5001: ", "REPLICA IDENTITY");
    }

    @Test
    void inputOfAnotherShapeIsPointedOut() {
        assertThat(Call.of("{\"topic\":\"t\",\"payload\":\"{}\"}", "decode").err())
                .contains("add --records");
        assertThat(Call.of("{}\r{}\r", "decode", JSON).err()).contains("carriage return");
    }

    @Test
    void skippedRecordsAndBrokenLinesAreKeptAndShareTheTolerance() throws IOException {
        String input = """
                {"topic":"t","partition":0,"offset":7,"key":"k","payload":"{"}
                {"topic":"t","payl
                {"topic":"t","payload":"{\\"a\\":1}"}
                """;
        Path dirty = folder.resolve("dirty.jsonl");

        Call call = Call.of(input, "decode", "--records", JSON, SKIPPING, "--dirty", dirty);

        assertThat(call.lines()).hasSize(2);
        assertThat(call.err()).contains("skipped 2 records");
        List<String> kept = Files.readAllLines(dirty);
        assertThat(kept).hasSize(2);
        assertThat(kept.get(0))
                .startsWith("{\"topic\":\"t\",\"partition\":0,\"offset\":7,\"key\":\"k\",\"payload\":\"{\",\"error\":");
        assertThat(kept.get(1)).contains("\"payload\":\"{\\\"topic\\\":\\\"t\\\",\\\"payl\"", "stdin, line 2");

        Call strict = Call.of(input, "decode", "--records", JSON, SKIPPING, "-o=ingestion.error-tolerance.max-count=1");
        assertThat(strict.status()).isEqualTo(1);
        assertThat(strict.err()).contains("line 2", "max-count");
    }

    @ParameterizedTest
    @CsvSource({"decode", "convert"})
    void batchesContinueOneAnother(String command) {
        String first = "{\"a\":1}\n{\"a\":2.5}\n";
        String second = "{\"a\":3}\n{\"a\":4,\"b\":true}\n";
        Object[] state = {"--state", folder.resolve("state")};
        String[] sample = {"-o", "scan.max.pre.fetch.records=2"};

        String batches = Call.of(first, command, JSON, sample, state[0], state[1])
                        .output()
                + Call.of(second, command, JSON, sample, state[0], state[1]).output();

        String causes = ",\"cause\":\"[^\"]+\"";
        assertThat(batches.replaceAll(causes, ""))
                .isEqualTo(
                        Call.of(first + second, command, JSON, sample).output().replaceAll(causes, ""));
        assertThat(folder.toFile().list()).containsExactly("state");
    }

    @Test
    void aFailedRunLeavesTheStateAndDamagedStateIsRefused() throws IOException {
        Path state = folder.resolve("state");
        Call.of("{\"a\":1}", "decode", JSON, "--state", state).output();
        byte[] saved = Files.readAllBytes(state);

        assertThat(Call.of("{\"b\":1}\nx", "decode", JSON, "--state", state).status())
                .isEqualTo(1);
        assertThat(state).hasBinaryContent(saved);

        Files.write(state, Arrays.copyOf(saved, saved.length - 1));
        Call call = Call.of("{\"a\":1}", "decode", JSON, "--state", state);
        assertThat(call.status()).isEqualTo(2);
        assertThat(call.err()).contains("--state " + state);
    }

    @Test
    void aSampleLargerThanItsMemoryIsDecodedWholeAndInOrder() {
        StringBuilder input = new StringBuilder();
        for (int i = 0; i < 40; i++) {
            input.append(
                            "{\"topic\":\"t\",\"partition\":1,\"offset\":%d,\"ts\":5,\"headers\":[\"h\",\"v\"],\"key\":\"k\","
                                    .formatted(i))
                    .append("\"payload\":{\"text\":\"%s\",\"n\":%s}}\n"
                            .formatted("x".repeat(300_000), i < 39 ? i : 0.5));
        }
        String[] metadata = {"-o", "metadata.list=partition,offset,timestamp,headers,__raw_key__"};

        List<String> events =
                Call.of(input.toString(), "decode", "--records", JSON, metadata).lines();

        assertThat(events.size()).isEqualTo(41);
        assertThat(events.get(0)).contains("{\"name\":\"n\",\"type\":\"DOUBLE\"}");
        for (int i = 0; i < 40; i++) {
            assertThat(events.get(i + 1).substring(300_000))
                    .endsWith("\"partition\":1,\"offset\":" + i + ",\"timestamp\":\"1970-01-01T00:00:00.005Z\","
                            + "\"headers\":{\"h\":\"dg==\"},\"__raw_key__\":\"k\"}}");
        }
    }

    @Test
    void anEndlessLineIsRefusedDuringTheSample() {
        InputStream endless = new InputStream() {
            @Override
            public int read() {
                return 'x';
            }
        };

        Call call = Call.of(endless, OutputStream.nullOutputStream(), "decode", "-o", "limits.max-record-bytes=1000");

        assertThat(call.status()).isEqualTo(1);
        assertThat(call.err()).contains("stdin, line 1: ", "limits.max-record-bytes");
    }

    @Test
    void aQuietPipeIsNotWaitedFor() throws Exception {
        Pipe pipe = Pipe.open();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        CompletableFuture<Call> call = CompletableFuture.supplyAsync(
                () -> Call.of(Channels.newInputStream(pipe.source()), out, "decode", JSON));

        try (OutputStream producer = Channels.newOutputStream(pipe.sink())) {
            for (String row : List.of("{\"a\":1}", "{\"a\":2}")) {
                producer.write((row + "\n").getBytes(UTF_8));
                while (!out.toString(UTF_8).contains(row)) {
                    Thread.sleep(10);
                }
            }
        }

        assertThat(call.get().lines()).hasSize(3);
    }

    @Test
    void aClosedPipeEndsTheRunQuietlyAndSavesNoState() throws IOException {
        Pipe pipe = Pipe.open();
        pipe.source().close();
        Path state = folder.resolve("state");

        try (OutputStream out = Channels.newOutputStream(pipe.sink())) {
            assertThat(Call.of(InputStream.nullInputStream(), out, "decode", ORDERS, "--state", state))
                    .isEqualTo(new Call(0, "", ""));
        }
        assertThat(state).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({"decode", "schema", "convert"})
    void aFullDiskIsAnError(String command) {
        OutputStream full = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException("No space left on device");
            }
        };

        assertThat(Call.of(InputStream.nullInputStream(), full, command, ORDERS))
                .isEqualTo(new Call(1, "", "cdc-codec: cannot write the output: No space left on device\n"));
    }

    @Test
    void aCutArchiveIsAnErrorAfterItsEvents() throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            new ByteArrayInputStream("{\"a\":1}\n".getBytes(UTF_8)).transferTo(out);
        }
        Path file = Files.write(folder.resolve("cut.gz"), Arrays.copyOf(packed.toByteArray(), packed.size() - 4));

        Call call = Call.of("", "decode", JSON, SKIPPING, file);

        assertThat(call.status()).isEqualTo(1);
        assertThat(call.out()).hasLineCount(2);
        assertThat(call.err()).contains("cannot read " + file + ": it ends too soon");
    }

    @Test
    void anInputIsNeverOverwritten() throws IOException {
        Path file = Files.writeString(folder.resolve("in.jsonl"), "{}");

        assertThat(Call.of("", "decode", file, "--dirty", folder.resolve("./in.jsonl"))
                        .status())
                .isEqualTo(2);
        assertThat(file).hasContent("{}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            decod                          | the nearest is decode
            decode --record                | the nearest is --records
            decode -o value.formt=json     | the nearest is value.format
            decode -o json                 | -o
            convert -O value.format=xml    | -O: option value.format
            decode missing.jsonl           | cannot read missing.jsonl: no such file
            decode .                       | it is a folder
            decode --records --topic t     | --topic is for bare values
            decode --follow                | --follow is for a live topic
            decode --state missing/state   | cannot write --state missing/state
            options no-such-word           | no option mentions
            """)
    void aWrongCallHasStatus2AndAShortMessage(String call, String message) {
        Call result = Call.of("", (Object) call.split(" "));

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains(message);
        assertThat(result.err().lines()).hasSizeLessThan(3);
    }

    @ParameterizedTest
    @CsvSource({"--help", "decode --help", "schema --help", "convert --help"})
    void theExamplesInTheHelpRun(String help) {
        List<String> examples = Call.of("", (Object) help.split(" ")).lines().stream()
                .filter(line -> line.contains(" examples/") && !line.contains("|"))
                .toList();

        assertThat(examples).isNotEmpty();
        for (String example : examples) {
            String words = example.strip().replace("cdc-codec ", "").replace("examples/", "../examples/");
            assertThat(Call.of("", (Object) words.split(" ")).output()).isNotEmpty();
        }
    }

    @Test
    void theOptionsPageIsCurrent() throws IOException {
        assertThat(Files.readAllLines(Path.of("../docs/options.md")))
                .as("run: ./cdc-codec options --markdown > docs/options.md")
                .isEqualTo(Call.of("", "options", "--markdown").lines());
    }

    private static String withoutTime(String event) {
        return event.replaceAll(",\"sourceMillis\":\\d+", "");
    }
}
