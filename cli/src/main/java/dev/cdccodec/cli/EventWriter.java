package dev.cdccodec.cli;

import static dev.cdccodec.json.write.JsonText.quote;

import dev.cdccodec.api.Cause;
import dev.cdccodec.api.ChangeEvent;
import dev.cdccodec.api.Column;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.SchemaChange;
import dev.cdccodec.api.TableId;
import dev.cdccodec.api.TimestampFormat;
import dev.cdccodec.json.write.CellWriter;
import dev.cdccodec.json.write.Fragment;
import dev.cdccodec.json.write.JsonCells;
import dev.cdccodec.json.write.JsonText;
import dev.cdccodec.json.write.NumberText;
import dev.cdccodec.json.write.Output;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Spells a decoder's events as the JSON objects that {@code decode} prints. */
final class EventWriter {
    private static final Fragment INSERT = Fragment.of("{\"event\":\"insert\",\"table\":");
    private static final Fragment UPDATE = Fragment.of("{\"event\":\"update\",\"table\":");
    private static final Fragment DELETE = Fragment.of("{\"event\":\"delete\",\"table\":");
    private static final Fragment BEFORE = Fragment.of(",\"before\":");
    private static final Fragment AFTER = Fragment.of(",\"after\":");
    private static final Fragment UNAVAILABLE = Fragment.of(",\"unavailable\":[");
    private static final Fragment SOURCE_MILLIS = Fragment.of(",\"sourceMillis\":");
    private static final Fragment NULL = Fragment.of("null");

    private record Member(Column column, Fragment name, CellWriter cells) {}

    private record Layout(Fragment table, Schema schema, List<Member> members) {}

    private final JsonCells cells = new JsonCells(TimestampFormat.ISO_8601);
    private final Map<TableId, Layout> layouts = new HashMap<>();
    private final Output out;

    EventWriter(Output out) {
        this.out = out;
    }

    void write(ChangeEvent event) {
        if (event instanceof RowChange change) {
            writeRowChange(change);
        } else {
            writeSchemaChange(event);
        }
        out.put('}');
    }

    private void writeRowChange(RowChange change) {
        Row before = change.before();
        Row after = change.after();
        Layout layout = layout(
                change.table(),
                Objects.requireNonNull(after == null ? before : after).schema());
        boolean insert = change instanceof RowChange.Insert;
        out.put(insert ? INSERT : after == null ? DELETE : UPDATE);
        out.put(layout.table());
        boolean whole = true;
        if (!insert) {
            out.put(BEFORE);
            whole = writeRow(before, layout.members());
        }
        if (after != null) {
            out.put(AFTER);
            whole &= writeRow(after, layout.members());
        }
        if (!whole) {
            writeUnavailable(before, after, layout.members());
        }
        if (change.sourceMillis() != RowChange.UNKNOWN_TIME) {
            out.put(SOURCE_MILLIS);
            NumberText.putLong(out, change.sourceMillis());
        }
    }

    /** Returns whether no cell was left out for being unavailable. */
    private boolean writeRow(@Nullable Row row, List<Member> members) {
        if (row == null) {
            out.put(NULL);
            return true;
        }
        int written = 0;
        out.put('{');
        for (int i = 0; i < members.size(); i++) {
            boolean hasValue = row.hasValue(i);
            if (hasValue || row.isNull(i)) {
                if (written++ > 0) {
                    out.put(',');
                }
                Member member = members.get(i);
                out.put(member.name());
                if (hasValue) {
                    member.cells().write(out, row, i);
                } else {
                    out.put(NULL);
                }
            }
        }
        out.put('}');
        return written == members.size();
    }

    private void writeUnavailable(@Nullable Row before, @Nullable Row after, List<Member> members) {
        out.put(UNAVAILABLE);
        int first = out.size();
        for (int i = 0; i < members.size(); i++) {
            if ((before != null && before.isUnavailable(i)) || (after != null && after.isUnavailable(i))) {
                if (out.size() > first) {
                    out.put(',');
                }
                JsonText.put(out, members.get(i).column().name());
            }
        }
        out.put(']');
    }

    @SuppressWarnings("ReferenceEquality") // Rows share their schema until it changes, and equals takes a pass over it.
    private Layout layout(TableId table, Schema schema) {
        Layout known = layouts.get(table);
        if (known != null && known.schema() == schema) {
            return known;
        }
        List<Member> old = known == null ? List.of() : known.members();
        Member[] members = new Member[schema.size()];
        for (int i = 0; i < members.length; i++) {
            Column column = schema.columns().get(i);
            members[i] = i < old.size() && old.get(i).column() == column
                    ? old.get(i)
                    : new Member(column, Fragment.of(quote(column.name()) + ":"), cells.of(column.type()));
        }
        Layout layout = new Layout(Fragment.of(quote(table.toString())), schema, List.of(members));
        layouts.put(table, layout);
        return layout;
    }

    private void writeSchemaChange(ChangeEvent event) {
        if (event instanceof SchemaChange.CreateTable create) {
            Schema schema = create.schema();
            start("create_table", event);
            out.put(",\"columns\":" + array(schema.columns().stream().map(c -> "{" + describe("name", c) + "}")));
            out.put(",\"primaryKey\":" + array(schema.primaryKey().stream().map(JsonText::quote)));
        } else if (event instanceof SchemaChange.AddColumn add) {
            start("add_column", event);
            out.put("," + describe("column", add.column()));
            writeCause(add.cause());
        } else if (event instanceof SchemaChange.AlterColumnType alter) {
            start("alter_column_type", event);
            out.put("," + describe("column", alter.column()));
            out.put(",\"from\":" + quote(alter.from().toString()));
            writeCause(alter.cause());
        } else if (event instanceof SchemaChange.TruncateTable) {
            start("truncate_table", event);
        } else if (event instanceof SchemaChange.DropTable) {
            start("drop_table", event);
            layouts.remove(event.table());
        } else {
            throw new IllegalArgumentException("no decoder emits " + event.getClass());
        }
    }

    private void start(String kind, ChangeEvent event) {
        out.put("{\"event\":\"" + kind + "\",\"table\":" + quote(event.table().toString()));
    }

    private void writeCause(@Nullable Cause cause) {
        if (cause != null) {
            out.put(",\"cause\":" + quote(cause.toString()));
        }
    }

    private static String describe(String nameMember, Column column) {
        return "\"" + nameMember + "\":" + quote(column.name()) + ",\"type\":"
                + quote(column.type().toString())
                + (column.sourceType() == null ? "" : ",\"sourceType\":" + quote(column.sourceType()));
    }

    private static String array(Stream<String> elements) {
        return elements.collect(Collectors.joining(",", "[", "]"));
    }
}
