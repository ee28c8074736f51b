package dev.cdccodec.api.internal;

/**
 * How a table's text columns are read. Where readers only ever ask for strings, later rows hold strings from the start,
 * which spares copying the text into the row and out again.
 *
 * <p>Readers on any thread note their calls without a lock, since a lost or late note costs only speed. Bits are set
 * and never cleared, so the writes soon end.
 */
public final class TextDemand {
    /** For rows that no table follows up. */
    static final TextDemand IGNORED = new TextDemand();

    static {
        IGNORED.asStrings = -1;
        IGNORED.asBytes = -1;
    }

    // A bit for each column.
    private long asStrings;
    private long asBytes;

    /** The columns to hold as strings. A row that is too wide for the bits may be sparse, and holds none. */
    long strings(int columns) {
        return columns <= Long.SIZE ? asStrings & ~asBytes : 0;
    }

    void noteString(int column) {
        if ((asStrings & (1L << column)) == 0) {
            asStrings |= 1L << column;
        }
    }

    void noteBytes(int column) {
        if ((asBytes & (1L << column)) == 0) {
            asBytes |= 1L << column;
        }
    }
}
