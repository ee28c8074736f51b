package dev.cdccodec;

import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.DirtyRecordListener;
import dev.cdccodec.api.RawRecord;

/** Decides whether a bad record is skipped or stops the stream. */
final class ErrorPolicy {
    private final boolean skips;
    private final int tolerance;
    private final DirtyRecordListener listener;
    private long skipped;

    ErrorPolicy(boolean skips, int tolerance, DirtyRecordListener listener) {
        this.skips = skips;
        this.tolerance = tolerance;
        this.listener = listener;
    }

    long skipped() {
        return skipped;
    }

    /** Returns if the record is skipped, and otherwise throws. */
    void handle(RawRecord record, DecodeException fault) {
        if (!fault.isSkippable()) {
            throw fault.at(record.position());
        }
        if (!skips) {
            throw located(record, fault, " (" + DecodeOptions.IGNORE_ERRORS + "=true skips such records)");
        }
        if (tolerance >= 0 && skipped >= tolerance) {
            throw located(
                    record,
                    fault,
                    " (" + skipped + " skipped already, all that " + DecodeOptions.ERROR_TOLERANCE + " allows)");
        }
        listener.recordSkipped(record, fault.at(record.position()));
        skipped++;
    }

    private static DecodeException located(RawRecord record, DecodeException fault, String advice) {
        return new DecodeException(record.position(), fault.path(), fault.reason() + advice);
    }
}
