package dev.cdccodec.it.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadConstraints;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.it.BothPaths;
import dev.cdccodec.it.feed.Feed;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The template scanner against Jackson. An input's first byte chooses the options; the rest is a few records, each a
 * key and a value. Both paths must agree on them, and Jackson must read every value that they accept.
 */
public final class TemplateFuzzer {
    private static final String BETWEEN_RECORDS = "\036";
    private static final String AFTER_KEY = "\037";

    private static final List<Feed> FEEDS = Seeds.feeds(256);

    private static final JsonFactory JACKSON = JsonFactory.builder()
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNumberLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private TemplateFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        if (input.length == 0) {
            return;
        }
        BothPaths paths = new BothPaths(FEEDS.get(input[0] & 0xFF).options());
        for (String text : new String(input, 1, input.length - 1, ISO_8859_1).split(BETWEEN_RECORDS, 12)) {
            int split = text.indexOf(AFTER_KEY);
            byte[] key = split < 0 ? null : text.substring(0, split).getBytes(ISO_8859_1);
            byte[] value = text.substring(split + 1).getBytes(ISO_8859_1);
            if (paths.decode(RawRecord.of("shop.a", key, value)).error() == null) {
                try (JsonParser parser = JACKSON.createParser(value)) {
                    parser.nextToken();
                    parser.skipChildren();
                }
            }
        }
        paths.assertSameState();
    }

    static List<byte[]> seeds() {
        return IntStream.range(0, FEEDS.size())
                .mapToObj(i -> FEEDS.get(i).records().stream()
                        .filter(record -> record.value() != null)
                        .limit(3)
                        .map(TemplateFuzzer::twice)
                        .collect(Collectors.joining(BETWEEN_RECORDS, String.valueOf((char) i), ""))
                        .getBytes(ISO_8859_1))
                .toList();
    }

    /** The first teaches a template, which the second then meets with whatever the fuzzer did to it. */
    private static String twice(RawRecord record) {
        String text = new String(record.key(), ISO_8859_1) + AFTER_KEY + new String(record.value(), ISO_8859_1);
        return text + BETWEEN_RECORDS + text;
    }
}
