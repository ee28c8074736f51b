package dev.cdccodec.inference;

import static dev.cdccodec.api.internal.Words.HIGH_BITS;
import static dev.cdccodec.api.internal.Words.ONES;

import dev.cdccodec.api.internal.NumberScanner;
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

    // "0000-00-" and "00:00:00", with masks of their punctuation.
    private static final long YEAR_AND_MONTH = 0x2D30302D30303030L;
    private static final long DATE_MARKS = 0xFF0000FF00000000L;
    private static final long CLOCK = 0x30303A30303A3030L;
    private static final long CLOCK_MARKS = 0x0000FF0000FF0000L;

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
        nano = 0;
        fractionDigits = 0;
        seconds = 0;
        if (!scanDate(b, from)) {
            kind = Facts.TIME;
            return scanTime(b, from);
        }
        int separator = b[from + 10];
        if (separator != ' ' && separator != 'T') {
            kind = Facts.DATE;
            return from + 10;
        }
        int end = scanTime(b, from + 11);
        if (end < 0 && separator == 'T') {
            long withoutSeconds = Words.firstBytes(5);
            end = addClock((Words.get(b, from + 11) & withoutSeconds) | (CLOCK & ~withoutSeconds)) ? from + 16 : -1;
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

    private boolean scanDate(byte[] b, int from) {
        long yearAndMonth = Words.get(b, from);
        if (yearAndMonth != monthText && !enterMonth(yearAndMonth)) {
            return false;
        }
        int day = twoDigits(b, from + 8);
        if (day < 1 || day > daysInMonth) {
            return false;
        }
        seconds = (long) (daysBeforeMonth + day - 1) * SECONDS_PER_DAY;
        return true;
    }

    private boolean enterMonth(long text) {
        long pairs = digitPairs(text, YEAR_AND_MONTH, DATE_MARKS);
        int year = pair(pairs, 0) * 100 + pair(pairs, 2);
        int month = pair(pairs, 5);
        if (pairs < 0 || year < 1 || month < 1 || month > 12) {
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

    private int scanTime(byte[] b, int from) {
        if (!addClock(Words.get(b, from))) {
            return -1;
        }
        if (b[from + 8] != '.') {
            return from + 8;
        }
        long word = Words.get(b, from + 9);
        int count = NumberScanner.leadingDigits(word);
        // The bytes after the digits count as zeros, which scales the fraction for nothing.
        nano = 10 * (int) NumberScanner.valueOf(word & Words.firstBytes(count), Long.BYTES);
        int ninth = count == Long.BYTES ? b[from + 17] - '0' : -1;
        if (ninth >= 0 && ninth <= 9) {
            nano += ninth;
            count++;
        }
        fractionDigits = count;
        return count == 0 ? -1 : from + 9 + count;
    }

    private boolean addClock(long word) {
        long pairs = digitPairs(word, CLOCK, CLOCK_MARKS);
        if (pairs < 0 || pair(pairs, 0) > 23 || pair(pairs, 3) > 59 || pair(pairs, 6) > 59) {
            return false;
        }
        seconds += pair(pairs, 0) * 3600L + pair(pairs, 3) * 60L + pair(pairs, 6);
        return true;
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

    /** If the word has the pattern's form, each byte becomes ten times its digit plus the next digit; else -1. */
    private static long digitPairs(long word, long pattern, long marks) {
        long digits = word ^ pattern;
        boolean matches = ((digits & marks) | (((digits + 0x76 * ONES) | digits) & HIGH_BITS)) == 0;
        return matches ? digits * 10 + (digits >>> 8) : -1;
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
