package dev.cdccodec.bench;

import dev.cdccodec.api.RawRecord;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Facts about a workload's input. */
public final class Records {
    private Records() {}

    /** The values alone, which is what a peer is given. */
    public static byte[][] values(RawRecord[] records) {
        byte[][] values = new byte[records.length][];
        for (int i = 0; i < values.length; i++) {
            values[i] = Objects.requireNonNull(records[i].value());
        }
        return values;
    }

    public static double meanKeyBytes(RawRecord[] records) {
        return Arrays.stream(records).mapToInt(r -> length(r.key())).average().orElse(0);
    }

    public static double meanValueBytes(RawRecord[] records) {
        return Arrays.stream(records).mapToInt(r -> length(r.value())).average().orElse(0);
    }

    public static int length(byte @Nullable [] bytes) {
        return bytes == null ? 0 : bytes.length;
    }
}
