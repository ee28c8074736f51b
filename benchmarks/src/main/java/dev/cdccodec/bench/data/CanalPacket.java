package dev.cdccodec.bench.data;

import com.alibaba.otter.canal.protocol.CanalEntry;
import com.alibaba.otter.canal.protocol.CanalPacket.Messages;
import com.alibaba.otter.canal.protocol.CanalPacket.Packet;
import com.alibaba.otter.canal.protocol.CanalPacket.PacketType;
import dev.cdccodec.api.RawRecord;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One change with its values already text, ready for Canal's protobuf builders. */
public final class CanalPacket {
    private record Cell(
            int index,
            String name,
            int sqlType,
            String mysqlType,
            boolean key,
            boolean updated,
            @Nullable String text) {
        CanalEntry.Column build() {
            CanalEntry.Column.Builder column = CanalEntry.Column.newBuilder()
                    .setIndex(index)
                    .setSqlType(sqlType)
                    .setName(name)
                    .setIsKey(key)
                    .setUpdated(updated)
                    .setIsNull(text == null)
                    .setMysqlType(mysqlType);
            return (text == null ? column : column.setValue(text)).build();
        }
    }

    private final Change change;
    private final CanalEntry.EventType type;
    private final Cell[] before;
    private final Cell[] after;

    public CanalPacket(Change change) {
        this.change = change;
        this.type = CanalEntry.EventType.valueOf(change.operation().name());
        this.before = cells(change, change.before(), false);
        this.after = cells(change, change.after(), true);
    }

    /** One packet for each change, with its place in the binary log. */
    public static RawRecord[] records(List<Change> changes) {
        return changes.stream()
                .map(change -> {
                    CanalEntry.Header.Builder header = CanalEntry.Header.newBuilder()
                            .setLogfileName(change.logFile())
                            .setLogfileOffset(change.logPosition())
                            .setServerId(184_054)
                            .setGtid(change.gtid());
                    return RawRecord.of(CanalProducer.TOPIC, null, new CanalPacket(change).build(header));
                })
                .toArray(RawRecord[]::new);
    }

    /** The packet with no more in its header than a change event knows. */
    public byte[] build() {
        return build(CanalEntry.Header.newBuilder());
    }

    private byte[] build(CanalEntry.Header.Builder header) {
        CanalEntry.RowData.Builder row = CanalEntry.RowData.newBuilder();
        for (Cell cell : before) {
            row.addBeforeColumns(cell.build());
        }
        for (Cell cell : after) {
            row.addAfterColumns(cell.build());
        }
        CanalEntry.RowChange rows = CanalEntry.RowChange.newBuilder()
                .setEventType(type)
                .setIsDdl(false)
                .addRowDatas(row)
                .build();
        header.setVersion(1)
                .setServerenCode("UTF-8")
                .setExecuteTime(change.committedMillis())
                .setSourceType(CanalEntry.Type.MYSQL)
                .setSchemaName(Table.DATABASE)
                .setTableName(change.table().name())
                .setEventType(type);
        CanalEntry.Entry entry = CanalEntry.Entry.newBuilder()
                .setHeader(header)
                .setEntryType(CanalEntry.EntryType.ROWDATA)
                .setStoreValue(rows.toByteString())
                .build();
        return Packet.newBuilder()
                .setVersion(1)
                .setType(PacketType.MESSAGES)
                .setBody(Messages.newBuilder()
                        .addMessages(entry.toByteString())
                        .build()
                        .toByteString())
                .build()
                .toByteArray();
    }

    private static Cell[] cells(Change change, @Nullable Map<String, @Nullable Object> image, boolean isAfter) {
        if (image == null) {
            return new Cell[0];
        }
        Cell[] cells = new Cell[image.size()];
        for (int i = 0; i < cells.length; i++) {
            Field field = change.table().fields().get(i);
            String name = field.name();
            boolean updated = isAfter && (change.before() == null || change.changed(name));
            String text = CanalProducer.text(image.get(name));
            cells[i] =
                    new Cell(i, name, field.type().sqlType, field.mysqlType(), name.equals(Table.KEY), updated, text);
        }
        return cells;
    }
}
