package dev.cdccodec.api;

/** How a timestamp is spelled as text. Both spellings are always read. */
public enum TimestampFormat {
    /** {@code 2020-12-30 12:13:14.123} */
    SQL(' '),
    /** {@code 2020-12-30T12:13:14.123} */
    ISO_8601('T');

    private final char separator;

    TimestampFormat(char separator) {
        this.separator = separator;
    }

    /** The character between the date and the time. */
    public char separator() {
        return separator;
    }

    /** The spelling that options use. */
    @Override
    public String toString() {
        return name().replace('_', '-');
    }
}
