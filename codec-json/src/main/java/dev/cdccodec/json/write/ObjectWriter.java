package dev.cdccodec.json.write;

import dev.cdccodec.api.Column;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.internal.RowBytes;
import dev.cdccodec.spi.Refusals;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/**
 * Writes rows of one schema as the members of a JSON object. The braces are the caller's, who can join them to the
 * fragments on either side. Not thread-safe.
 */
public final class ObjectWriter {
    static final Fragment NULL = Fragment.of("null");

    private static final int CACHE_LINE = 64;
    private static final int MOST_PREFETCHED = 16 * CACHE_LINE;

    private final Member[] members;
    private final int roomBesideText;
    private final Function<Column, String> unavailable;

    /** Where each member of the last row that {@link #write} wrote starts, and where the last one ends. */
    private final int[] starts;

    @SuppressWarnings("UnusedVariable") // Written so that the compiler keeps the loads.
    private int prefetched;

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
                    ? new Member(column, entry.getValue(), Fragment.of(name + '"'), Shortcut.of(quoted.text()), 1)
                    : new Member(column, entry.getValue(), Fragment.of(name), Shortcut.of(writer), 0);
        }
        roomBesideText = Arrays.stream(members)
                .mapToInt(member -> member.name.length() + Shortcut.ROOM)
                .sum();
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
        prefetch(RowBytes.array(row));
        write(out, row, 0, members.length);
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
                int next = starts[i + 1];
                write(out, row, i, i + 1);
                starts[i + 1] = next;
                unwritten = i + 1;
            }
        }
        out.repeat(starts[unwritten], starts[members.length]);
    }

    /** Writes the members whose cells differ from those of another row. */
    public void writeDifferences(Output out, Row row, Row other) {
        int start = out.size();
        for (int i = 0; i < members.length; i++) {
            if (!row.sameCell(members[i].position, other)) {
                write(out, row, i, i + 1);
            }
        }
        if (out.size() > start && out.reserve(0)[start] == ',') {
            removeComma(out, start);
        }
    }

    private void write(Output out, Row row, int from, int to) {
        // The row's array holds all its text, so this is room for whatever the shortcuts write.
        int room = Math.addExact(roomBesideText, RowBytes.array(row).length);
        byte[] bytes = out.reserve(room);
        int at = out.size();
        for (int i = from; i < to; i++) {
            Member member = members[i];
            starts[i] = at;
            at = member.name.put(bytes, at);
            int end = row.hasValue(member.position) ? member.cells.tryPut(bytes, at, row, member.position) : -1;
            if (end >= 0) {
                bytes[end] = '"';
                at = end + member.quotes;
            } else {
                out.resize(at);
                putInGeneral(out, row, member);
                bytes = out.reserve(room);
                at = out.size();
            }
        }
        starts[to] = at;
        out.resize(at);
    }

    /** A row that waited in a queue has left the cache. Its lines then arrive together, and not one for each cell. */
    private void prefetch(byte[] row) {
        int sum = 0;
        for (int at = CACHE_LINE; at < Math.min(row.length, MOST_PREFETCHED); at += CACHE_LINE) {
            sum += row[at];
        }
        prefetched = sum;
    }

    private void putInGeneral(Output out, Row row, Member member) {
        if (row.hasValue(member.position)) {
            member.cells.write(out, row, member.position);
            if (member.quotes > 0) {
                out.put('"');
            }
            return;
        }
        out.resize(out.size() - member.quotes);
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

    /** A member whose name ends with its value's opening quote has 1 for {@code quotes}, and any other 0. */
    private record Member(Column column, int position, Fragment name, Shortcut cells, int quotes) {}
}
