package dev.cdccodec.json.read;

import dev.cdccodec.api.Row;
import org.jspecify.annotations.Nullable;

/** The rows of one image on the fast path, as a chain. Most images have one, for which a list would cost too much. */
final class Image {
    final Row row;

    @Nullable
    Image next;

    /** Where this row ends in the message; in an image's first, where the whole image does. */
    int end;

    Image(Row row, int end) {
        this.row = row;
        this.end = end;
    }
}
