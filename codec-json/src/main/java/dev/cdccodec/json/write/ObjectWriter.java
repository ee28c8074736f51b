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
 * fragments on either side. Not thread-safe.
 */
public final class ObjectWriter {
    static final Fragment NULL = Fragment.of("null");

    private final Member[] members;
    private final Function<Column, String> unavailable;

    /** Where each member of the last row that {@link #write} wrote starts, and where the last one ends. */
    private final int[] starts;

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
        this.starts = new int[members.length + 1];
        this.unavailable = unavailable;
        int i = 0;
        for (Map.Entry<String, Integer> entry : columns.entrySet()) {
            Column column = schema.columns().get(entry.getValue());
            String name = (i == 0 ? "" : ",") + JsonText.quote(entry.getKey()) + ":";
            CellWriter writer = cells.apply(column);
            members[i++] = writer instanceof Quoted quoted
                    ? new Member(column, entry.getValue(), Fragment.of(name + '"'), quoted.text(), true)
                    : new Member(column, entry.getValue(), Fragment.of(name), writer, false);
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
        for (int i = 0; i < members.length; i++) {
            starts[i] = out.size();
            put(out, row, members[i]);
        }
        starts[members.length] = out.size();
    }

    /**
     * Writes every member of an update's second image. Those that are unchanged are copied, not spelled again.
     *
     * @param first the row that {@link #write} last wrote, to the same message
     */
    public void writeSecond(Output out, Row row, Row first) {
        int unwritten = 0;
        for (int i = 0; i < members.length; i++) {
            if (!row.sameCell(members[i].position, first)) {
                out.repeat(starts[unwritten], starts[i]);
                put(out, row, members[i]);
                unwritten = i + 1;
            }
        }
        out.repeat(starts[unwritten], starts[members.length]);
    }

    /** Writes the members whose cells differ from those of another row. */
    public void writeDifferences(Output out, Row row, Row other) {
        int start = out.size();
        for (Member member : members) {
            if (!row.sameCell(member.position, other)) {
                put(out, row, member);
            }
        }
        if (out.size() > start && out.reserve(0)[start] == ',') {
            removeComma(out, start);
        }
    }

    private void put(Output out, Row row, Member member) {
        out.put(member.name);
        if (!row.hasValue(member.position)) {
            putAbsence(out, row, member);
            return;
        }
        member.cells.write(out, row, member.position);
        if (member.opensQuote) {
            out.put('"');
        }
    }

    private void putAbsence(Output out, Row row, Member member) {
        out.resize(out.size() - (member.opensQuote ? 1 : 0));
        if (row.isNull(member.position)) {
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

    private record Member(Column column, int position, Fragment name, CellWriter cells, boolean opensQuote) {}
}
