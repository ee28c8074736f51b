package dev.cdccodec.it.fuzz;

import dev.cdccodec.it.feed.Dice;
import dev.cdccodec.it.feed.Feed;
import dev.cdccodec.it.feed.OptionMix;
import dev.cdccodec.it.feed.Producer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** Writes the inputs from which a fuzzer starts: {@code Seeds TARGET FOLDER}. */
public final class Seeds {
    private Seeds() {}

    /** Always the same feeds, of each producer in turn. */
    static List<Feed> feeds(int count, List<Producer> producers) {
        return IntStream.range(0, count)
                .mapToObj(i -> Feed.generate(producers.get(i % producers.size()), OptionMix.ALL, new Dice(i)))
                .toList();
    }

    public static void main(String[] arguments) throws IOException {
        List<byte[]> seeds = switch (arguments[0]) {
            case "Template" -> TemplateFuzzer.STREAMS.seeds();
            case "CanalPacket" -> CanalPacketFuzzer.STREAMS.seeds();
            case "LogGroup" -> LogGroupFuzzer.STREAMS.seeds();
            case "Grammar" -> GrammarFuzzer.seeds();
            case "Snapshot" -> SnapshotFuzzer.seeds();
            default -> throw new IllegalArgumentException("no fuzzer is named " + arguments[0]);
        };
        Path folder = Files.createDirectories(Path.of(arguments[1]));
        for (int i = 0; i < seeds.size(); i++) {
            Files.write(folder.resolve("seed-" + i), seeds.get(i));
        }
    }
}
