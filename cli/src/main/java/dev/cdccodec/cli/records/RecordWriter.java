package dev.cdccodec.cli.records;

import dev.cdccodec.api.Header;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.internal.Utf8;
import dev.cdccodec.api.internal.Words;
import dev.cdccodec.json.write.Fragment;
import dev.cdccodec.json.write.JsonText;
import dev.cdccodec.json.write.NumberText;
import dev.cdccodec.json.write.Output;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Spells records as {@code kcat -J} does, without the newline. Bytes that are not text go into {@code key_base64},
 * {@code payload_base64} or {@code headers_base64}. It serves one thread.
 */
public final class RecordWriter {
    private static final Fragment TOPIC = Fragment.of("{\"topic\":");
    private static final Fragment PARTITION = Fragment.of(",\"partition\":");
    private static final Fragment KEY = Fragment.of(",\"key\":");
    private static final Fragment KEY_BASE64 = Fragment.of(",\"key_base64\":");
    private static final Fragment PAYLOAD = Fragment.of(",\"payload\":");
    private static final Fragment PAYLOAD_BASE64 = Fragment.of(",\"payload_base64\":");
    private static final Fragment NULL = Fragment.of("null");

    private static final int LONGEST_PRINTABLE = 1 << 20;
    private static final long SPACES = ' ' * Words.ONES;

    private final Output out;

    /** A writer that appends to {@code out}. */
    public RecordWriter(Output out) {
        this.out = out;
    }

    /** Writes a record. */
    public void write(RawRecord record) {
        writeMembers(record);
        out.put('}');
    }

    /** Writes a record with an {@code error} member. */
    public void write(RawRecord record, String error) {
        writeMembers(record);
        out.put(",\"error\":");
        writeText(error);
        out.put('}');
    }

    private void writeMembers(RawRecord record) {
        out.put(TOPIC);
        writeText(record.topic());
        out.put(PARTITION);
        if (record.partition() < 0) {
            out.put(NULL);
        } else {
            NumberText.putLong(out, record.partition());
        }
        writeIfKnown(",\"offset\":", record.offset());
        writeIfKnown(",\"leader_epoch\":", record.leaderEpoch());
        switch (record.timestampType()) {
            case CREATE_TIME -> out.put(",\"tstype\":\"create\"");
            case LOG_APPEND_TIME -> out.put(",\"tstype\":\"logappend\"");
            case NONE -> {}
        }
        writeIfKnown(",\"ts\":", record.timestamp());
        if (!record.headers().isEmpty()) {
            writeHeaders(record.headers());
        }
        writeContent(KEY, KEY_BASE64, record.key());
        writeContent(PAYLOAD, PAYLOAD_BASE64, record.value());
    }

    private void writeIfKnown(String name, long number) {
        if (number != RawRecord.UNKNOWN) {
            out.put(name);
            NumberText.putLong(out, number);
        }
    }

    private void writeHeaders(List<Header> headers) {
        boolean text = true;
        for (Header header : headers) {
            text &= header.value() == null || isUtf8(header.value());
        }
        out.put(text ? ",\"headers\":" : ",\"headers_base64\":");
        char separator = '[';
        for (Header header : headers) {
            out.put(separator);
            writeText(header.name());
            out.put(',');
            writeBytes(header.value(), text);
            separator = ',';
        }
        out.put(']');
    }

    private void writeContent(Fragment textName, Fragment base64Name, byte @Nullable [] bytes) {
        int start = out.size();
        out.put(textName);
        if (bytes != null && writePrintable(bytes)) {
            return;
        }
        out.resize(start);
        boolean text = bytes == null || isText(bytes);
        out.put(text ? textName : base64Name);
        writeBytes(bytes, text);
    }

    /**
     * Writes a short message that needs no escapes but those of quotes and backslashes, or else returns false. JSON has
     * a quote every few bytes, so this spreads each word out in place rather than search for the next one.
     */
    private boolean writePrintable(byte[] bytes) {
        if (bytes.length > LONGEST_PRINTABLE) {
            return false;
        }
        out.put('"');
        byte[] target = out.reserve(2 * bytes.length);
        int at = out.size();
        long controls = 0;
        long bits = 0;
        for (int from = 0; from < bytes.length; from += Long.BYTES) {
            long word = bytes.length - from >= Long.BYTES
                    ? Words.get(bytes, from)
                    : Words.padded(bytes, from) | (SPACES & ~Words.firstBytes(bytes.length - from));
            controls |= (word - SPACES) & ~word;
            bits |= word;
            Words.set(target, at, word);
            for (long marks = marksOf('"', word) | marksOf('\\', word); marks != 0; marks &= marks - 1) {
                int index = Words.firstMarked(marks);
                target[at++ + index] = '\\';
                Words.set(target, at + index, word >>> (Byte.SIZE * index));
            }
            at += Long.BYTES;
        }
        out.resize(at - Math.floorMod(-bytes.length, Long.BYTES));
        out.put('"');
        return (controls & Words.HIGH_BITS) == 0 && ((bits & Words.HIGH_BITS) == 0 || isUtf8(bytes));
    }

    /** The high bit of exactly those bytes that are this character. */
    private static long marksOf(char ascii, long word) {
        long difference = word ^ (ascii * Words.ONES);
        return ~(((difference & ~Words.HIGH_BITS) + ~Words.HIGH_BITS) | difference) & Words.HIGH_BITS;
    }

    private void writeText(String text) {
        writeBytes(text.getBytes(StandardCharsets.UTF_8), true);
    }

    private void writeBytes(byte @Nullable [] bytes, boolean text) {
        if (bytes == null) {
            out.put(NULL);
            return;
        }
        JsonText.put(out, text ? bytes : Base64.getEncoder().encode(bytes));
    }

    /** Whether the bytes are UTF-8 with no control character but white space. Protobuf is often valid UTF-8. */
    private static boolean isText(byte[] bytes) {
        for (byte b : bytes) {
            if (b >= 0 && b < ' ' && !MessageSplitter.isBlank(b)) {
                return false;
            }
        }
        return isUtf8(bytes);
    }

    private static boolean isUtf8(byte[] bytes) {
        return Utf8.isValid(bytes, 0, bytes.length);
    }
}
