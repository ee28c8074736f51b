package dev.cdccodec.json.write;

import dev.cdccodec.api.Row;

/** Spells the cells of one type. It is chosen once per schema, so that writing a row asks no column for its type. */
@FunctionalInterface
public interface CellWriter {
    /** Writes a cell that has a value. */
    void write(Output out, Row row, int column);
}
