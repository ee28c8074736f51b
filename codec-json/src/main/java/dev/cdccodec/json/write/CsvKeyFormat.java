package dev.cdccodec.json.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cdccodec.api.DataType;
import dev.cdccodec.api.Option;
import dev.cdccodec.api.Options;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.TimestampFormat;
import dev.cdccodec.api.Values;
import dev.cdccodec.spi.KeyFormat;
import java.util.List;
import java.util.Objects;

/** Keys as one line of CSV, {@code shop.orders,1}, quoted as Flink's sinks quote it so that partitions agree. */
public final class CsvKeyFormat implements KeyFormat {
    private static final int LONGEST_UNQUOTED = 24;

    /** For {@link java.util.ServiceLoader}. */
    public CsvKeyFormat() {}

    @Override
    public String name() {
        return "csv";
    }

    @Override
    public List<Option<?>> options() {
        return List.of();
    }

    @Override
    public Writer keyWriter(Options options) {
        Output out = new Output();
        return (label, schema, columns) -> {
            Fragment start = Fragment.of(label == null ? "" : field(label.toString()));
            int[] positions =
                    columns.values().stream().mapToInt(Integer::intValue).toArray();
            List<CellWriter> cells = columns.values().stream()
                    .map(column -> cells(schema.type(column)))
                    .toList();
            return row -> {
                out.clear();
                out.put(start);
                for (int i = 0; i < positions.length; i++) {
                    if (i > 0 || label != null) {
                        out.put(',');
                    }
                    if (row.hasValue(positions[i])) {
                        cells.get(i).write(out, row, positions[i]);
                    }
                }
                return out.toBytes();
            };
        };
    }

    private static CellWriter cells(DataType type) {
        CellWriter json = new KeyCells(TimestampFormat.SQL).of(type);
        if (type.kind().isNumber()) {
            return json;
        }
        return type.kind().isNested()
                ? (out, row, column) -> out.put(field(nestedText(json, row, column)))
                : (out, row, column) -> out.put(field(Values.text(Objects.requireNonNull(row.get(column)))));
    }

    private static String nestedText(CellWriter json, Row row, int column) {
        Output text = new Output();
        json.write(text, row, column);
        return new String(text.toBytes(), UTF_8);
    }

    private static String field(String text) {
        boolean quoted = text.length() > LONGEST_UNQUOTED;
        for (int i = 0; i < text.length() && !quoted; i++) {
            quoted = text.charAt(i) <= ',' || text.charAt(i) == '\\';
        }
        return quoted ? '"' + text.replace("\"", "\"\"") + '"' : text;
    }
}
