package dev.cdccodec.bench.report;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.cdccodec.bench.Contender;
import dev.cdccodec.bench.Contender.Role;
import dev.cdccodec.bench.Standing;
import dev.cdccodec.bench.Standing.Score;
import dev.cdccodec.bench.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** What has been measured, as it is kept between runs: one entry for each row of the report. */
record Results(TreeMap<String, Entry> rows) {
    static final String MESSAGE_BYTES = "message bytes";
    static final String BYTE_FACTOR = "byte factor";

    /** A row's figures by name, and the machine that they were taken on. */
    record Entry(String machine, TreeMap<String, Double> figures) {
        double figure(String name) {
            return figures.getOrDefault(name, Double.NaN);
        }
    }

    static Results read(Path file) throws IOException {
        return Files.exists(file)
                ? new ObjectMapper().readValue(file.toFile(), Results.class)
                : new Results(new TreeMap<>());
    }

    static String nanos(Contender contender) {
        return contender.name() + ", ns";
    }

    static String allocated(Contender contender) {
        return contender.name() + ", bytes allocated";
    }

    void write(Path file) throws IOException {
        Files.writeString(
                file, new ObjectMapper().writerWithDefaultPrettyPrinter().writeValueAsString(this) + "\n");
    }

    void put(String row, String machine, Map<String, Double> figures) {
        TreeMap<String, Double> rounded = new TreeMap<>(figures);
        rounded.replaceAll((name, value) -> Math.rint(value * 1000) / 1000);
        rows.put(row, new Entry(machine, rounded));
    }

    Optional<Entry> find(String row) {
        return Optional.ofNullable(rows.get(row));
    }

    /** Empty unless the row has our time and that of every peer, so that no ratio leaves a peer out. */
    Optional<Standing> standing(String row, Workload workload) {
        Entry entry = rows.get(row);
        if (entry == null) {
            return Optional.empty();
        }
        List<Score> scores = new ArrayList<>();
        for (Contender contender : workload.contenders()) {
            double nanos = entry.figure(nanos(contender));
            if (!Double.isNaN(nanos)) {
                scores.add(new Score(contender, nanos, entry.figure(allocated(contender))));
            } else if (contender.role() == Role.OURS || contender.role() == Role.PEER) {
                return Optional.empty();
            }
        }
        return Optional.of(new Standing(scores, entry.figures().getOrDefault(BYTE_FACTOR, 1.0)));
    }
}
