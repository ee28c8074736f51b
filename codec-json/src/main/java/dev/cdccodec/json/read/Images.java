package dev.cdccodec.json.read;

import dev.cdccodec.api.Row;
import dev.cdccodec.spi.Rows;
import org.jspecify.annotations.Nullable;

/** Which images make which event, for both paths. */
final class Images {
    private Images() {}

    /** Whether the event's row is the old image rather than the new one. */
    static boolean rowIsOld(Operation operation, Layout layout, boolean hasNew, boolean hasOld) {
        // Some writers put a deleted row in the other place.
        return operation == Operation.DELETE && (layout.oldHasOnlyChanges() ? !hasNew : hasOld);
    }

    /** Reports a row; for an update, {@code old} is its old image, already completed, if the message has one. */
    static void report(Rows rows, Operation operation, Layout layout, Row row, @Nullable Row old, long sourceMillis) {
        if (operation == Operation.INSERT) {
            rows.insert(row, sourceMillis);
        } else if (operation == Operation.DELETE) {
            rows.delete(row, sourceMillis);
        } else {
            rows.update(old == null && layout.oldHasOnlyChanges() ? row : old, row, sourceMillis);
        }
    }
}
