package dev.cdccodec.json.write;

import dev.cdccodec.api.Column;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.internal.Cells;
import dev.cdccodec.api.internal.RowBytes;
import dev.cdccodec.spi.Refusals;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Writes rows of one schema as the members of a JSON object. The braces are the caller's, who can join them to the
 * fragments on either side. Not thread-safe.
 */
public final class ObjectWriter {
    static final Fragment NULL = Fragment.of("null");

    private final @Nullable MemberWriter first;
    private final int roomBesideText;
    private final Function<Column, String> unavailable;

    /** Where the row that was last written whole ends. */
    private int end;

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
        List<MemberWriter> members = new ArrayList<>();
        int room = 0;
        for (Map.Entry<String, Integer> entry : columns.entrySet()) {
            String name = (members.isEmpty() ? "" : ",") + JsonText.quote(entry.getKey()) + ":";
            int position = entry.getValue();
            MemberWriter member = MemberWriter.of(
                    name, schema, position, cells.apply(schema.columns().get(position)));
            if (!members.isEmpty()) {
                members.get(members.size() - 1).next = member;
            }
            members.add(member);
            room += member.length() + MemberWriter.ROOM;
        }
        this.first = members.isEmpty() ? null : members.get(0);
        this.roomBesideText = room;
        this.unavailable = unavailable;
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
        write(out, RowBytes.withEverySlot(row), first, null);
        end = out.size();
    }

    /**
     * Writes every member of an update's second image. Those that are unchanged are copied, not spelled again.
     *
     * @param firstImage the row that {@link #write} last wrote, to the same message
     */
    public void writeSecond(Output out, Row row, Row firstImage) {
        Row whole = RowBytes.withEverySlot(row);
        int unwritten = first == null ? end : first.start;
        for (MemberWriter member = first; member != null; member = member.next) {
            if (!row.sameCell(member.position, firstImage)) {
                out.repeat(unwritten, member.start);
                write(out, whole, member, member.next);
                unwritten = member.next == null ? end : member.next.start;
            }
        }
        out.repeat(unwritten, end);
    }

    /** Writes the members whose cells differ from those of another row. */
    public void writeDifferences(Output out, Row row, Row other) {
        Row whole = RowBytes.withEverySlot(row);
        int start = out.size();
        for (MemberWriter member = first; member != null; member = member.next) {
            if (!row.sameCell(member.position, other)) {
                write(out, whole, member, member.next);
            }
        }
        if (out.size() > start && out.reserve(0)[start] == ',') {
            removeComma(out, start);
        }
    }

    /** Writes the members from one up to another, or to the end if that is null. The row must have every slot. */
    private void write(Output out, Row row, @Nullable MemberWriter from, @Nullable MemberWriter to) {
        byte[] cells = RowBytes.array(row);
        // The row's array holds all its text, so this is room for whatever the shortcuts write.
        int room = Math.addExact(roomBesideText, cells.length);
        byte[] bytes = out.reserve(room);
        int at = out.size();
        for (MemberWriter member = from; member != null && member != to; member = member.next) {
            member.start = at;
            int memberEnd = member.tryPut(cells, bytes, at);
            if (memberEnd >= 0) {
                at = memberEnd;
            } else if (cells[member.position] <= Cells.NULL) {
                at = NULL.put(bytes, member.put(bytes, at) - member.quotes);
            } else {
                out.resize(member.put(bytes, at));
                putInGeneral(out, row, member);
                bytes = out.reserve(room);
                at = out.size();
            }
        }
        out.resize(at);
    }

    private void putInGeneral(Output out, Row row, MemberWriter member) {
        if (row.hasValue(member.position)) {
            member.cells.write(out, row, member.position);
            if (member.quotes > 0) {
                out.put('"');
            }
        } else {
            out.resize(out.size() - member.quotes);
            out.put(unavailable.apply(member.column));
        }
    }

    private static void removeComma(Output out, int at) {
        byte[] bytes = out.reserve(0);
        out.resize(out.size() - 1);
        System.arraycopy(bytes, at + 1, bytes, at, out.size() - at);
    }
}
