package dev.cdccodec.bench.quick;

import dev.cdccodec.Codecs;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.bench.Catalogue;
import dev.cdccodec.bench.Commands;
import dev.cdccodec.bench.Contender;
import dev.cdccodec.bench.Records;
import dev.cdccodec.bench.RowRecords;
import dev.cdccodec.bench.Sink;
import dev.cdccodec.bench.Standing;
import dev.cdccodec.bench.Task;
import dev.cdccodec.bench.contenders.Format;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code benchmarks/compare} command. */
@Command(
        name = "compare",
        description = {
            "Times cdc-codec beside each peer that needs no schema, on the records of your file that hold rows."
                    + " Every cell is read on every side, and strings are built.",
            "The last line is our speed over the fastest peer's.%n"
        },
        footer = {
            "%nExamples:",
            "  benchmarks/compare app.log -o value.format=json",
            "  benchmarks/compare captures/debezium-mysql-plain/records.jsonl.gz --records"
        })
public final class Compare implements Callable<Integer> {
    private static final double LEAST_WARMUP_SECONDS = 5;
    private static final double MEASURED_SECONDS = 6;

    /** Warm-up ends this long after the JVM's start at the latest, so that the whole run stays under 40 seconds. */
    private static final double WARM_BY_SECONDS = 26;

    @Parameters(paramLabel = "FILE", description = "Plain or .gz. Of a large file, the first 32 MiB are used.")
    private Path file = Path.of("");

    @Option(names = "--records", description = "Lines are kcat -J records; otherwise each is one message value.")
    private boolean kcat;

    @Option(names = "-o", paramLabel = "name=value", description = "A decoding option, as for cdc-codec decode.")
    private Map<String, String> options = new LinkedHashMap<>();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Shows this help.")
    boolean help;

    public static void main(String[] args) {
        Commands.run(new Compare(), args);
    }

    @Override
    public Integer call() throws Exception {
        Codecs.decoder(options); // A wrong option is reported before any of the file is read.
        RowRecords input = new RowRecords(file, kcat, options);
        RawRecord[] withRows = input.withRows();
        if (withRows.length == 0) {
            throw new IOException(file + ": no record holds a row");
        }
        BitSet refused = new BitSet();
        List<Contender> peers = ablePeers(withRows, refused);
        RawRecord[] records = IntStream.range(0, withRows.length)
                .filter(i -> !refused.get(i))
                .mapToObj(i -> withRows[i])
                .toArray(RawRecord[]::new);
        System.out.printf(
                Locale.ROOT,
                "Timing %,d of %s %,d records, of %,.0f bytes on average.%n",
                records.length,
                input.isWholeFile() ? "the" : "the first",
                input.count(),
                Records.meanValueBytes(records));

        Interleaved timer = new Interleaved(Catalogue.beside(options, peers), records);
        double left = WARM_BY_SECONDS - ManagementFactory.getRuntimeMXBean().getUptime() / 1e3;
        timer.warmUp(Math.min(LEAST_WARMUP_SECONDS, left), left);
        Standing standing = new Standing(timer.measure(MEASURED_SECONDS), 1);
        Interleaved.print(standing, records);
        System.out.printf(Locale.ROOT, "ratio: %.2f%n", standing.ratio());
        return 0;
    }

    /** A peer that fails on a few records stays, and nobody is timed on those; one that fails on many is left out. */
    private List<Contender> ablePeers(RawRecord[] records, BitSet refusedByAny) throws Exception {
        List<Contender> able = new ArrayList<>();
        for (Contender peer : Format.of(options).peers()) {
            BitSet refused = refusedBy(peer, records);
            boolean stays = refused.cardinality() <= records.length / 10;
            if (stays) {
                able.add(peer);
                refusedByAny.or(refused);
            }
            if (!refused.isEmpty()) {
                System.out.printf(
                        Locale.ROOT,
                        "%s cannot read %,d of the records, so %s left out.%n",
                        peer.name(),
                        refused.cardinality(),
                        stays ? "they are" : "it is");
            }
        }
        if (able.isEmpty()) {
            throw new IOException(file + ": no peer can read these records");
        }
        return able;
    }

    private static BitSet refusedBy(Contender peer, RawRecord[] records) throws Exception {
        BitSet refused = new BitSet();
        Task task = peer.start(records);
        for (int i = 0; i < records.length; i++) {
            try {
                task.run(i, new Sink());
            } catch (Exception failure) {
                refused.set(i);
            }
        }
        return refused;
    }
}
