package dev.cdccodec.canal.protobuf;

import com.google.protobuf.CodedInputStream;
import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.Row;
import dev.cdccodec.spi.Rows;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reports the rows of one table's entries. Each cell repeats its column's name and types, so the readers that one
 * image needed are kept, and tried on the next.
 */
final class RowReader {
    final Rows rows;

    private final ColumnTypes types;
    private final List<ColumnReader> columns = new ArrayList<>();
    private boolean learns = true;

    RowReader(Rows rows, ColumnTypes types) {
        this.rows = rows;
        this.types = types;
    }

    /** The columns that either image of the first row flags as the key. */
    static List<String> primaryKey(Entry entry) throws IOException {
        Set<String> key = new LinkedHashSet<>();
        Span row = entry.rows.get(0);
        CodedInputStream in = row.open(entry.packet);
        for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
            if (tag == Protocol.ROW_BEFORE || tag == Protocol.ROW_AFTER) {
                Cell cell = new Cell(entry.packet, row.next(in));
                if (cell.isKey) {
                    key.add(cell.text(cell.name));
                }
            } else {
                Entry.skip(in, tag);
            }
        }
        return List.copyOf(key);
    }

    /** Starts from the columns of an earlier entry of the same record, if their fields still serve. */
    void continueFrom(@Nullable RowReader earlier) {
        if (earlier != null && earlier.rows.equals(rows)) {
            columns.addAll(earlier.columns);
        }
    }

    int size() {
        return columns.size();
    }

    /** From now on this serves the fast path, which may ask for no new field. */
    void stopLearning() {
        learns = false;
    }

    /** Returns false only on the fast path, if a row does not have the known columns. */
    boolean read(Entry entry) throws IOException {
        int type = entry.eventType;
        for (int i = 0; i < entry.rows.size(); i++) {
            Row row = image(entry, i, type == Protocol.DELETE ? Protocol.ROW_BEFORE : Protocol.ROW_AFTER);
            Row old = type == Protocol.UPDATE && row != null ? image(entry, i, Protocol.ROW_BEFORE) : null;
            if (!learns && (row == null || (type == Protocol.UPDATE && old == null))) {
                return false;
            } else if (row == null) {
                String image = type == Protocol.DELETE ? "beforeColumns" : "afterColumns";
                throw entry.fault(".rowDatas[" + i + "]." + image, "expected the row's columns, found none");
            } else if (type == Protocol.UPDATE) {
                rows.update(old, row, entry.sourceMillis);
            } else if (type == Protocol.INSERT) {
                rows.insert(row, entry.sourceMillis);
            } else {
                rows.delete(row, entry.sourceMillis);
            }
        }
        return true;
    }

    /** Null if the image has no columns or, on the fast path, not the known ones. */
    private @Nullable Row image(Entry entry, int rowIndex, int image) throws IOException {
        Span row = entry.rows.get(rowIndex);
        CodedInputStream in = row.open(entry.packet);
        int count = 0;
        rows.start();
        for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
            if (tag != image) {
                Entry.skip(in, tag);
                continue;
            }
            Span cell = row.next(in);
            try {
                if (!readCell(entry.packet, cell.from(), cell.to(), count)) {
                    return null;
                }
            } catch (DecodeException fault) {
                String list = image == Protocol.ROW_BEFORE ? "].beforeColumns[" : "].afterColumns[";
                throw entry.fault(".rowDatas[" + rowIndex + list + count + "]", fault.reason());
            }
            count++;
        }
        if (learns && count > 0) {
            columns.subList(count, columns.size()).clear();
        }
        return count == 0 || count < columns.size() ? null : rows.end();
    }

    private boolean readCell(byte[] packet, int from, int to, int position) throws IOException {
        if (position < columns.size() && columns.get(position).read(packet, from, to)) {
            return true;
        }
        if (learns) {
            Cell cell = new Cell(packet, new Span(from, to));
            ColumnReader column = types.reader(cell, rows);
            if (position < columns.size()) {
                columns.set(position, column);
            } else {
                columns.add(column);
            }
            column.give(cell);
        }
        return learns;
    }
}
