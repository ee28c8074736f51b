package dev.cdccodec.bench.contenders;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.alibaba.fastjson2.util.DateUtils;
import com.alibaba.otter.canal.protocol.CanalEntry;
import com.alibaba.otter.canal.protocol.CanalPacket;
import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import dev.cdccodec.bench.Contender;
import dev.cdccodec.bench.Records;
import dev.cdccodec.bench.Sink;
import java.math.BigDecimal;
import java.sql.Types;
import java.time.DateTimeException;
import java.time.LocalTime;
import java.util.List;

/** Canal's generated protobuf classes as a reader, with each value typed by its {@code sqlType}. */
public final class CanalClasses {
    static final String NAME = "Canal classes";

    private CanalClasses() {}

    public static Contender reader() {
        return Contender.peer(NAME, records -> {
            // Otherwise protobuf-java takes a lock for each message, to warn that an old protoc made these classes.
            System.setProperty("com.google.protobuf.use_unsafe_pre22_gencode", "true");
            byte[][] values = Records.values(records);
            return (message, sink) -> read(values[message], sink);
        });
    }

    private static void read(byte[] value, Sink sink) throws InvalidProtocolBufferException {
        ByteString body = CanalPacket.Packet.parseFrom(value).getBody();
        for (ByteString bytes : CanalPacket.Messages.parseFrom(body).getMessagesList()) {
            CanalEntry.Entry entry = CanalEntry.Entry.parseFrom(bytes);
            if (entry.getEntryType() == CanalEntry.EntryType.ROWDATA) {
                sink.object(entry.getHeader().getTableName());
                for (CanalEntry.RowData row :
                        CanalEntry.RowChange.parseFrom(entry.getStoreValue()).getRowDatasList()) {
                    sink.row();
                    cells(row.getBeforeColumnsList(), sink);
                    cells(row.getAfterColumnsList(), sink);
                }
            }
        }
    }

    private static void cells(List<CanalEntry.Column> columns, Sink sink) {
        for (int i = 0; i < columns.size(); i++) {
            CanalEntry.Column column = columns.get(i);
            if (!column.getIsNull()) {
                try {
                    cell(column.getSqlType(), column.getValue(), sink);
                } catch (NumberFormatException | DateTimeException unconverted) {
                    sink.text(column.getValue()); // Canal's adapters pass such text on too.
                }
            }
        }
    }

    private static void cell(int sqlType, String text, Sink sink) {
        switch (sqlType) {
            case Types.BIT, Types.TINYINT, Types.SMALLINT, Types.INTEGER, Types.BIGINT ->
                sink.number(Long.parseLong(text));
            case Types.REAL, Types.FLOAT, Types.DOUBLE ->
                sink.number(Double.doubleToRawLongBits(Double.parseDouble(text)));
            case Types.DECIMAL -> sink.decimal(new BigDecimal(text));
            // Canal ships fastjson2, whose date parsers are several times as fast as the JDK's.
            case Types.TIMESTAMP -> sink.object(DateUtils.parseLocalDateTime(text));
            case Types.DATE -> sink.object(DateUtils.parseLocalDate(text));
            case Types.TIME -> sink.object(LocalTime.parse(text));
            case Types.BINARY, Types.VARBINARY, Types.LONGVARBINARY, Types.BLOB ->
                sink.object(text.getBytes(ISO_8859_1));
            default -> sink.text(text);
        }
    }
}
