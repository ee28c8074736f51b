package dev.cdccodec.inference;

import static dev.cdccodec.api.internal.NumberScanner.MOST_LONG_DIGITS;
import static dev.cdccodec.api.internal.NumberScanner.powerOfTen;

import dev.cdccodec.api.internal.Digits;
import dev.cdccodec.api.internal.NumberScanner;
import dev.cdccodec.api.internal.RowBuffer;
import dev.cdccodec.api.internal.Words;

/**
 * The shortcuts for spelled numbers, dates and times. Each stores the value at a position of padded input and returns
 * its end, if the column's facts certainly cover it; otherwise it returns -1.
 */
abstract class Spellings extends Coverage {
    final RowBuffer row;

    /** The column's place in the row. */
    int index;

    private final NumberScanner numbers;
    private final TemporalScanner temporals;

    Spellings(Transaction transaction) {
        this.row = transaction.row;
        this.numbers = transaction.numbers;
        this.temporals = transaction.temporals;
    }

    final int readInteger(byte[] b, int from) {
        int end = numbers.scanInteger(b, from);
        if (end < 0 || numbers.digits > limit || numbers.digits < -limit) {
            return -1;
        }
        row.setLong(index, numbers.digits);
        return end;
    }

    final int readFlag(byte[] b, int from) {
        int digit = b[from];
        int next = b[from + 1];
        if (!parsesFlags || (digit | 1) != '1' || (next >= '.' && next <= '9') || (next | 0x20) == 'e') {
            return -1;
        }
        row.setBoolean(index, digit == '1');
        return from + 1;
    }

    /**
     * For a DOUBLE or DECIMAL. Most values are amounts, with a point among their first eight bytes and no exponent.
     * Squeezing the point out leaves one run of digits, which is read in half the time that any number takes.
     */
    final int readAmount(byte[] b, int from) {
        long word = Digits.at(b, from);
        boolean negative = Digits.startsWithMinus(word);
        int start = negative ? from + 1 : from;
        word = negative ? Digits.at(b, start) : word;
        long others = Digits.others(word);
        int point = start + Words.firstMarked(others);
        if (!Digits.startsNumber(word, others) || others == 0 || b[point] != '.') {
            return readAnyNumber(b, from);
        }
        int wholeDigits = point - start - Digits.leadingZeros(word);
        long before = Words.beforeMarked(others);
        word = (word & before) | (Digits.at(b, start + 1) & ~before);
        others = Digits.others(word);
        int end;
        long digits;
        if (others != 0) {
            end = start + 1 + Words.firstMarked(others);
            digits = Digits.valueBefore(word, others);
        } else {
            end = numbers.scanDigits(b, start + 1 + Long.BYTES, Digits.valueOf(word));
            digits = numbers.digits;
        }
        int places = end - point - 1;
        boolean isAmount = places > 0 && wholeDigits + places <= MOST_LONG_DIGITS && (b[end] | 0x20) != 'e';
        if (!isAmount || wholeDigits > whole || places > scale) {
            return readAnyNumber(b, from);
        }
        if (shortcut == DOUBLE && digits < NearestDouble.ALWAYS_SHORTEST) {
            double magnitude = NearestDouble.ofShort(digits, places);
            row.setDouble(index, negative ? -magnitude : magnitude);
            return end;
        }
        boolean stored = shortcut == DOUBLE
                ? storeDouble(negative, NearestDouble.of(digits, places))
                : storeUnscaled(negative, digits, wholeDigits, places);
        return stored ? end : readAnyNumber(b, from);
    }

    final int readFloat(byte[] b, int from, boolean declaredBySource) {
        NumberScanner number = numbers;
        int end = number.scan(b, from);
        if (end < 0 || !number.compact) {
            return -1;
        }
        number.stripZeros();
        double value = coveredMagnitude(number);
        // A FLOAT that only the user declared takes only shortest spellings, which all of up to six digits are.
        boolean doubtful = number.digits >= 1_000_000 && !declaredBySource;
        if (doubtful || Double.isNaN(value) || !NearestDouble.isAlsoFloat(value, number.scale)) {
            return -1;
        }
        row.setFloat(index, (float) (number.negative ? -value : value));
        return end;
    }

    final int readTemporal(byte[] b, int from) {
        TemporalScanner time = temporals;
        int end = time.scan(b, from);
        if (end < 0
                || (time.kind != temporalKind && !(time.kind == Facts.DATE && takesDates))
                || (time.fractionDigits > scale && !coversTemporal(time.kind, time.nano))) {
            return -1;
        }
        if (temporalKind >= Facts.TIMESTAMP) {
            row.setTimestamp(index, time.seconds, time.nano);
        } else if (temporalKind == Facts.DATE) {
            row.setDate(index, time.seconds / TemporalScanner.SECONDS_PER_DAY);
        } else {
            row.setTime(index, time.seconds * TemporalScanner.NANOS_PER_SECOND + time.nano);
        }
        return end;
    }

    private int readAnyNumber(byte[] b, int from) {
        NumberScanner number = numbers;
        int end = number.scan(b, from);
        if (end < 0) {
            return -1;
        }
        boolean stored =
                shortcut == DOUBLE ? storeDouble(number.negative, coveredMagnitude(number)) : storeDecimal(number);
        return stored ? end : -1;
    }

    private boolean storeDouble(boolean negative, double magnitude) {
        if (Double.isNaN(magnitude)) {
            return false;
        }
        row.setDouble(index, negative ? -magnitude : magnitude);
        return true;
    }

    private boolean storeDecimal(NumberScanner number) {
        if (number.whole > whole || number.scale > scale || number.scale < 0) {
            return false;
        } else if (number.compact && storeUnscaled(number.negative, number.digits, number.whole, number.scale)) {
            return true;
        } else if (number.hasExponent) {
            return false;
        }
        row.setDecimal(index, number.toWideDecimal(scale - number.scale));
        return true;
    }

    private boolean storeUnscaled(boolean negative, long digits, int wholeDigits, int places) {
        if (Math.max(wholeDigits, 0) + scale > MOST_LONG_DIGITS) {
            return false;
        }
        long unscaled = digits * powerOfTen(scale - places);
        row.setUnscaled(index, negative ? -unscaled : unscaled, scale);
        return true;
    }

    /** The number just scanned without its sign, or NaN unless it is a double that the facts cover. */
    private double coveredMagnitude(NumberScanner number) {
        // An integer must be within 2^53 even if a double happens to hold it, and is never minus zero.
        boolean doubtful = number.scale == 0 && (number.digits > limit || (number.negative && number.digits == 0));
        if (!number.compact || doubtful || number.whole > whole) {
            return Double.NaN;
        }
        if (number.scale > scale) {
            number.stripZeros();
        }
        return number.scale > scale ? Double.NaN : NearestDouble.of(number.digits, number.scale);
    }
}
