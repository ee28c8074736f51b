package dev.cdccodec.json.write;

import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import dev.cdccodec.api.EncodeException;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.Values;
import dev.cdccodec.api.internal.RowBuffer;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes ARRAY, MAP and ROW cells as JSON. */
final class NestedCells {
    private NestedCells() {}

    static CellWriter array(DataType type, JsonCells cells) {
        Part element = new Part(type.elementType(), cells);
        return (out, row, column) -> {
            out.put('[');
            int start = out.size();
            for (Object value : (List<?>) Objects.requireNonNull(row.get(column))) {
                separate(out, start);
                element.write(out, value);
            }
            out.put(']');
        };
    }

    static CellWriter row(DataType type, JsonCells cells) {
        List<Column> fields = type.fields();
        List<Part> parts =
                fields.stream().map(field -> new Part(field.type(), cells)).toList();
        List<Fragment> names = fields.stream()
                .map(field -> Fragment.of(JsonText.quote(field.name()) + ":"))
                .toList();
        return (out, row, column) -> {
            Map<?, ?> values = map(row, column);
            out.put('{');
            int start = out.size();
            for (int i = 0; i < fields.size(); i++) {
                separate(out, start);
                out.put(names.get(i));
                parts.get(i).write(out, values.get(fields.get(i).name()));
            }
            out.put('}');
        };
    }

    /** Keys of any type become member names, in their own text. */
    static CellWriter mapAsObject(DataType type, JsonCells cells) {
        Part value = new Part(type.valueType(), cells);
        return (out, row, column) -> {
            out.put('{');
            int start = out.size();
            for (Map.Entry<?, ?> entry : map(row, column).entrySet()) {
                if (entry.getKey() == null) {
                    throw new EncodeException(
                            "a map has a null key, which a JSON object cannot say; remove or replace it upstream");
                }
                separate(out, start);
                JsonText.put(out, Values.text(entry.getKey(), cells.timestamps));
                out.put(':');
                value.write(out, entry.getValue());
            }
            out.put('}');
        };
    }

    static CellWriter mapAsPairs(DataType type, JsonCells cells) {
        Part key = new Part(type.keyType(), cells);
        Part value = new Part(type.valueType(), cells);
        return (out, row, column) -> {
            out.put('[');
            int start = out.size();
            for (Map.Entry<?, ?> entry : map(row, column).entrySet()) {
                separate(out, start);
                out.put('[');
                key.write(out, entry.getKey());
                out.put(',');
                value.write(out, entry.getValue());
                out.put(']');
            }
            out.put(']');
        };
    }

    private static Map<?, ?> map(Row row, int column) {
        return (Map<?, ?>) Objects.requireNonNull(row.get(column));
    }

    private static void separate(Output out, int start) {
        if (out.size() > start) {
            out.put(',');
        }
    }

    /** Writes a value inside a nested one as the only cell of a row, so that each type is spelled in one place. */
    private static final class Part {
        private final Schema schema;
        private final CellWriter writer;
        private final RowBuffer buffer = new RowBuffer();

        Part(DataType type, JsonCells cells) {
            schema = Schema.of(List.of(new Column("element", type)), List.of());
            writer = cells.of(type);
        }

        void write(Output out, @Nullable Object value) {
            if (value == null) {
                out.put(ObjectWriter.NULL);
                return;
            }
            buffer.start(1);
            buffer.set(0, value, schema.type(0));
            writer.write(out, buffer.toRow(schema), 0);
        }
    }
}
