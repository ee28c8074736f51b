package dev.cdccodec.it.fuzz;

import dev.cdccodec.it.feed.Producer;
import java.util.List;

/** Canal's packets: any bytes give the same events, or the same error of the library's own, on both paths. */
public final class CanalPacketFuzzer {
    static final Streams STREAMS = new Streams(List.of(Producer.CANAL_PROTOBUF));

    private CanalPacketFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        STREAMS.decode(input);
    }
}
