package dev.cdccodec.json.write;

import static dev.cdccodec.api.internal.Digits.CLOCK;
import static dev.cdccodec.api.internal.Digits.YEAR_AND_MONTH;
import static dev.cdccodec.api.internal.Digits.ZEROS;

import dev.cdccodec.api.internal.Words;
import java.time.LocalDate;

/** Writes dates and times as ISO 8601 spells them. A fraction has at least the digits asked for, and loses none. */
public final class TimeText {
    private static final int NANOS_PER_SECOND = 1_000_000_000;
    static final long FIRST_DAY = LocalDate.of(1, 1, 1).toEpochDay();
    static final long LAST_DAY = LocalDate.of(9999, 12, 31).toEpochDay();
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
        int day = (monthAndDay & 0xFFFF) / 2141 + 1;
        long digits = DigitText.two(year / 100)
                | DigitText.two(year % 100) << 16
                | DigitText.two(month - 12 * nextYear) << 40;
        Words.set(bytes, at, digits | YEAR_AND_MONTH);
        Words.set(bytes, at + 8, DigitText.two(day) | ZEROS);
        return at + 10;
    }

    /** Writes {@code 07:08:09.12}. */
    public static void putTime(Output out, long nanoOfDay, int leastDigits) {
        int second = (int) (nanoOfDay / NANOS_PER_SECOND);
        out.resize(putClock(out.reserve(0), out.size(), second, (int) (nanoOfDay % NANOS_PER_SECOND), leastDigits));
    }

    static int putClock(byte[] bytes, int at, int second, int nano, int leastDigits) {
        // The masks tell the compiler that there is no sign to divide.
        int minute = (second & Integer.MAX_VALUE) / 60;
        int hour = (second & Integer.MAX_VALUE) / 3600;
        Words.set(
                bytes,
                at,
                DigitText.two(hour)
                        | DigitText.two(minute - 60 * hour) << 24
                        | DigitText.two(second - 60 * minute) << 48
                        | CLOCK);
        return nano == 0 && leastDigits == 0
                ? at + 8
                : putFraction(bytes, at + 8, nano & Integer.MAX_VALUE, leastDigits);
    }

    private static int putFraction(byte[] bytes, int point, int nano, int leastDigits) {
        int millis = nano / 1_000_000;
        long first = DigitText.three(millis);
        Words.set(bytes, point, (first | ZEROS) << 8 | '.');
        if (nano == 1_000_000 * millis && leastDigits <= 3) {
            return point + 1 + Math.max(DigitText.withoutTrailingZeros(first), leastDigits);
        }
        long rest = DigitText.eight(nano - 1_000_000 * millis) >>> 16;
        Words.set(bytes, point + 4, rest | ZEROS);
        return point + 1 + Math.max(3 + DigitText.withoutTrailingZeros(rest), leastDigits);
    }
}
