package dev.cdccodec.json.read;

import java.util.List;

/** How a format lays out the new and old images of its rows. Either may be null. */
public enum Layout {
    /** Two whole objects. A deleted row is the old one. */
    BEFORE_AND_AFTER,
    /** As {@link #BEFORE_AND_AFTER}, but each object is inside a string. */
    BEFORE_AND_AFTER_AS_TEXT,
    /** One object, and one with the old values of the fields that changed. A deleted row is the new one. */
    ROW_AND_CHANGES,
    /** As {@link #ROW_AND_CHANGES}, but an array of each. A shorter array of changes belongs to the last rows. */
    ROWS_AND_CHANGES,
    /** One object or an array of them, and no old image. */
    ROW_OR_ROWS;

    boolean oldHasOnlyChanges() {
        return this == ROW_AND_CHANGES || this == ROWS_AND_CHANGES;
    }

    boolean takesObject() {
        return this != ROWS_AND_CHANGES && this != BEFORE_AND_AFTER_AS_TEXT;
    }

    boolean takesArray() {
        return this == ROWS_AND_CHANGES || this == ROW_OR_ROWS;
    }

    /** The objects of an image that is not null. */
    List<JsonNode> rowsOf(JsonNode image) {
        List<JsonNode> rows;
        if (this == BEFORE_AND_AFTER_AS_TEXT) {
            rows = List.of(image.parseOther(image.utf8()));
        } else {
            rows = takesArray() && (image.isArray() || !takesObject()) ? image.elements() : List.of(image);
        }
        for (JsonNode row : rows) {
            if (!row.isObject()) {
                throw row.expected("an object");
            }
        }
        return rows;
    }
}
