package dev.cdccodec.json.write;

import dev.cdccodec.api.Row;

/**
 * Makes a JSON string of text that never needs escaping, such as digits or a date. An {@link ObjectWriter} writes the
 * opening quote with the member's name, which saves a call for each cell.
 */
public record Quoted(CellWriter text) implements CellWriter {
    @Override
    public void write(Output out, Row row, int column) {
        out.put('"');
        text.write(out, row, column);
        out.put('"');
    }
}
