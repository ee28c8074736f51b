package dev.cdccodec;

import static dev.cdccodec.SchemaChangeKind.ADD_COLUMN;
import static dev.cdccodec.SchemaChangeKind.ALTER_COLUMN_TYPE;
import static dev.cdccodec.SchemaChangeKind.DROP_COLUMN;
import static dev.cdccodec.SchemaChangeKind.RENAME_COLUMN;

import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import dev.cdccodec.api.EncodeException;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.Values;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A table's schema as it was announced, and as it is written. The two part where a kind of schema change is excluded.
 * Immutable.
 */
final class WrittenSchema {
    /** The source of a column that was dropped, but is still written, as null. */
    private static final int GONE = Integer.MAX_VALUE;

    /** Text that a number would be written as again: 12, but not 012. */
    private static final Pattern PLAIN_NUMBER = Pattern.compile("-?(0|[1-9]\\d{0,37})(\\.\\d{1,38})?");

    private final Schema announced;
    private final Schema written;

    /** For each written column, the position of the announced one that fills it. */
    private final int[] sources;

    private final boolean asAnnounced;

    WrittenSchema(Schema schema) {
        announced = schema;
        written = schema;
        sources = new int[schema.size()];
        Arrays.setAll(sources, i -> i);
        asAnnounced = true;
    }

    private WrittenSchema(Schema announced, List<Link> links) {
        String[] writtenNames = new String[announced.size()];
        List<Column> columns = new ArrayList<>(links.size());
        sources = new int[links.size()];
        boolean inPlace = links.size() == announced.size();
        for (int i = 0; i < sources.length; i++) {
            Link link = links.get(i);
            columns.add(link.column);
            sources[i] = link.source;
            inPlace = inPlace && link.source == i && link.column.type().equals(announced.type(i));
            if (link.source != GONE) {
                writtenNames[link.source] = link.column.name();
            }
        }
        List<String> key = new ArrayList<>();
        for (String name : announced.primaryKey()) {
            key.add(writtenNames[announced.indexOf(name)]);
        }
        this.announced = announced;
        this.asAnnounced = inPlace;
        try {
            this.written = Schema.of(columns, key);
        } catch (IllegalArgumentException clash) {
            throw new EncodeException(
                    clash.getMessage() + ", since a rename or drop of the first took no effect; allow" + " it in "
                            + EncodeOptions.INCLUDE_SCHEMA_CHANGES + " and " + EncodeOptions.EXCLUDE_SCHEMA_CHANGES);
        }
    }

    Schema announced() {
        return announced;
    }

    Schema written() {
        return written;
    }

    /** Whether an announced row can be written as it is: its cells have the written positions and types. */
    boolean asAnnounced() {
        return asAnnounced;
    }

    /** Follows a new announced schema, whose columns are matched by name, as far as the kinds in effect allow. */
    WrittenSchema follow(Schema next, Set<SchemaChangeKind> kinds) {
        if (kinds.containsAll(List.of(ADD_COLUMN, ALTER_COLUMN_TYPE, RENAME_COLUMN, DROP_COLUMN))) {
            return new WrittenSchema(next);
        }
        List<Link> links = new ArrayList<>();
        boolean[] linked = new boolean[next.size()];
        for (int i = 0; i < sources.length; i++) {
            Column column = written.columns().get(i);
            int source = next.indexOf(
                    sources[i] == GONE
                            ? column.name()
                            : announced.columns().get(sources[i]).name());
            if (source >= 0 && !linked[source]) {
                linked[source] = true;
                // A column that has only been null has no type to keep.
                boolean retyped =
                        kinds.contains(ALTER_COLUMN_TYPE) || column.type().equals(DataType.NULL);
                links.add(new Link(retyped ? named(next.columns().get(source), column.name()) : column, source));
            } else if (!kinds.contains(DROP_COLUMN)) {
                links.add(new Link(column, GONE));
            }
        }
        for (int i = 0; i < linked.length; i++) {
            Column column = next.columns().get(i);
            if (!linked[i] && (kinds.contains(ADD_COLUMN) || next.primaryKey().contains(column.name()))) {
                links.add(new Link(column, i));
            }
        }
        links.sort(Comparator.comparingInt(Link::source));
        return new WrittenSchema(next, links);
    }

    /** Follows a new announced schema that differs only in one column's name. */
    WrittenSchema followRename(Schema next, int position, Set<SchemaChangeKind> kinds) {
        List<Link> links = new ArrayList<>();
        for (int i = 0; i < sources.length; i++) {
            Column column = written.columns().get(i);
            boolean renamed = sources[i] == position && kinds.contains(RENAME_COLUMN);
            links.add(new Link(
                    renamed ? named(column, next.columns().get(position).name()) : column, sources[i]));
        }
        return new WrittenSchema(next, links);
    }

    /** An announced row in the written schema. */
    Row project(Row row) {
        @Nullable Object[] cells = new Object[sources.length];
        for (int i = 0; i < cells.length; i++) {
            Object cell = sources[i] == GONE ? null : row.get(sources[i]);
            boolean retyped =
                    cell != null && cell != Row.UNAVAILABLE && !written.type(i).equals(announced.type(sources[i]));
            cells[i] =
                    cell != null && retyped ? inOldType(cell, written.columns().get(i)) : cell;
        }
        return Row.of(written, cells);
    }

    static Column named(Column column, String name) {
        return new Column(name, column.type(), column.sourceType());
    }

    private static Object inOldType(Object value, Column column) {
        try {
            boolean digits = column.type().kind().isNumber()
                    && value instanceof String text
                    && PLAIN_NUMBER.matcher(text).matches();
            return Values.convert(digits ? new BigDecimal((String) value) : value, column.type());
        } catch (IllegalArgumentException misfit) {
            throw new EncodeException("a value no longer fits column " + column + "; allow " + ALTER_COLUMN_TYPE
                    + " in " + EncodeOptions.INCLUDE_SCHEMA_CHANGES + " and " + EncodeOptions.EXCLUDE_SCHEMA_CHANGES);
        }
    }

    private record Link(Column column, int source) {}
}
