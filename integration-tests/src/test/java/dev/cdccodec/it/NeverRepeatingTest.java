package dev.cdccodec.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cdccodec.Codecs;
import dev.cdccodec.api.Decoder;
import dev.cdccodec.api.RawRecord;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Streams whose names never repeat are decoded in a heap that could not hold what they would teach. */
class NeverRepeatingTest {
    private static final int HEAP_MEGABYTES = 32;
    private static final String PADDING = "x".repeat(3000);
    private static final int RECORDS = 12_000;

    @Test
    void fitsASmallHeap() throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx" + HEAP_MEGABYTES + "m",
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Streams.class.getName())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
    }

    static final class Streams {
        private static final String FIXED = "value.format=json schema.inference.strategy=static limits.max-columns=99";

        public static void main(String[] arguments) {
            decode("topics", "", name -> RawRecord.of(name, null, Example.json("{'ts_ms':1}")));
            decode("fields", FIXED, name -> Example.record(null, "{'" + name + "':1}"));
            decode("keys", FIXED + " key.format=json", name -> Example.record("{'" + name + "':1}", "{}"));
            decode("envelopes", "", name -> Example.record(null, "{'op':'c','after':{},'" + name + "':1}"));
            decode(
                    "filtered tables",
                    "value.format=canal-json canal-json.table.include=none",
                    name -> Example.record(null, "{'type':'INSERT','data':[{}],'table':'" + name + "'}"));
            decode(
                    "refused tables",
                    "value.format=json json.decode.parser-table-id.fields=t limits.max-tables=9 json.ignore-parse-errors=true",
                    name -> Example.record(null, "{'t':'" + name + "'}"));
            decode(
                    "declarations",
                    "value.format=canal-json",
                    name -> Example.record(null, "{'type':'INSERT','data':[{}],'mysqlType':{'a':'" + name + "'}}"));
            wideTables();
        }

        /** What is learned of these takes far more memory than their messages do. */
        private static void wideTables() {
            System.out.println("wide tables that are dropped");
            Decoder decoder = Codecs.decoder(Example.options("value.format=canal-json"));
            String row =
                    IntStream.range(0, 50).mapToObj(i -> "'c" + i + "':null").collect(Collectors.joining(","));
            for (int i = 0; i < 2_000; i++) {
                String members = "'table':'t" + i + "','id':" + i + ",'mysqlType':{'d" + i + "':'int',"
                        + row.replace("null", "'int'") + "}}";
                for (String type : List.of("INSERT", "ERASE")) {
                    decoder.decode(
                            Example.record(null, "{'type':'" + type + "','data':[{" + row + "}]," + members),
                            event -> {});
                }
            }
        }

        private static void decode(String what, String options, Function<String, RawRecord> records) {
            System.out.println(what);
            Decoder decoder =
                    Codecs.decoder(Example.options(options.isEmpty() ? new String[0] : options.split(" ", -1)));
            for (int i = 0; i < RECORDS; i++) {
                decoder.decode(records.apply(i + PADDING), event -> {});
            }
        }
    }
}
