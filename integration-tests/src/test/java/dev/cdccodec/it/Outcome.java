package dev.cdccodec.it;

import dev.cdccodec.api.ChangeEvent;
import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.Decoder;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.RowChange;
import java.util.ArrayList;
import java.util.List;

/**
 * All that a caller sees of one record.
 *
 * @param rows the row changes as text, which shows what their getters give
 * @param error null if the record was good
 */
public record Outcome(List<ChangeEvent> events, String rows, String error) {
    public static Outcome of(Decoder decoder, RawRecord record) {
        List<ChangeEvent> events = new ArrayList<>();
        String error = null;
        try {
            decoder.decode(record, events::add);
        } catch (DecodeException fault) {
            error = fault.getMessage();
        }
        String rows =
                events.stream().filter(RowChange.class::isInstance).toList().toString();
        return new Outcome(events, rows, error);
    }
}
