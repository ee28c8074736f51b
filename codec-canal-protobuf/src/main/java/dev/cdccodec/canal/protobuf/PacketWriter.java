package dev.cdccodec.canal.protobuf;

import com.google.protobuf.CodedOutputStream;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.TableId;
import dev.cdccodec.canal.write.CanalColumn;
import dev.cdccodec.canal.write.CanalColumns;
import dev.cdccodec.json.write.Fragment;
import dev.cdccodec.json.write.Output;
import dev.cdccodec.spi.Refusals;
import dev.cdccodec.spi.ValueWriter;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * Writes one table's packets. Each message is preceded by its length, so the innermost is written first, and what
 * encloses it is written after it and moved to the front by the final copy.
 */
final class PacketWriter implements ValueWriter.Table {
    /** The size of a field with a number below 128. */
    private static final int SMALL_FIELD = 2;

    private final Output out;
    private final TableId table;
    private final String database;
    private final ColumnWriter[] columns;
    private final Fragment headerStart;
    private final Fragment headerNames;

    /** Where each cell of the old image starts, and where the last one ends. */
    private final int[] starts;

    PacketWriter(Output out, TableId table, Schema schema, List<CanalColumn> described) {
        this.out = out;
        this.table = table;
        this.database = Objects.toString(table.schemaName(), "");
        this.columns = new ColumnWriter[described.size()];
        this.starts = new int[columns.length + 1];
        Arrays.setAll(
                columns,
                i -> new ColumnWriter(
                        i,
                        described.get(i),
                        schema.primaryKey().contains(described.get(i).name())));
        out.clear();
        Wire.putNumber(out, Protocol.HEADER_VERSION, 1);
        Wire.putName(out, Protocol.HEADER_ENCODING, "UTF-8");
        headerStart = Fragment.of(out.toBytes());
        out.clear();
        Wire.putNumber(out, Protocol.HEADER_SOURCE_TYPE, Protocol.MYSQL);
        Wire.putName(out, Protocol.HEADER_SCHEMA_NAME, database);
        Wire.putName(out, Protocol.HEADER_TABLE_NAME, table.tableName());
        headerNames = Fragment.of(out.toBytes());
    }

    @Override
    public byte[] change(RowChange change) {
        Row before = change.before();
        Row after = change.after();
        if (before == null && change instanceof RowChange.Update) {
            throw Refusals.noOldRow(Protocol.FORMAT);
        }
        out.clear();
        for (int i = 0; before != null && i < columns.length; i++) {
            starts[i] = out.size();
            columns[i].write(out, Protocol.ROW_BEFORE, before, false);
        }
        starts[columns.length] = out.size();
        for (int i = 0; after != null && i < columns.length; i++) {
            if (before != null && after.sameCell(i, before)) {
                repeatAsAfter(i);
            } else {
                // Canal's adapters write only the columns that are flagged as updated.
                columns[i].write(out, Protocol.ROW_AFTER, after, true);
            }
        }
        int rowData = out.size();
        int type = before == null ? Protocol.INSERT : after == null ? Protocol.DELETE : Protocol.UPDATE;
        putEnclosure(type, change.sourceMillis(), 2 * SMALL_FIELD + Wire.fieldSize(rowData));
        Wire.putNumber(out, Protocol.CHANGE_EVENT_TYPE, type);
        Wire.putNumber(out, Protocol.CHANGE_IS_DDL, 0);
        Wire.putNumber(out, Protocol.CHANGE_ROW_DATA, rowData);
        return startingAt(rowData);
    }

    @Override
    public byte[] truncate() {
        return ddl(Protocol.TRUNCATE, "TRUNCATE");
    }

    @Override
    public byte[] drop() {
        return ddl(Protocol.ERASE, "DROP");
    }

    /** An unchanged cell differs from the old one only in its tag. */
    private void repeatAsAfter(int column) {
        int start = out.size();
        out.repeat(starts[column], starts[column + 1]);
        out.reserve(0)[start] = Protocol.ROW_AFTER;
    }

    private byte[] ddl(int type, String verb) {
        out.clear();
        Wire.putNumber(out, Protocol.CHANGE_EVENT_TYPE, type);
        Wire.putNumber(out, Protocol.CHANGE_IS_DDL, 1);
        Wire.putName(out, Protocol.CHANGE_SQL, CanalColumns.statement(verb, table));
        Wire.putName(out, Protocol.CHANGE_DDL_SCHEMA_NAME, database);
        int rowChange = out.size();
        putEnclosure(type, RowChange.UNKNOWN_TIME, rowChange);
        return startingAt(rowChange);
    }

    /** Writes all of a packet that comes before its {@code RowChange}, which has this length. */
    private void putEnclosure(int type, long sourceMillis, int rowChange) {
        boolean timed = sourceMillis != RowChange.UNKNOWN_TIME;
        int time = timed ? 1 + CodedOutputStream.computeInt64SizeNoTag(sourceMillis) : 0;
        int header = headerStart.length() + time + headerNames.length() + SMALL_FIELD;
        int entry = Wire.fieldSize(header) + SMALL_FIELD + Wire.fieldSize(rowChange);
        Wire.putNumber(out, Protocol.PACKET_VERSION, 1);
        Wire.putNumber(out, Protocol.PACKET_TYPE, Protocol.MESSAGES);
        Wire.putNumber(out, Protocol.PACKET_BODY, Wire.fieldSize(entry));
        Wire.putNumber(out, Protocol.MESSAGES_ENTRY, entry);
        Wire.putNumber(out, Protocol.ENTRY_HEADER, header);
        out.put(headerStart);
        if (timed) {
            Wire.putNumber(out, Protocol.HEADER_EXECUTE_TIME, sourceMillis);
        }
        out.put(headerNames);
        Wire.putNumber(out, Protocol.HEADER_EVENT_TYPE, type);
        Wire.putNumber(out, Protocol.ENTRY_TYPE, Protocol.ROW_DATA);
        Wire.putNumber(out, Protocol.ENTRY_STORE_VALUE, rowChange);
    }

    /** What was written from a position on, followed by what was written before it. */
    private byte[] startingAt(int position) {
        byte[] written = out.reserve(0);
        byte[] packet = new byte[out.size()];
        System.arraycopy(written, position, packet, 0, packet.length - position);
        System.arraycopy(written, 0, packet, packet.length - position, position);
        return packet;
    }
}
