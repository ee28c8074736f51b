package dev.cdccodec.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cdccodec.api.ChangeEvent;
import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.SchemaChange;
import dev.cdccodec.api.TableId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A consumer that knows schemas only from events, and fails at any event that a sink could not apply. */
final class Announcements implements Consumer<ChangeEvent> {
    /** A type widens to itself with larger parameters, to those after it in a line here, and to STRING. */
    private static final List<String> LADDERS = List.of(
            "BOOLEAN TINYINT SMALLINT INT BIGINT DOUBLE DECIMAL",
            "FLOAT DOUBLE DECIMAL",
            "CHAR VARCHAR",
            "BINARY VARBINARY BYTES",
            "DATE TIMESTAMP",
            "TIME",
            "TIMESTAMP_LTZ");

    final Map<TableId, Schema> schemas = new HashMap<>();

    @Override
    public void accept(ChangeEvent event) {
        Schema schema = schemas.get(event.table());
        if (event instanceof SchemaChange.CreateTable create) {
            assertThat(schema).as("the schema before %s", event).isNull();
            schemas.put(event.table(), create.schema());
        } else if (event instanceof SchemaChange.DropTable) {
            schemas.remove(event.table());
        } else if (event instanceof RowChange change) {
            Stream.of(change.before(), change.after()).forEach(row -> check(row, schema));
        } else if (!(event instanceof SchemaChange.TruncateTable)) {
            schemas.put(event.table(), Schema.of(changed(schema, event), schema.primaryKey()));
        }
    }

    private static List<Column> changed(Schema schema, ChangeEvent event) {
        List<Column> columns = new ArrayList<>(schema.columns());
        if (event instanceof SchemaChange.AlterColumnType alter) {
            DataType to = alter.column().type();
            Column old = columns.set(schema.indexOf(alter.column().name()), alter.column());
            assertThat(alter.from()).isEqualTo(old.type()).isNotEqualTo(to);
            assertThat(widens(old.type(), to)).as("%s widens to %s", old, to).isTrue();
        } else {
            columns.add(((SchemaChange.AddColumn) event).column());
        }
        return columns;
    }

    private static void check(Row row, Schema schema) {
        if (row != null) {
            assertThat(row.schema()).isEqualTo(schema);
            // Building the row anew checks that each type holds its cell.
            Object[] cells = Stream.iterate(0, i -> i + 1)
                    .limit(schema.size())
                    .map(row::get)
                    .toArray();
            assertThat(Row.of(schema, cells)).isEqualTo(row);
        }
    }

    private static boolean widens(DataType from, DataType to) {
        if (from.equals(DataType.NULL) || to.equals(DataType.STRING)) {
            return true;
        } else if (from.kind().isNested()) {
            return from.kind() == to.kind()
                    && from.fields().stream()
                            .allMatch(part -> to.fields().stream()
                                    .anyMatch(later ->
                                            later.name().equals(part.name()) && widens(part.type(), later.type())));
        }
        boolean onLadder = LADDERS.stream()
                .map(ladder -> List.of(ladder.split(" ", -1)))
                .anyMatch(rungs -> rungs.contains(from.kind().name())
                        && rungs.indexOf(from.kind().name())
                                <= rungs.indexOf(to.kind().name()));
        return onLadder
                && to.length() >= from.length()
                && to.scale() >= from.scale()
                && (to.kind() == DataType.Kind.DOUBLE || wholeDigits(to) >= wholeDigits(from));
    }

    /** For a time, the digits of its fraction. */
    private static int wholeDigits(DataType type) {
        return switch (type.kind()) {
            case BOOLEAN -> 1;
            case TINYINT -> 3;
            case SMALLINT -> 5;
            case INT -> 10;
            case BIGINT -> 19;
            default -> type.precision() - type.scale();
        };
    }
}
