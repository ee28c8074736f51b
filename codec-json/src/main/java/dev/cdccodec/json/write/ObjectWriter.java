package dev.cdccodec.json.write;

import dev.cdccodec.api.Column;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.Schema;
import dev.cdccodec.spi.Refusals;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/**
 * Writes rows of one schema as the members of a JSON object. The braces are the caller's, who can join them to the
 * fragments on either side.
 */
public final class ObjectWriter {
    static final Fragment NULL = Fragment.of("null");

    private final Member[] members;
    private final Function<Column, String> unavailable;

    /**
     * A writer of some columns.
     *
     * @param columns in order, each member's name with the position of its column
     * @param cells the writer for each column's values
     * @param unavailable the JSON for a column's unavailable cell; it may throw a refusal instead
     */
    public ObjectWriter(
            Schema schema,
            Map<String, Integer> columns,
            Function<Column, CellWriter> cells,
            Function<Column, String> unavailable) {
        this.members = new Member[columns.size()];
        this.unavailable = unavailable;
        int i = 0;
        for (Map.Entry<String, Integer> entry : columns.entrySet()) {
            Column column = schema.columns().get(entry.getValue());
            String name = JsonText.quote(entry.getKey()) + ":";
            members[i] =
                    new Member(column, entry.getValue(), Fragment.of(i == 0 ? name : "," + name), cells.apply(column));
            i++;
        }
    }

    /** All columns under their own names, in a map that may be changed. */
    public static Map<String, Integer> allColumns(Schema schema) {
        Map<String, Integer> columns = new LinkedHashMap<>();
        for (Column column : schema.columns()) {
            columns.put(column.name(), columns.size());
        }
        return columns;
    }

    /** Refuses every unavailable cell, in the name of a format that cannot say one. */
    public static Function<Column, String> refusing(String format) {
        return column -> {
            throw Refusals.unavailable(column, format);
        };
    }

    /** Writes every member. */
    public void write(Output out, Row row) {
        for (Member member : members) {
            out.put(member.name);
            putValue(out, row, member);
        }
    }

    /** Writes the members whose cells differ from those of another row. */
    public void writeDifferences(Output out, Row row, Row other) {
        int start = out.size();
        for (int i = 0; i < members.length; i++) {
            Member member = members[i];
            if (!row.sameCell(member.position, other)) {
                boolean first = out.size() == start;
                out.put(member.name);
                if (first && i > 0) {
                    removeComma(out, start);
                }
                putValue(out, row, member);
            }
        }
    }

    private void putValue(Output out, Row row, Member member) {
        if (row.hasValue(member.position)) {
            member.cells.write(out, row, member.position);
        } else if (row.isNull(member.position)) {
            out.put(NULL);
        } else {
            out.put(unavailable.apply(member.column));
        }
    }

    private static void removeComma(Output out, int at) {
        byte[] bytes = out.reserve(0);
        out.resize(out.size() - 1);
        System.arraycopy(bytes, at + 1, bytes, at, out.size() - at);
    }

    private record Member(Column column, int position, Fragment name, CellWriter cells) {}
}
