package dev.cdccodec.trial;

import dev.cdccodec.api.RawRecord;
import dev.cdccodec.broker.LocalBroker;
import dev.cdccodec.cli.records.RecordWriter;
import dev.cdccodec.json.write.Output;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.flink.api.common.JobID;
import org.apache.flink.cdc.common.pipeline.PipelineOptions;
import org.apache.flink.cdc.composer.definition.PipelineDef;
import org.apache.flink.runtime.jobgraph.JobGraph;
import org.apache.kafka.common.TopicPartition;

/** The {@code try} script. */
public final class Main {
    private static final String USAGE = """
            Usage: adapters/flink-cdc/try JOB.yaml RECORDS

            Loads RECORDS (kcat -J lines, plain or .gz) into a throwaway broker, runs the job on a local
            Flink until it has caught up, and prints what the sink wrote as kcat -J lines.

              adapters/flink-cdc/try examples/jobs/json-logs.yaml examples/jobs/json-logs.jsonl
            """;

    private Main() {}

    /** Exits with 0; with 1 if a record is bad or the job fails; with 2 if the call or the job is wrong. */
    public static void main(String[] arguments) {
        System.exit(status(List.of(arguments)));
    }

    private static int status(List<String> arguments) {
        if (arguments.contains("--help") || arguments.contains("-h")) {
            System.out.print(USAGE);
            return 0;
        } else if (arguments.size() != 2) {
            System.err.print(USAGE);
            return 2;
        }
        System.setOut(System.err); // Standard output is for records, whatever Flink or a user's function prints.
        try {
            JobFile job = new JobFile(readJob(Path.of(arguments.get(0))), Main::say);
            run(job, Sample.read(Path.of(arguments.get(1))));
            return 0;
        } catch (Exception failure) {
            say(TrialException.reason(failure));
            return failure instanceof TrialException known ? known.status : 1;
        }
    }

    private static void run(JobFile file, Sample sample) throws Exception {
        try (LocalBroker broker = LocalBroker.start()) {
            PipelineDef job = file.on(broker.address());
            JobGraph graph = Operators.graph(job, LocalFlink.jobSettings());
            sample.load(broker);
            try (LocalFlink flink = new LocalFlink(job.getConfig().get(PipelineOptions.PIPELINE_PARALLELISM))) {
                Trial trial = new Trial(broker, flink, job);
                Map<TopicPartition, Long> ends = trial.ends();
                List<RawRecord> written;
                JobID running = flink.submit(graph);
                try {
                    trial.awaitCatchingUp(running, ends);
                } finally {
                    flink.cancel(running);
                    written = trial.output();
                    print(written);
                }
                if (written.isEmpty()) {
                    say("the sink wrote nothing");
                }
            }
        }
    }

    private static void print(List<RawRecord> records) throws IOException {
        OutputStream out = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
        Output line = new Output();
        RecordWriter writer = new RecordWriter(line);
        for (RawRecord record : records) {
            writer.write(record);
            out.write(line.toBytes());
            line.clear();
            out.write('\n');
        }
        out.flush();
    }

    private static String readJob(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException unreadable) {
            throw TrialException.wrongJob(
                    "cannot read " + file + (Files.exists(file) ? " as UTF-8 text" : ": there is no such file"));
        }
    }

    private static void say(String line) {
        System.err.println("try: " + line);
    }
}
