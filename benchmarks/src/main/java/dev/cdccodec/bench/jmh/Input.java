package dev.cdccodec.bench.jmh;

import dev.cdccodec.api.RawRecord;
import dev.cdccodec.bench.Catalogue;
import dev.cdccodec.bench.Contender;
import dev.cdccodec.bench.Task;
import dev.cdccodec.bench.Workload;
import dev.cdccodec.bench.contenders.Ours;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The workload and contender that a JMH fork times. */
@State(Scope.Benchmark)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls load.
public class Input {
    @Param("debezium")
    public String workload;

    @Param(Ours.NAME)
    public String contender;

    /** A {@link RecordFile} of the workload, which keeps the producers' code out of the fork. Empty generates it. */
    @Param("")
    public String file;

    RawRecord[] records;
    private Contender chosen;

    @Setup
    public void load() throws IOException {
        Workload named = new Catalogue().named(workload);
        chosen = named.contender(contender);
        records = file.isEmpty() ? named.records().get() : RecordFile.read(Path.of(file));
        // Opens every jar now, so that a cold start does not depend on a library's place in the class path.
        Collections.list(ClassLoader.getSystemResources("META-INF/MANIFEST.MF")).clear();
    }

    Task start() throws Exception {
        return chosen.start(records);
    }
}
