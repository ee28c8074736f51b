package dev.cdccodec.cli.records;

import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.RawRecord;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads records from text as people save it: with a byte order mark, CRLF, blank lines, no final newline, or messages
 * pretty-printed over several lines. It serves one thread, and does not close its stream.
 */
public final class RecordReader {
    private static final byte[] UTF_16_LE_MARK = {(byte) 0xFF, (byte) 0xFE};
    private static final byte[] UTF_16_BE_MARK = {(byte) 0xFE, (byte) 0xFF};
    private static final byte[] GZIP_MARK = {0x1F, (byte) 0x8B};

    /** The longest message whose buffer, with room to grow, is still a Java array. */
    private static final int LONGEST_LINE = 1 << 30;

    /** Room for a record line's topic, position and headers. */
    private static final int ENVELOPE_BYTES = 1 << 16;

    private final MessageSplitter messages;
    private final RecordParser parser = new RecordParser();
    private final @Nullable String topicOfValues;
    private final int maxRecordBytes;

    private RecordReader(InputStream in, @Nullable String topicOfValues, int maxRecordBytes, long maxLineBytes) {
        this.messages = new MessageSplitter(in, (int) Math.min(maxLineBytes, LONGEST_LINE));
        this.topicOfValues = topicOfValues;
        this.maxRecordBytes = maxRecordBytes;
    }

    /** A reader of lines that are each a message's value. A record's offset is the number of its line. */
    public static RecordReader ofValues(InputStream in, String topic, int maxRecordBytes) {
        return new RecordReader(in, topic, maxRecordBytes, maxRecordBytes);
    }

    /** A reader of {@code kcat -J} lines. Escapes take room, so a line may be thrice as long as a record. */
    public static RecordReader ofRecords(InputStream in, int maxRecordBytes) {
        return new RecordReader(in, null, maxRecordBytes, 3L * maxRecordBytes + ENVELOPE_BYTES);
    }

    /** Opens a file or named pipe, and unpacks it if its name ends in {@code .gz}. */
    public static InputStream open(Path file) throws IOException {
        InputStream in = new FileInputStream(file.toFile());
        try {
            return file.toString().toLowerCase(Locale.ROOT).endsWith(".gz") ? new GZIPInputStream(in, 1 << 16) : in;
        } catch (IOException notGzip) {
            in.close();
            throw notGzip;
        }
    }

    /** The record that a line would be if it were from {@code kcat -J}; null unless that has a key or a value. */
    public static @Nullable RawRecord asRecord(byte[] value) {
        try {
            RawRecord record = new RecordParser().parse(value, 0, value.length);
            return record.key() != null || record.value() != null ? record : null;
        } catch (DecodeException other) {
            return null;
        }
    }

    /**
     * The next record, which owns its arrays, or null at the end.
     *
     * @throws DecodeException if the line is too long or is not a record; the next call goes on after it
     */
    public @Nullable RawRecord next() throws IOException {
        if (!messages.next()) {
            return null;
        }
        if (messages.line() == 1) {
            refuseOtherEncodings();
        }
        if (messages.tooLong()) {
            throw new DecodeException("the record is longer than limits.max-record-bytes, " + maxRecordBytes);
        }
        if (topicOfValues == null) {
            return parser.parse(messages.buffer(), messages.start(), messages.end());
        }
        return RawRecord.builder(topicOfValues).offset(line()).value(text()).build();
    }

    /** The line, counted from 1, on which the last record or fault started. */
    public long line() {
        return messages.line();
    }

    /** A copy of the last record's or fault's text; null if it was too long to hold. */
    public byte @Nullable [] text() {
        return messages.tooLong() ? null : Arrays.copyOfRange(messages.buffer(), messages.start(), messages.end());
    }

    /** These are faults of the whole input, which no tolerance for bad records should hide. */
    private void refuseOtherEncodings() throws IOException {
        if (messages.startsWith(UTF_16_LE_MARK) || messages.startsWith(UTF_16_BE_MARK)) {
            throw new IOException("expected UTF-8, found UTF-16; save it as UTF-8");
        }
        if (messages.startsWith(GZIP_MARK)) {
            throw new IOException("expected text, found gzip; unpack it, or give a file whose name ends in .gz");
        }
    }
}
