package dev.cdccodec.json.write;

import dev.cdccodec.api.Row;
import java.util.function.Function;

/** A writer of one of the commonest kinds of cell, for which an {@link ObjectWriter} has a quicker kind of member. */
record Shortcut(CellWriter general, Function<MemberWriter.Place, MemberWriter> members) implements CellWriter {
    @Override
    public void write(Output out, Row row, int column) {
        general.write(out, row, column);
    }
}
