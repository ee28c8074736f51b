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

    private long midnight = NO_DAY;

    // The date and the separator, unless a far year makes them too long to keep.
    private long firstWord;
    private long secondWord;
    private int dateLength;

    /** Timestamps with this character for the space, and with at least this many digits of a second. */
    public TimestampText(char separator, int leastDigits) {
        this.separator = separator;
        this.leastDigits = leastDigits;
    }

    /** Writes a time as it is in UTC. */
    public void put(Output out, long epochSecond, int nano) {
        long second = epochSecond - midnight;
        if (second >= 0 && second < SECONDS_PER_DAY) {
            out.putWords(firstWord, secondWord, dateLength);
        } else {
            second = putNewDay(out, epochSecond);
        }
        TimeText.putClock(out, (int) second, nano, leastDigits);
    }

    /** Returns the second of the day. */
    private long putNewDay(Output out, long epochSecond) {
        long day = Math.floorDiv(epochSecond, SECONDS_PER_DAY);
        int start = out.size();
        TimeText.putDate(out, day);
        out.put(separator);
        byte[] bytes = out.reserve(0);
        firstWord = Words.get(bytes, start);
        secondWord = Words.get(bytes, start + Long.BYTES);
        dateLength = out.size() - start;
        midnight = dateLength <= 2 * Long.BYTES ? day * SECONDS_PER_DAY : NO_DAY;
        return epochSecond - day * SECONDS_PER_DAY;
    }
}
