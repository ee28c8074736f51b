package dev.cdccodec.inference;

import dev.cdccodec.api.SnapshotException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.zip.CRC32;

/**
 * A snapshot's frame: "CDCS", the format version as four bytes, the tables, and a CRC-32 of all that. Users store these
 * bytes, so every version that was ever written must stay readable; a change to the body takes a new version.
 */
final class SnapshotFormat {
    static final int VERSION = 2;

    /** In the order of their stored numbers. */
    static final List<Placement> PLACEMENTS = List.of(Placement.FIRST, Placement.MIDDLE, Placement.LAST);

    private static final int MAGIC = 0x43444353;
    private static final int HEADER_BYTES = 2 * Integer.BYTES;

    private SnapshotFormat() {}

    static byte[] write(List<StoredTable> tables) {
        byte[] body = SnapshotWriter.write(tables);
        ByteBuffer frame = ByteBuffer.allocate(HEADER_BYTES + body.length + Integer.BYTES);
        frame.putInt(MAGIC).putInt(VERSION).put(body);
        return frame.putInt(checksum(frame.array())).array();
    }

    static List<StoredTable> read(byte[] snapshot) {
        ByteBuffer frame = ByteBuffer.wrap(snapshot);
        if (snapshot.length < HEADER_BYTES + Integer.BYTES || frame.getInt() != MAGIC) {
            throw new SnapshotException("these bytes are not a decoder's snapshot, or it is damaged at its start");
        }
        int version = frame.getInt();
        if (version > VERSION) {
            throw new SnapshotException("the snapshot has format version " + version
                    + ", from a newer release; this one reads up to " + VERSION);
        }
        int end = snapshot.length - Integer.BYTES;
        if (version < 1 || frame.getInt(end) != checksum(snapshot)) {
            throw new SnapshotException("the snapshot is damaged or cut off: its checksum does not match");
        }
        try {
            return new SnapshotReader(frame.limit(end), version).tables();
        } catch (BufferUnderflowException | IllegalArgumentException fault) {
            throw new SnapshotException("the snapshot is damaged at byte " + frame.position());
        }
    }

    private static int checksum(byte[] snapshot) {
        CRC32 crc = new CRC32();
        crc.update(snapshot, 0, snapshot.length - Integer.BYTES);
        return (int) crc.getValue();
    }
}
