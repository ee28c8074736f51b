package dev.cdccodec.it.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.cdccodec.api.RawRecord;
import dev.cdccodec.it.BothPaths;
import dev.cdccodec.it.feed.Feed;
import dev.cdccodec.it.feed.Producer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Takes a fuzzer's input as a stream: its first byte chooses the options, and the rest is a few keys and values. */
final class Streams {
    private static final String BETWEEN_RECORDS = "\036\036";
    private static final String AFTER_KEY = "\037\037";
    private static final int MOST_RECORDS = 12;

    private final List<Feed> feeds;

    Streams(List<Producer> producers) {
        feeds = Seeds.feeds(Math.min(256, 64 * producers.size()), producers);
    }

    /** Requires both paths to agree on the stream, and returns the values that they accepted. */
    List<byte[]> decode(byte[] input) {
        List<byte[]> accepted = new ArrayList<>();
        if (input.length > 0) {
            BothPaths paths =
                    new BothPaths(feeds.get((input[0] & 0xFF) % feeds.size()).options());
            String records = new String(input, 1, input.length - 1, ISO_8859_1);
            for (String text : records.split(BETWEEN_RECORDS, MOST_RECORDS)) {
                String[] parts = text.split(AFTER_KEY, 2);
                byte[] key = parts.length == 1 ? null : parts[0].getBytes(ISO_8859_1);
                byte[] value = parts[parts.length - 1].getBytes(ISO_8859_1);
                if (paths.decode(RawRecord.of("shop.a", key, value)).error() == null) {
                    accepted.add(value);
                }
            }
            paths.assertSameState();
        }
        return accepted;
    }

    List<byte[]> seeds() {
        return IntStream.range(0, feeds.size())
                .mapToObj(i -> feeds.get(i).records().stream()
                        .filter(record -> record.value() != null)
                        .limit(1 + i % 3)
                        .map(Streams::twice)
                        .collect(Collectors.joining(BETWEEN_RECORDS, String.valueOf((char) i), ""))
                        .getBytes(ISO_8859_1))
                .toList();
    }

    /** The first teaches the fast path, which the second then meets with whatever the fuzzer did to it. */
    private static String twice(RawRecord record) {
        String text = new String(record.key(), ISO_8859_1) + AFTER_KEY + new String(record.value(), ISO_8859_1);
        return text + BETWEEN_RECORDS + text;
    }
}
