package dev.cdccodec.it.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cdccodec.api.Decoder;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.SnapshotException;
import dev.cdccodec.it.Outcome;
import dev.cdccodec.it.feed.Feed;
import dev.cdccodec.it.feed.Producer;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.zip.CRC32;

/**
 * Snapshots. An input's first byte chooses a feed; the rest is a snapshot, which gets a right checksum so that the
 * reader meets it. It must be refused with nothing changed, or else leave a decoder that works and whose own snapshot
 * restores.
 */
public final class SnapshotFuzzer {
    private static final int RECORDS = 4;

    private static final List<Feed> FEEDS = Seeds.feeds(64, List.of(Producer.values()));

    private SnapshotFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        if (input.length <= Integer.BYTES) {
            return;
        }
        Feed feed = FEEDS.get((input[0] & 0xFF) % FEEDS.size());
        byte[] snapshot = Arrays.copyOfRange(input, 1, input.length);
        CRC32 checksum = new CRC32();
        checksum.update(snapshot, 0, snapshot.length - Integer.BYTES);
        ByteBuffer.wrap(snapshot).putInt(snapshot.length - Integer.BYTES, (int) checksum.getValue());

        Decoder decoder = feed.decoder();
        List<RawRecord> records = feed.records().subList(0, RECORDS);
        for (Consumer<byte[]> load : List.<Consumer<byte[]>>of(decoder::restore, decoder::merge)) {
            byte[] before = decoder.snapshot();
            try {
                load.accept(snapshot);
            } catch (SnapshotException refusal) {
                assertThat(decoder.snapshot()).isEqualTo(before);
                continue;
            }
            records.forEach(record -> Outcome.of(decoder, record));
            decoder.restore(decoder.snapshot());
        }
    }

    static List<byte[]> seeds() {
        return IntStream.range(0, FEEDS.size())
                .mapToObj(i -> {
                    Decoder decoder = FEEDS.get(i).decoder();
                    List<RawRecord> records = FEEDS.get(i).records();
                    records.subList(0, RECORDS).forEach(record -> Outcome.of(decoder, record));
                    decoder.sample(records.get(RECORDS));
                    byte[] snapshot = decoder.snapshot();
                    return ByteBuffer.allocate(1 + snapshot.length)
                            .put((byte) i)
                            .put(snapshot)
                            .array();
                })
                .toList();
    }
}
