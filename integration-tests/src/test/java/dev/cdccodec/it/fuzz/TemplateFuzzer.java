package dev.cdccodec.it.fuzz;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadConstraints;
import dev.cdccodec.it.feed.Producer;
import java.io.IOException;
import java.util.stream.Stream;

/** The template scanner against Jackson: both paths must agree, and Jackson must read every value that they accept. */
public final class TemplateFuzzer {
    static final Streams STREAMS = new Streams(
            Stream.of(Producer.values()).filter(Producer::writesJson).toList());

    private static final JsonFactory JACKSON = JsonFactory.builder()
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNumberLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private TemplateFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        for (byte[] value : STREAMS.decode(input)) {
            try (JsonParser parser = JACKSON.createParser(value)) {
                parser.nextToken();
                parser.skipChildren();
            }
        }
    }
}
