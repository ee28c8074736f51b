package dev.cdccodec.json.connect;

import dev.cdccodec.api.DataType;
import dev.cdccodec.inference.Declaration;
import dev.cdccodec.inference.ValueSink;
import dev.cdccodec.json.read.WireForm;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Locale;

/** Dates and times that travel as counts, in milliseconds, microseconds or nanoseconds. */
public final class EpochForms {
    private static final long NANOS_PER_SECOND = 1_000_000_000;

    // The counts by which Debezium passes on PostgreSQL's infinities, beside the extremes of a long.
    private static final long INFINITE_DAY = -2147472692;
    private static final long MINUS_INFINITE_DAY = -2147472691;
    private static final long INFINITE_TIMESTAMP = 9223372036825200000L;
    private static final long MINUS_INFINITE_TIMESTAMP = -9223372036832400000L;

    private EpochForms() {}

    /** Days since 1970-01-01. */
    public static WireForm date() {
        return new WireForm(Declaration.of(DataType.DATE, null), WireForm.Token.INTEGER) {
            @Override
            public void integer(long days, ValueSink out) {
                if (days == INFINITE_DAY || days == MINUS_INFINITE_DAY) {
                    out.value(days == INFINITE_DAY ? "infinity" : "-infinity");
                } else if (days == (int) days) {
                    out.date((int) days);
                } else {
                    out.integer(days);
                }
            }
        };
    }

    /** Time since midnight. MySQL's may be negative or pass a day, and is then text, as MySQL spells it. */
    public static WireForm time(ChronoUnit unit) {
        long nanosPerUnit = unit.getDuration().toNanos();
        long unitsPerDay = Duration.ofDays(1).toNanos() / nanosPerUnit;
        return new WireForm(Declaration.of(DataType.time(digits(unit)), null), WireForm.Token.INTEGER) {
            @Override
            public void integer(long count, ValueSink out) {
                if (count >= 0 && count < unitsPerDay) {
                    out.time(count * nanosPerUnit);
                } else {
                    out.value(spell(Duration.of(count, unit)));
                }
            }
        };
    }

    /** A wall clock, counted from 1970 as if it were UTC. */
    public static WireForm timestamp(ChronoUnit unit) {
        long nanosPerUnit = unit.getDuration().toNanos();
        long unitsPerSecond = NANOS_PER_SECOND / nanosPerUnit;
        return new WireForm(Declaration.of(DataType.timestamp(digits(unit)), null), WireForm.Token.INTEGER) {
            @Override
            public void integer(long count, ValueSink out) {
                if (count == Long.MAX_VALUE || count == INFINITE_TIMESTAMP) {
                    out.value("infinity");
                } else if (count == Long.MIN_VALUE || count == MINUS_INFINITE_TIMESTAMP) {
                    out.value("-infinity");
                } else {
                    long seconds = Math.floorDiv(count, unitsPerSecond);
                    out.timestamp(seconds, (int) ((count - seconds * unitsPerSecond) * nanosPerUnit));
                }
            }
        };
    }

    private static int digits(ChronoUnit unit) {
        return unit == ChronoUnit.MILLIS ? 3 : unit == ChronoUnit.MICROS ? 6 : 9;
    }

    private static String spell(Duration duration) {
        Duration size = duration.abs();
        String text = String.format(
                Locale.ROOT,
                "%s%02d:%02d:%02d.%09d",
                duration.isNegative() ? "-" : "",
                size.toHours(),
                size.toMinutesPart(),
                size.toSecondsPart(),
                size.toNanosPart());
        return text.replaceFirst("\\.?0{0,9}$", "");
    }
}
