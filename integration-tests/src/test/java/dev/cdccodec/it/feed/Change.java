package dev.cdccodec.it.feed;

import dev.cdccodec.it.feed.Kind.Cell;
import java.util.Map;

/** What a message says of one row: by field name, the meaning of each value. Either image may be null. */
public record Change(Map<String, Object> before, Map<String, Object> after) {
    static Change of(Map<String, Cell> before, Map<String, Cell> after) {
        return new Change(SourceTable.each(before, Cell::meaning), SourceTable.each(after, Cell::meaning));
    }
}
