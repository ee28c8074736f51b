package dev.cdccodec.json.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cdccodec.api.Row;
import java.util.Arrays;

/** Reusable space in which one message at a time is written. Not thread-safe. */
public final class Output {
    private static final int FIRST_CAPACITY = 256;

    /** Space that one huge message grew past this is let go. */
    private static final int KEPT_CAPACITY = 1 << 22;

    /** Room past what was asked for, so that short pieces can be written and read as whole words. */
    private static final int SLACK = 32;

    private byte[] bytes = new byte[FIRST_CAPACITY];
    private int size;

    /** An empty output. */
    public Output() {}

    /** The number of bytes written. */
    public int size() {
        return size;
    }

    /** Takes back bytes, or counts those that were written straight into {@link #reserve}'s array. */
    public void resize(int size) {
        this.size = size;
    }

    /** The array itself, with room for {@code length} more bytes and 32 beyond. It is stale after the next write. */
    public byte[] reserve(int length) {
        if (length > bytes.length - size - SLACK) {
            grow(length);
        }
        return bytes;
    }

    /** Writes an ASCII character. */
    public void put(char ascii) {
        reserve(1)[size++] = (byte) ascii;
    }

    /** Writes a prepared piece. */
    public void put(Fragment fragment) {
        size = fragment.put(reserve(fragment.length()), size);
    }

    /** Writes again what was written in a range. */
    public void repeat(int from, int to) {
        byte[] target = reserve(to - from);
        System.arraycopy(target, from, target, size, to - from);
        size += to - from;
    }

    /** Writes bytes as they are. */
    public void put(byte[] source) {
        System.arraycopy(source, 0, reserve(source.length), size, source.length);
        size += source.length;
    }

    /** Writes text as UTF-8, unescaped. */
    public void put(String text) {
        put(text.getBytes(UTF_8));
    }

    /** Writes a binary cell, or a text cell as UTF-8, unescaped. */
    public void putBytes(Row row, int column) {
        size += row.copyBytes(column, reserve(row.getByteLength(column)), size);
    }

    /** Starts a message, dropping whatever a refused one left. */
    public void clear() {
        size = 0;
        if (bytes.length > KEPT_CAPACITY) {
            bytes = new byte[FIRST_CAPACITY];
        }
    }

    /** A copy of what was written. */
    public byte[] toBytes() {
        return Arrays.copyOf(bytes, size);
    }

    /** A copy of what was written, behind a head that is thus copied once and not twice. */
    public byte[] toBytesAfter(byte[] head) {
        byte[] message = Arrays.copyOf(head, head.length + size);
        System.arraycopy(bytes, 0, message, head.length, size);
        return message;
    }

    private void grow(int length) {
        bytes = Arrays.copyOf(bytes, Math.max(Math.addExact(size + SLACK, length), bytes.length * 2));
    }
}
