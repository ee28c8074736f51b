package dev.cdccodec.it.fuzz;

import dev.cdccodec.it.feed.Producer;
import java.util.List;

/** Log Service's groups: any bytes give the same events, or the same error of the library's own, on both paths. */
public final class LogGroupFuzzer {
    static final Streams STREAMS = new Streams(List.of(Producer.SLS));

    private LogGroupFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        STREAMS.decode(input);
    }
}
