package dev.cdccodec.inference;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cdccodec.api.Cause;
import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import dev.cdccodec.api.Position;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.TableId;
import dev.cdccodec.inference.StoredTable.StoredColumn;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Reads what {@link SnapshotWriter} wrote. It throws {@link IllegalArgumentException} at whatever that cannot write.
 */
final class SnapshotReader {
    private static final int DEEPEST_TYPE = 500;

    private final ByteBuffer in;
    private final int version;

    SnapshotReader(ByteBuffer in, int version) {
        this.in = in;
        this.version = version;
    }

    List<StoredTable> tables() {
        List<StoredTable> tables = list(this::table);
        require(!in.hasRemaining());
        require(tables.stream().map(StoredTable::id).distinct().count() == tables.size());
        return tables;
    }

    private StoredTable table() {
        TableId id = TableId.of(list(this::text).toArray(String[]::new));
        List<StoredColumn> columns = list(this::storedColumn);
        List<String> key = list(this::text);
        boolean told = number(1) == 1;
        boolean keyTold = version >= 2 && number(key.isEmpty() ? 0 : 1) == 1;
        Schema current = Schema.of(columns.stream().map(StoredColumn::column).toList(), key);
        Schema announced = optional(() -> Schema.of(list(this::column), key));
        for (int i = 0; announced != null && i < announced.size(); i++) {
            require(current.indexOf(announced.columns().get(i).name()) == i);
        }
        return new StoredTable(id, columns, key, told, keyTold, announced);
    }

    private StoredColumn storedColumn() {
        Column column = column();
        Placement placement = SnapshotFormat.PLACEMENTS.get(number(SnapshotFormat.PLACEMENTS.size() - 1));
        return new StoredColumn(
                column, placement, facts(0), optional(this::type), new Cause(text(), optional(this::position)));
    }

    private Column column() {
        return new Column(text(), type(), optional(this::text));
    }

    private DataType type() {
        return facts(0).type();
    }

    private Facts facts(int depth) {
        require(depth < DEEPEST_TYPE);
        int kinds = number(Integer.MAX_VALUE);
        int whole = number(Facts.TOO_MANY_DIGITS);
        int scale = number(Facts.TOO_MANY_DIGITS);
        int size = number(Integer.MAX_VALUE);
        Map<String, Facts> parts = new LinkedHashMap<>();
        for (int i = number(in.remaining()); i > 0; i--) {
            parts.put(text(), facts(depth + 1));
        }
        Facts facts = Facts.of(kinds, whole, scale, size, parts);
        require(facts.isPossible());
        return facts;
    }

    private Position position() {
        return new Position(text(), (int) number(), number());
    }

    private <T> List<T> list(Supplier<T> item) {
        List<T> items = new ArrayList<>();
        for (int i = number(in.remaining()); i > 0; i--) {
            items.add(item.get());
        }
        return items;
    }

    private <T> @Nullable T optional(Supplier<T> present) {
        return number(1) == 1 ? present.get() : null;
    }

    private String text() {
        byte[] utf8 = new byte[number(in.remaining())];
        in.get(utf8);
        return new String(utf8, UTF_8);
    }

    private int number(int most) {
        long value = number();
        require(value >= 0 && value <= most);
        return (int) value;
    }

    private long number() {
        long value = 0;
        for (int shift = 0; ; shift += 7) {
            require(shift < Long.SIZE);
            byte next = in.get();
            value |= (next & 0x7FL) << shift;
            if (next >= 0) {
                return value;
            }
        }
    }

    private static void require(boolean condition) {
        if (!condition) {
            throw new IllegalArgumentException();
        }
    }
}
