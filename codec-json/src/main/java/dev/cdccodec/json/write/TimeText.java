package dev.cdccodec.json.write;

import static dev.cdccodec.json.write.NumberText.ZEROS;

import dev.cdccodec.api.internal.Words;
import java.time.LocalDate;

/** Writes dates and times as ISO 8601 spells them. A fraction has at least the digits asked for, and loses none. */
public final class TimeText {
    private static final int NANOS_PER_SECOND = 1_000_000_000;
    private static final long FIRST_DAY = LocalDate.of(1, 1, 1).toEpochDay();
    private static final long LAST_DAY = LocalDate.of(9999, 12, 31).toEpochDay();
    private static final int DAYS_FROM_MARCH_OF_YEAR_0 = 719_468;

    private TimeText() {}

    /** Writes {@code 2024-03-05}. */
    public static void putDate(Output out, long epochDay) {
        out.resize(putDate(out.reserve(0), out.size(), epochDay));
    }

    static int putDate(byte[] bytes, int at, long epochDay) {
        if (epochDay < FIRST_DAY || epochDay > LAST_DAY) {
            return Fragment.of(LocalDate.ofEpochDay(epochDay).toString()).put(bytes, at);
        }
        // Neri and Schneider's calendar arithmetic, in years that start in March.
        int quarterDays = 4 * ((int) epochDay + DAYS_FROM_MARCH_OF_YEAR_0) + 3;
        int ofCentury = quarterDays % 146_097 | 3;
        int monthAndDay = 2141 * (ofCentury % 1461 / 4) + 197_913;
        int month = monthAndDay >>> 16;
        int nextYear = month > 12 ? 1 : 0;
        int year = 100 * (quarterDays / 146_097) + ofCentury / 1461 + nextYear;
        long day = (monthAndDay & 0xFFFF) / 2141 + 1L;

        long digits = ZEROS
                | NumberText.splitPairs(
                        year / 100 | (long) (year % 100) << 16 | (month - 12L * nextYear) << 32 | day << 48);
        Words.set(
                bytes,
                at,
                (digits & 0xFFFFFFFFL) | (long) '-' << 32 | (digits >>> 32 & 0xFFFF) << 40 | (long) '-' << 56);
        Words.set(bytes, at + 8, digits >>> 48);
        return at + 10;
    }

    /** Writes {@code 07:08:09.12}. */
    public static void putTime(Output out, long nanoOfDay, int leastDigits) {
        int second = (int) (nanoOfDay / NANOS_PER_SECOND);
        out.resize(putClock(out.reserve(0), out.size(), second, (int) (nanoOfDay % NANOS_PER_SECOND), leastDigits));
    }

    static int putClock(byte[] bytes, int at, int second, int nano, int leastDigits) {
        long digits =
                NumberText.splitPairs(second / 3600 | (long) (second / 60 % 60) << 16 | (long) (second % 60) << 32)
                        | ZEROS;
        long colons = (long) ':' << 16 | (long) ':' << 40;
        Words.set(bytes, at, (digits & 0xFFFF) | (digits >>> 16 & 0xFFFF) << 24 | digits >>> 32 << 48 | colons);
        int end = at + 8;
        if (nano != 0 || leastDigits > 0) {
            long firstEight = NumberText.eightDigits(nano / 10);
            bytes[end] = '.';
            Words.set(bytes, end + 1, firstEight | ZEROS);
            bytes[end + 9] = (byte) ('0' + nano % 10);
            end += 1 + Math.max(nano % 10 != 0 ? 9 : NumberText.withoutTrailingZeros(firstEight), leastDigits);
        }
        return end;
    }
}
