package dev.cdccodec.inference;

import static dev.cdccodec.api.internal.Digits.CLOCK;
import static dev.cdccodec.api.internal.Digits.YEAR_AND_MONTH;
import static dev.cdccodec.api.internal.Words.HIGH_BITS;

import dev.cdccodec.api.internal.Digits;
import dev.cdccodec.api.internal.Words;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Year;
import java.time.ZoneOffset;

/**
 * Reads real calendar values: {@code 2024-03-05}, {@code 07:08:09.12}, and the two joined by a space or {@code T}, with
 * or without {@code Z} or an offset. After {@code T}, the seconds may be left out. The input must have {@link
 * Words#PADDING}.
 */
final class TemporalScanner {
    static final int SECONDS_PER_DAY = 86_400;
    static final int NANOS_PER_SECOND = 1_000_000_000;

    // For YEAR_AND_MONTH and CLOCK. Adding a form's limits to what differs from it sets no high bit only if
    // each digit is low enough and the punctuation is right.
    private static final long YEAR_AND_MONTH_LIMITS = 0x7F767E7F76767676L;
    private static final long CLOCK_LIMITS = 0x767A7F767A7F767DL;

    private static final int[] DAYS_IN_MONTH = {0, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    private static final int LARGEST_OFFSET = 18 * 3600;

    /** {@link Facts#DATE}, {@link Facts#TIME}, {@link Facts#TIMESTAMP} or {@link Facts#INSTANT}. */
    int kind;

    /** Since 1970, or for a time since midnight. */
    long seconds;

    int nano;

    /** How many digits the fraction was written with. */
    int fractionDigits;

    // The last month that was read, since a stream's times are mostly recent. At first it has no days.
    private long monthText;
    private int daysBeforeMonth;
    private int daysInMonth;

    /** Scans the longest value at a position, and returns its end, or -1 if none starts there. */
    int scan(byte[] b, int from) {
        long yearAndMonth = Words.get(b, from);
        if (yearAndMonth != monthText && !enterMonth(yearAndMonth)) {
            kind = Facts.TIME;
            return scanTime(b, from, 0);
        }
        long rest = Digits.at(b, from + 8);
        int day = pair(pairs(rest), 0);
        if ((Digits.others(rest) & 0x8080) != 0 || day < 1 || day > daysInMonth) {
            return -1;
        }
        long midnight = (long) (daysBeforeMonth + day - 1) * SECONDS_PER_DAY;
        int separator = (byte) (rest >>> 16) ^ '0';
        if (separator != ' ' && separator != 'T') {
            kind = Facts.DATE;
            setWholeSeconds(midnight);
            return from + 10;
        }
        int end = scanTime(b, from + 11, midnight);
        if (end < 0 && separator == 'T') {
            end = scanMinutes(b, from + 11, midnight);
        }
        return end < 0 ? end : scanZone(b, end);
    }

    /** The value just scanned. */
    Object toObject() {
        return switch (kind) {
            case Facts.DATE -> LocalDate.ofEpochDay(seconds / SECONDS_PER_DAY);
            case Facts.TIME -> LocalTime.ofNanoOfDay(seconds * NANOS_PER_SECOND + nano);
            case Facts.TIMESTAMP -> LocalDateTime.ofEpochSecond(seconds, nano, ZoneOffset.UTC);
            default -> Instant.ofEpochSecond(seconds, nano);
        };
    }

    private boolean enterMonth(long text) {
        long digits = text ^ YEAR_AND_MONTH;
        int year = pair(pairs(digits), 0) * 100 + pair(pairs(digits), 2);
        int month = pair(pairs(digits), 5);
        if (!isWithin(digits, YEAR_AND_MONTH_LIMITS) || year < 1 || month < 1 || month > 12) {
            return false;
        }
        // Years start in March here, which puts the leap day last.
        int early = (month - 3) >>> 31;
        int years = year - early;
        int days = 365 * years + (years >> 2) - years / 100 + years / 400 + (153 * (month - 3 + 12 * early) + 2) / 5;
        monthText = text;
        daysBeforeMonth = days - 719_468;
        daysInMonth = month == 2 && Year.isLeap(year) ? 29 : DAYS_IN_MONTH[month];
        return true;
    }

    private int scanTime(byte[] b, int from, long midnight) {
        if (!setClock(Words.get(b, from) ^ CLOCK, midnight)) {
            return -1;
        }
        if (b[from + 8] != '.') {
            return from + 8;
        }
        long digits = Digits.at(b, from + 9);
        long others = Digits.others(digits);
        int count = Words.firstMarked(others);
        if (others != 0) {
            // The bytes after the digits count as zeros, which scales the fraction for nothing.
            nano = 10 * (int) Digits.valueOf(digits & Words.beforeMarked(others));
        } else {
            int ninth = b[from + 17] - '0';
            count += ninth >= 0 && ninth <= 9 ? 1 : 0;
            nano = 10 * (int) Digits.valueOf(digits) + (count > Long.BYTES ? ninth : 0);
        }
        fractionDigits = count;
        return count == 0 ? -1 : from + 9 + count;
    }

    private int scanMinutes(byte[] b, int from, long midnight) {
        return setClock((Words.get(b, from) ^ CLOCK) & Words.firstBytes(5), midnight) ? from + 5 : -1;
    }

    private boolean setClock(long digits, long midnight) {
        long pairs = pairs(digits);
        setWholeSeconds(midnight + pair(pairs, 0) * 3600L + pair(pairs, 3) * 60L + pair(pairs, 6));
        return isWithin(digits, CLOCK_LIMITS) && pair(pairs, 0) <= 23;
    }

    private void setWholeSeconds(long count) {
        seconds = count;
        nano = 0;
        fractionDigits = 0;
    }

    /** Takes {@code Z}, {@code +08}, {@code +0800} or {@code +08:00}; an offset may follow a space. */
    private int scanZone(byte[] b, int from) {
        int first = b[from];
        if (first == 'Z') {
            kind = Facts.INSTANT;
            return from + 1;
        }
        kind = Facts.TIMESTAMP;
        return first == ' ' || first == '+' || first == '-' ? scanOffset(b, first == ' ' ? from + 1 : from) : from;
    }

    private int scanOffset(byte[] b, int from) {
        int sign = b[from];
        int hours = twoDigits(b, from + 1);
        int minutesAt = b[from + 3] == ':' ? from + 4 : from + 3;
        int minutes = twoDigits(b, minutesAt);
        int offset = hours * 3600 + Math.max(minutes, 0) * 60;
        if ((sign != '+' && sign != '-') || hours < 0 || minutes > 59 || offset > LARGEST_OFFSET) {
            return -1;
        }
        kind = Facts.INSTANT;
        seconds -= sign == '+' ? offset : -offset;
        return minutes < 0 ? from + 3 : minutesAt + 2;
    }

    private static boolean isWithin(long digits, long limits) {
        return (((digits + limits) | digits) & HIGH_BITS) == 0;
    }

    /** Each byte becomes ten times its digit plus the next digit. */
    private static long pairs(long digits) {
        return digits * 10 + (digits >>> 8);
    }

    private static int pair(long pairs, int index) {
        return (int) (pairs >>> (8 * index)) & 0xFF;
    }

    private static int twoDigits(byte[] b, int at) {
        int tens = b[at] - '0';
        int ones = b[at + 1] - '0';
        return (tens | ones | (9 - tens) | (9 - ones)) < 0 ? -1 : tens * 10 + ones;
    }
}
