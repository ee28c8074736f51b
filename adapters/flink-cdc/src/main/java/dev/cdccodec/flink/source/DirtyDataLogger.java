package dev.cdccodec.flink.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.DirtyRecordListener;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.TableId;
import dev.cdccodec.api.Values;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Logs what a decoder leaves out, one line each. Rows' contents are logged only if the job has a collector. */
record DirtyDataLogger(boolean collects) implements DirtyRecordListener {
    private static final Logger LOG = LoggerFactory.getLogger("dev.cdccodec.DirtyData");
    private static final int MOST_BYTES_SHOWN = 16 << 10;

    @Override
    public void recordSkipped(RawRecord record, DecodeException cause) {
        if (collects) {
            Map<String, @Nullable String> contents = new LinkedHashMap<>();
            contents.put("key", text(record.key()));
            contents.put("payload", text(record.value()));
            LOG.warn("Skipped {} {}", cause.getMessage(), Values.text(contents));
        }
    }

    @Override
    public void fieldLeftOut(TableId table, String field) {
        LOG.warn("The static schema leaves out {}", Values.text(Map.of(table.toString(), field)));
    }

    private static @Nullable String text(byte @Nullable [] bytes) {
        if (bytes == null) {
            return null;
        }
        int shown = Math.min(bytes.length, MOST_BYTES_SHOWN);
        return new String(bytes, 0, shown, UTF_8) + (shown < bytes.length ? "..." : "");
    }
}
