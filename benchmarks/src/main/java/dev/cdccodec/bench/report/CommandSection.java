package dev.cdccodec.bench.report;

import dev.cdccodec.bench.Project;
import dev.cdccodec.bench.Records;
import dev.cdccodec.bench.Workload;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The {@code cdc-codec} command beside {@code jq}, by the wall clock, on a file of a workload's messages. */
record CommandSection(Workload workload) implements Section {
    private static final String ROW = "command";
    private static final long FILE_BYTES = 1_000_000_000;
    private static final String JQ = "jq -c .";
    private static final String HELP = "--help";
    private static final List<String> CALLS = List.of("decode", "schema", "convert -O value.format=canal-json");

    @Override
    public List<Row> rows() {
        return List.of(new Row(ROW, this::measure));
    }

    @Override
    public String markdown(Results results) {
        Markdown table = new Markdown(
                "The command",
                "Wall-clock time on a 1 GB file of the `" + workload.name()
                        + "` workload, with the JVM's start and with" + " output thrown away (`" + ROW + "`).",
                List.of("call", "seconds", "speed", "target"));
        Results.Entry entry = results.find(ROW).orElse(null);
        if (entry == null) {
            table.unmeasured("`cdc-codec`");
            return table.toString();
        }
        table.row("`" + JQ + "`", seconds(entry.figure(JQ)), "", "");
        for (String call : CALLS) {
            String speed = Markdown.atLeast(entry.figure(JQ) / entry.figure(call), 5);
            table.row("`cdc-codec " + call + "`", seconds(entry.figure(call)), speed, Markdown.target(5));
        }
        table.row(
                "`cdc-codec --help`",
                Markdown.judged(seconds(entry.figure(HELP)), entry.figure(HELP) < 0.5),
                "",
                "0.5 s");
        return table.toString();
    }

    private Map<String, Double> measure() throws IOException, InterruptedException {
        String command = Project.file("cdc-codec").toAbsolutePath().toString();
        Map<String, Double> figures = new HashMap<>();
        double[] help = new double[5]; // The first call may build the command; the median leaves it out.
        for (int i = 0; i < help.length; i++) {
            help[i] = time(List.of(command, HELP));
        }
        Arrays.sort(help);
        figures.put(HELP, help[help.length / 2]);
        Path file = Files.createTempFile("cdc-codec-", ".jsonl");
        try {
            fill(file);
            figures.put(JQ, time(List.of("jq", "-c", ".", file.toString())));
            for (String call : CALLS) {
                List<String> words = new ArrayList<>(List.of(command));
                words.addAll(Arrays.asList(call.split(" ")));
                words.add(file.toString());
                figures.put(call, time(words));
            }
        } finally {
            Files.delete(file);
        }
        return figures;
    }

    private void fill(Path file) throws IOException {
        byte[][] values = Records.values(workload.records().get());
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file), 1 << 20)) {
            long written = 0;
            for (int i = 0; written < FILE_BYTES; i = (i + 1) % values.length) {
                out.write(values[i]);
                out.write('\n');
                written += values[i].length + 1;
            }
        }
    }

    private static double time(List<String> command) throws IOException, InterruptedException {
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectOutput(Redirect.DISCARD).redirectError(Redirect.INHERIT);
        long start = System.nanoTime();
        int status = builder.start().waitFor();
        if (status != 0) {
            throw new IOException(String.join(" ", command) + " ended with status " + status);
        }
        return (System.nanoTime() - start) / 1e9;
    }

    private static String seconds(double seconds) {
        return String.format(Locale.ROOT, "%.2f", seconds);
    }
}
