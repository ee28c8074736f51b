package dev.cdccodec.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cdccodec.Codecs;
import dev.cdccodec.api.ChangeEvent;
import dev.cdccodec.api.Decoder;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.RowChange;
import java.util.Arrays;
import java.util.Map;

/** Gives each record to a decoder and to one that has only the general path, and requires the same of both. */
public final class BothPaths {
    public final Decoder fast;
    public final Decoder general;

    public BothPaths(Map<String, String> options) {
        fast = Codecs.decoder(options);
        general = GeneralPath.decoder(options);
    }

    public Outcome decode(RawRecord record) {
        Outcome expected = Outcome.of(general, record);
        RawRecord lent = copyOf(record);
        Outcome actual = Outcome.of(fast, lent);
        assertThat(actual).isEqualTo(expected);
        for (ChangeEvent event : actual.events()) {
            if (event instanceof RowChange.Insert insert) {
                readSomeTextAsBytes(insert.after());
            }
        }
        // Callers may reuse their arrays, so no template may point into one.
        for (byte[] bytes : Arrays.asList(lent.key(), lent.value())) {
            if (bytes != null) {
                Arrays.fill(bytes, (byte) '?');
            }
        }
        return expected;
    }

    public void assertSameState() {
        assertThat(fast.tables()).isEqualTo(general.tables());
        assertThat(fast.snapshot()).isEqualTo(general.snapshot());
    }

    /** How many records the fast path has read. */
    public long hits() {
        return fast.counters().records() - fast.counters().fastPathMisses();
    }

    /** An outcome reads all text as strings, and later rows would hold it in no other form. */
    private static void readSomeTextAsBytes(Row row) {
        for (int column = 1; column < row.schema().size(); column += 2) {
            if (row.get(column) instanceof String text) {
                assertThat(row.getBytes(column)).isEqualTo(text.getBytes(UTF_8));
            }
        }
    }

    private static RawRecord copyOf(RawRecord record) {
        return RawRecord.builder(record.topic())
                .key(record.key() == null ? null : record.key().clone())
                .value(record.value() == null ? null : record.value().clone())
                .partition(record.partition())
                .offset(record.offset())
                .timestamp(record.timestamp(), record.timestampType())
                .headers(record.headers())
                .build();
    }
}
