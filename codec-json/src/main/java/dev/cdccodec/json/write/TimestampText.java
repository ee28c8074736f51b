package dev.cdccodec.json.write;

import dev.cdccodec.api.internal.Words;

/**
 * Writes one column's timestamps as {@code 2024-03-05 07:08:09.12}. In a stream of changes most fall on the same day as
 * the last, so that day's text is kept. Not thread-safe.
 */
public final class TimestampText {
    private static final int SECONDS_PER_DAY = 86_400;
    private static final long NO_DAY = Long.MIN_VALUE / 2;

    private final char separator;
    private final int leastDigits;
    private final int suffixLength;

    private long midnight = NO_DAY;

    // The date, which even in the farthest year takes no more than two words.
    private long firstWord;
    private long secondWord;
    private int dateLength;

    /** Timestamps with this character for the space, and with at least this many digits of a second. */
    public TimestampText(char separator, int leastDigits) {
        this(separator, leastDigits, false);
    }

    TimestampText(char separator, int leastDigits, boolean endsInZ) {
        this.separator = separator;
        this.leastDigits = leastDigits;
        this.suffixLength = endsInZ ? 1 : 0;
    }

    /** Writes a time as it is in UTC. */
    public void put(Output out, long epochSecond, int nano) {
        out.resize(put(out.reserve(Shortcut.ROOM), out.size(), epochSecond, nano));
    }

    int put(byte[] bytes, int at, long epochSecond, int nano) {
        long second = epochSecond - midnight;
        if (second >= 0 && second < SECONDS_PER_DAY) {
            Words.set(bytes, at, firstWord);
            Words.set(bytes, at + Long.BYTES, secondWord);
        } else {
            second = putNewDay(bytes, at, epochSecond);
        }
        bytes[at + dateLength] = (byte) separator;
        int end = TimeText.putClock(bytes, at + dateLength + 1, (int) second, nano, leastDigits);
        bytes[end] = 'Z';
        return end + suffixLength;
    }

    /** Returns the second of the day. */
    private long putNewDay(byte[] bytes, int at, long epochSecond) {
        long day = Math.floorDiv(epochSecond, SECONDS_PER_DAY);
        dateLength = TimeText.putDate(bytes, at, day) - at;
        firstWord = Words.get(bytes, at);
        secondWord = Words.get(bytes, at + Long.BYTES);
        midnight = day * SECONDS_PER_DAY;
        return epochSecond - midnight;
    }
}
