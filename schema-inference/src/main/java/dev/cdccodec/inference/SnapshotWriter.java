package dev.cdccodec.inference;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cdccodec.api.Cause;
import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import dev.cdccodec.api.Position;
import dev.cdccodec.api.Schema;
import java.io.ByteArrayOutputStream;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes a snapshot's body. Numbers are base-128 varints; text is its length and UTF-8; a list is its count and items;
 * what may be absent follows a 0 or 1; and a type is its least {@link Facts}.
 */
final class SnapshotWriter {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    private SnapshotWriter() {}

    static byte[] write(List<StoredTable> tables) {
        SnapshotWriter writer = new SnapshotWriter();
        writer.list(tables, writer::table);
        return writer.out.toByteArray();
    }

    private void table(StoredTable table) {
        list(table.id().parts(), this::text);
        list(table.columns(), this::storedColumn);
        list(table.primaryKey(), this::text);
        number(table.told() ? 1 : 0);
        number(table.keyTold() ? 1 : 0);
        optional(table.announced(), this::announced);
    }

    private void announced(Schema schema) {
        list(schema.columns(), this::column);
    }

    private void storedColumn(StoredTable.StoredColumn stored) {
        column(stored.column());
        number(SnapshotFormat.PLACEMENTS.indexOf(stored.placement()));
        facts(stored.facts());
        optional(stored.toldType(), this::type);
        cause(stored.cause());
    }

    private void column(Column column) {
        text(column.name());
        type(column.type());
        optional(column.sourceType(), this::text);
    }

    private void type(DataType type) {
        facts(Facts.of(type));
    }

    private void facts(Facts facts) {
        number(facts.kinds);
        number(facts.whole);
        number(facts.scale);
        number(facts.size);
        list(facts.parts.entrySet(), part -> {
            text(part.getKey());
            facts(part.getValue());
        });
    }

    private void cause(Cause cause) {
        text(cause.reason());
        optional(cause.position(), this::position);
    }

    private void position(Position position) {
        text(position.topic());
        number(position.partition());
        number(position.offset());
    }

    private <T> void list(Collection<T> items, Consumer<T> item) {
        number(items.size());
        items.forEach(item);
    }

    private <T> void optional(@Nullable T value, Consumer<T> present) {
        list(value == null ? List.of() : List.of(value), present);
    }

    private void text(String text) {
        byte[] utf8 = text.getBytes(UTF_8);
        number(utf8.length);
        out.writeBytes(utf8);
    }

    private void number(long value) {
        long rest = value;
        for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
            out.write((int) rest | 0x80);
        }
        out.write((int) rest);
    }
}
