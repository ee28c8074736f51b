package dev.cdccodec.json.write;

import dev.cdccodec.api.internal.Words;

/**
 * Writes one column's timestamps as {@code 2024-03-05 07:08:09.12}. In a stream of changes most fall on a few recent
 * days, whose text is kept. Not thread-safe.
 */
public final class TimestampText {
    private static final int SECONDS_PER_DAY = 86_400;
    private static final int KEPT_DAYS = 8;

    private final char separator;
    private final int leastDigits;
    private final int suffixLength;

    /** Two words a day: the ten bytes of its date, and above them its number, counted from 1 so that 0 is no day. */
    private final long[] days = new long[2 * KEPT_DAYS];

    /** Timestamps with this character for the space, and with at least this many digits of a second. */
    public TimestampText(char separator, int leastDigits) {
        this(separator, leastDigits, false);
    }

    TimestampText(char separator, int leastDigits, boolean endsInZ) {
        this.separator = separator;
        this.leastDigits = leastDigits;
        this.suffixLength = endsInZ ? 1 : 0;
    }

    /** A writer of a column's cells as they are in UTC, without quotes. */
    public CellWriter cells() {
        return new Shortcut(
                (out, row, column) -> put(out, row.getEpochSecond(column), row.getNano(column)),
                place -> new MemberWriter.Timestamps(place, this));
    }

    /** Writes a time as it is in UTC. */
    public void put(Output out, long epochSecond, int nano) {
        out.resize(put(out.reserve(MemberWriter.ROOM), out.size(), epochSecond, nano));
    }

    int put(byte[] bytes, int at, long epochSecond, int nano) {
        long day = Math.floorDiv(epochSecond, SECONDS_PER_DAY);
        int end = putDate(bytes, at, day);
        bytes[end] = (byte) separator;
        end = TimeText.putClock(bytes, end + 1, (int) (epochSecond - day * SECONDS_PER_DAY), nano, leastDigits);
        bytes[end] = 'Z';
        return end + suffixLength;
    }

    private int putDate(byte[] bytes, int at, long day) {
        if (day < TimeText.FIRST_DAY || day > TimeText.LAST_DAY) {
            return TimeText.putDate(bytes, at, day);
        }
        long number = day - TimeText.FIRST_DAY + 1;
        int index = 2 * ((int) day & (KEPT_DAYS - 1));
        if (days[index + 1] >>> 16 != number) {
            TimeText.putDate(bytes, at, day);
            days[index] = Words.get(bytes, at);
            days[index + 1] = (Words.get(bytes, at + Long.BYTES) & 0xFFFF) | number << 16;
        }
        Words.set(bytes, at, days[index]);
        Words.set(bytes, at + Long.BYTES, days[index + 1]);
        return at + 10;
    }
}
