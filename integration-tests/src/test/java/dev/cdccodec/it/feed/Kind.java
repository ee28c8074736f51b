package dev.cdccodec.it.feed;

import java.util.function.Function;

/**
 * A source's column type.
 *
 * @param declaration how a message declares it; null if none does
 */
record Kind(Object declaration, Function<Dice, Cell> values) {
    /** A value as a message holds it, and what that means. */
    record Cell(Object wire, Object meaning) {
        static final Cell NULL = new Cell(null, null);
    }

    /** A type whose values mean what they say. */
    static Kind plain(Object declaration, Function<Dice, ?> values) {
        return written(declaration, values, value -> value);
    }

    static <T> Kind written(Object declaration, Function<Dice, T> meanings, Function<T, ?> wire) {
        return new Kind(declaration, dice -> {
            T meaning = meanings.apply(dice);
            return new Cell(wire.apply(meaning), meaning);
        });
    }
}
