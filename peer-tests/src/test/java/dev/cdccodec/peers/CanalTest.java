package dev.cdccodec.peers;

import static org.assertj.core.api.Assertions.assertThat;

import com.alibaba.fastjson2.JSON;
import com.alibaba.fastjson2.JSONWriter;
import com.alibaba.otter.canal.protocol.CanalEntry;
import com.alibaba.otter.canal.protocol.CanalEntry.EventType;
import com.alibaba.otter.canal.protocol.CanalPacket;
import com.alibaba.otter.canal.protocol.FlatMessage;
import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import dev.cdccodec.Codecs;
import dev.cdccodec.api.ChangeEvent;
import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.SchemaChange;
import dev.cdccodec.api.TableId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Canal's own classes, against our packets and our {@code canal} dialect. */
class CanalTest {
    private static final Map<String, String> FLAT =
            Map.of("value.format", "canal-json", "canal-json.encode.dialect", "canal");
    private static final Map<String, String> PACKETS = Map.of("value.format", "canal-protobuf");

    /** The library warns of the age of Canal's generated code. */
    private static final Logger PROTOBUF_LOG = Logger.getLogger("com.google.protobuf");

    static {
        PROTOBUF_LOG.setLevel(Level.SEVERE);
    }

    /** MySQL has no nested types, and no CHAR or VARCHAR past a certain length. */
    @Provide
    Arbitrary<History> histories() {
        return new Histories(
                        type -> !type.kind().isNested() && (type.length() <= 255 || type.length() == Integer.MAX_VALUE),
                        value -> true)
                .histories();
    }

    @Property(tries = 100, seed = "5")
    void canalParsesOurPackets(@ForAll("histories") History history) throws InvalidProtocolBufferException {
        List<RawRecord> records = history.encode(PACKETS);

        assertThat(records).hasSameSizeAs(history.changes());
        for (int i = 0; i < records.size(); i++) {
            RowChange change = history.changes().get(i);
            CanalEntry.Entry entry = onlyEntry(records.get(i));
            assertThat(entry.getEntryType()).isEqualTo(CanalEntry.EntryType.ROWDATA);
            assertThat(entry.getHeader()).isEqualTo(header(change));
            CanalEntry.RowChange rows = CanalEntry.RowChange.parseFrom(entry.getStoreValue());
            assertThat(rows.getEventType()).isEqualTo(type(change));
            assertThat(rows.getIsDdl()).isFalse();
            assertThat(rows.getRowDatasCount()).isEqualTo(1);
            assertColumns(
                    rows.getRowDatas(0).getBeforeColumnsList(), rowData(change).getBeforeColumnsList());
            assertColumns(
                    rows.getRowDatas(0).getAfterColumnsList(), rowData(change).getAfterColumnsList());
        }
    }

    @Property(tries = 100, seed = "6")
    void canalParsesOurFlatMessages(@ForAll("histories") History history) {
        List<RawRecord> records = history.encode(FLAT);

        assertThat(records).hasSameSizeAs(history.changes());
        for (int i = 0; i < records.size(); i++) {
            FlatMessage ours = JSON.parseObject(records.get(i).value(), FlatMessage.class);
            FlatMessage canals = flat(history.changes().get(i));
            assertThat(ours)
                    .usingRecursiveComparison()
                    .ignoringFields("data", "old")
                    .isEqualTo(canals);
            assertThat(typed(ours, ours.getData())).isEqualTo(typed(canals, canals.getData()));
            assertThat(typed(ours, ours.getOld())).isEqualTo(typed(canals, canals.getOld()));
        }
    }

    @Example
    void canalParsesOurTruncatesAndDrops() throws InvalidProtocolBufferException {
        TableId table = TableId.of("d", "t`; DROP DATABASE d");
        for (SchemaChange change : List.of(new SchemaChange.TruncateTable(table), new SchemaChange.DropTable(table))) {
            boolean drop = change instanceof SchemaChange.DropTable;
            List<RawRecord> records = new ArrayList<>();
            Codecs.encoder(PACKETS).encode(change, records::add);
            Codecs.encoder(FLAT).encode(change, records::add);

            CanalEntry.RowChange packet =
                    CanalEntry.RowChange.parseFrom(onlyEntry(records.get(0)).getStoreValue());
            FlatMessage flat = JSON.parseObject(records.get(1).value(), FlatMessage.class);
            assertThat(List.of(packet.getEventType().name(), packet.getIsDdl(), packet.getSql()))
                    .isEqualTo(List.of(flat.getType(), flat.getIsDdl(), flat.getSql()))
                    .isEqualTo(List.of(
                            drop ? "ERASE" : "TRUNCATE",
                            true,
                            (drop ? "DROP" : "TRUNCATE") + " TABLE `d`.`t``; DROP DATABASE d`"));
        }
    }

    @Property(tries = 100, seed = "7")
    void weReadCanalsPackets(@ForAll("histories") History history) {
        List<RawRecord> singly = history.changes().stream()
                .map(change -> packet(List.of(change)))
                .toList();
        List<RawRecord> batched = List.of(packet(history.changes()), packet(history.changes()));
        List<RowChange> twice = new ArrayList<>(history.changes());
        twice.addAll(history.changes());

        assertThat(History.images(decode("canal-protobuf", singly))).isEqualTo(History.images(history.changes()));
        assertThat(History.images(decode("canal-protobuf", batched))).isEqualTo(History.images(twice));
    }

    @Property(tries = 100, seed = "8")
    void weReadCanalsFlatMessages(@ForAll("histories") History history) {
        List<RawRecord> records = history.changes().stream()
                .map(change ->
                        RawRecord.of("topic", null, JSON.toJSONBytes(flat(change), JSONWriter.Feature.WriteNulls)))
                .toList();

        assertThat(History.images(decode("canal-json", records))).isEqualTo(History.images(history.changes()));
    }

    private static List<ChangeEvent> decode(String format, List<RawRecord> records) {
        return History.decode(
                Codecs.decoder(Map.of(
                        "value.format", format, format + ".mysql.treat-mysql-timestamp-as-datetime-enabled", "false")),
                records);
    }

    /** Floating-point values are compared as numbers, since JDK 17 sometimes prints a digit more than is needed. */
    private static void assertColumns(List<CanalEntry.Column> ours, List<CanalEntry.Column> canals) {
        Function<CanalEntry.Column, CanalEntry.Column> respelled =
                column -> !column.getIsNull() && List.of("float", "double").contains(column.getMysqlType())
                        ? column.toBuilder()
                                .setValue(CanalValues.parse(column.getValue(), column.getSqlType(), "")
                                        .toString())
                                .build()
                        : column;
        assertThat(ours.stream().map(respelled).toList()).isEqualTo(canals);
    }

    private static CanalEntry.Entry onlyEntry(RawRecord record) throws InvalidProtocolBufferException {
        CanalPacket.Packet packet = CanalPacket.Packet.parseFrom(record.value());
        assertThat(packet.getType()).isEqualTo(CanalPacket.PacketType.MESSAGES);
        List<ByteString> entries =
                CanalPacket.Messages.parseFrom(packet.getBody()).getMessagesList();
        assertThat(entries).hasSize(1);
        return CanalEntry.Entry.parseFrom(entries.get(0));
    }

    private static Object typed(FlatMessage message, List<Map<String, String>> rows) {
        if (rows == null) {
            return List.of();
        }
        assertThat(rows).hasSize(1);
        Map<String, Object> cells = new HashMap<>();
        rows.get(0)
                .forEach((name, text) -> cells.put(
                        name,
                        CanalValues.parse(
                                text,
                                message.getSqlType().get(name),
                                message.getMysqlType().get(name))));
        return History.comparable(cells);
    }

    private static FlatMessage flat(RowChange change) {
        CanalEntry.RowData row = rowData(change);
        Map<String, String> data = new LinkedHashMap<>();
        Map<String, String> old = new LinkedHashMap<>();
        FlatMessage message = new FlatMessage(0);
        message.setMysqlType(new LinkedHashMap<>());
        message.setSqlType(new LinkedHashMap<>());
        for (CanalEntry.Column column :
                change.after() == null ? row.getBeforeColumnsList() : row.getAfterColumnsList()) {
            data.put(column.getName(), column.getIsNull() ? null : column.getValue());
            message.getMysqlType().put(column.getName(), column.getMysqlType());
            message.getSqlType().put(column.getName(), column.getSqlType());
            if (type(change) == EventType.UPDATE && column.getUpdated()) {
                CanalEntry.Column before = row.getBeforeColumns(column.getIndex());
                old.put(column.getName(), before.getIsNull() ? null : before.getValue());
            }
        }
        message.setData(List.of(data));
        message.setOld(type(change) == EventType.UPDATE ? List.of(old) : null);
        message.setDatabase(change.table().schemaName());
        message.setTable(change.table().tableName());
        message.setPkNames(List.of("row_id"));
        message.setIsDdl(false);
        message.setType(type(change).name());
        message.setSql("");
        message.setGtid("");
        message.setEs(change.sourceMillis());
        message.setTs(change.sourceMillis());
        return message;
    }

    /** A transaction, as Canal's server sends it. */
    private static RawRecord packet(List<RowChange> changes) {
        CanalPacket.Messages.Builder messages = CanalPacket.Messages.newBuilder();
        messages.addMessages(entry(
                        CanalEntry.EntryType.TRANSACTIONBEGIN,
                        CanalEntry.TransactionBegin.newBuilder()
                                .setThreadId(9)
                                .build()
                                .toByteString())
                .build()
                .toByteString());
        for (RowChange change : changes) {
            CanalEntry.RowChange rows = CanalEntry.RowChange.newBuilder()
                    .setTableId(108)
                    .setEventType(type(change))
                    .setIsDdl(false)
                    .addRowDatas(rowData(change))
                    .build();
            messages.addMessages(entry(CanalEntry.EntryType.ROWDATA, rows.toByteString())
                    .setHeader(header(change))
                    .build()
                    .toByteString());
        }
        messages.addMessages(entry(
                        CanalEntry.EntryType.TRANSACTIONEND,
                        CanalEntry.TransactionEnd.newBuilder()
                                .setTransactionId("7")
                                .build()
                                .toByteString())
                .build()
                .toByteString());
        CanalPacket.Packet packet = CanalPacket.Packet.newBuilder()
                .setVersion(1)
                .setType(CanalPacket.PacketType.MESSAGES)
                .setBody(messages.build().toByteString())
                .build();
        return RawRecord.of("topic", null, packet.toByteArray());
    }

    private static CanalEntry.Entry.Builder entry(CanalEntry.EntryType type, ByteString value) {
        return CanalEntry.Entry.newBuilder().setEntryType(type).setStoreValue(value);
    }

    private static CanalEntry.Header header(RowChange change) {
        return CanalEntry.Header.newBuilder()
                .setVersion(1)
                .setServerenCode("UTF-8")
                .setExecuteTime(change.sourceMillis())
                .setSourceType(CanalEntry.Type.MYSQL)
                .setSchemaName(change.table().schemaName())
                .setTableName(change.table().tableName())
                .setEventType(type(change))
                .build();
    }

    private static CanalEntry.RowData rowData(RowChange change) {
        Row before = change.before();
        Row after = change.after();
        CanalEntry.RowData.Builder row = CanalEntry.RowData.newBuilder();
        for (int i = 0; before != null && i < before.schema().size(); i++) {
            row.addBeforeColumns(column(before, i).setUpdated(false));
        }
        for (int i = 0; after != null && i < after.schema().size(); i++) {
            boolean same = before != null
                    && column(before, i).build().equals(column(after, i).build());
            row.addAfterColumns(column(after, i).setUpdated(!same));
        }
        return row.build();
    }

    private static CanalEntry.Column.Builder column(Row row, int index) {
        Column column = row.schema().columns().get(index);
        DataType type = column.type();
        String text = CanalValues.text(row.get(index), type);
        CanalEntry.Column.Builder cell = CanalEntry.Column.newBuilder()
                .setIndex(index)
                .setName(column.name())
                .setSqlType(CanalValues.sqlType(type))
                .setMysqlType(CanalValues.mysqlType(type))
                .setIsKey(row.schema().primaryKey().contains(column.name()))
                .setIsNull(text == null);
        return text == null ? cell : cell.setValue(text);
    }

    private static EventType type(RowChange change) {
        return change.before() == null
                ? EventType.INSERT
                : change.after() == null ? EventType.DELETE : EventType.UPDATE;
    }
}
