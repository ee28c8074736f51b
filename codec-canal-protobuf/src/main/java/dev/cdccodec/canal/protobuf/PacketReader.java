package dev.cdccodec.canal.protobuf;

import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.TableId;
import dev.cdccodec.canal.CanalSettings;
import dev.cdccodec.spi.Changes;
import dev.cdccodec.spi.RecordReader;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads packets, each of which may hold entries of several tables. A record without a value gives no event. */
final class PacketReader implements RecordReader {
    /** The columns of some thousands of tables. Past this, the fast path starts learning again. */
    private static final int MOST_KNOWN_COLUMNS = 100_000;

    private final CanalSettings settings;
    private final ColumnTypes types;
    private final Map<TableId, RowReader> known = new HashMap<>();
    private int knownColumns;

    /** What the last record can teach, once it is decoded for good. */
    private final Map<TableId, RowReader> lessons = new HashMap<>();

    PacketReader(CanalSettings settings) {
        this.settings = settings;
        this.types = new ColumnTypes(settings);
    }

    @Override
    public boolean hopsThroughValues() {
        return true;
    }

    @Override
    public boolean readKnown(RawRecord record, Changes changes) {
        return readEntries(record, (table, entry) -> {
            if (!entry.hasRows()) {
                return entry.eventType != Protocol.TRUNCATE && entry.eventType != Protocol.ERASE;
            }
            RowReader reader = known.get(table);
            return reader != null && changes.resume(reader.rows) && reader.read(entry);
        });
    }

    @Override
    public void read(RawRecord record, Changes changes) {
        lessons.clear();
        readEntries(record, (table, entry) -> {
            if (entry.eventType == Protocol.TRUNCATE) {
                changes.truncate(table);
            } else if (entry.eventType == Protocol.ERASE) {
                changes.drop(table);
            } else if (entry.hasRows()) {
                write(table, entry, RowReader.primaryKey(entry), changes);
            }
            return true;
        });
    }

    @Override
    public void learn() {
        if (knownColumns > MOST_KNOWN_COLUMNS) {
            known.clear();
            knownColumns = 0;
        }
        lessons.forEach((table, reader) -> {
            reader.stopLearning();
            RowReader replaced = known.put(table, reader);
            knownColumns += reader.size() - (replaced == null ? 0 : replaced.size());
        });
        lessons.clear();
    }

    private void write(TableId table, Entry entry, List<String> primaryKey, Changes changes) {
        changes.write(table, primaryKey, rows -> {
            RowReader reader = new RowReader(rows, types);
            reader.continueFrom(lessons.get(table));
            try {
                reader.read(entry);
            } catch (IOException damage) {
                throw notAPacket(entry.packet, damage);
            }
            lessons.put(table, reader);
        });
    }

    /** Gives each change that the filters keep to a handler, until it returns false. */
    private boolean readEntries(RawRecord record, Handler handler) {
        byte[] packet = record.value();
        if (packet == null || packet.length == 0) {
            return true;
        }
        try {
            for (Entry entry : Entry.changesIn(packet)) {
                if (settings.includes(entry.database, entry.table)) {
                    entry.readChange();
                    if (!handler.handle(CanalSettings.table(entry.database, entry.table, record.topic()), entry)) {
                        return false;
                    }
                }
            }
            return true;
        } catch (IOException damage) {
            throw notAPacket(packet, damage);
        }
    }

    private static DecodeException notAPacket(byte[] packet, IOException damage) {
        String expected = "expected a " + Protocol.FORMAT + " packet, ";
        if (packet[0] == '{' || packet[0] == '[') {
            return new DecodeException(
                    expected + "found JSON; if Canal sends flat messages, set value.format=canal-json");
        }
        // The library's later sentences only list what might have gone wrong.
        String cause = String.valueOf(damage.getMessage()).split("\\.(\\s|$)", 2)[0];
        return new DecodeException(expected + "found other or damaged bytes: " + cause);
    }

    private interface Handler {
        boolean handle(TableId table, Entry entry) throws IOException;
    }
}
