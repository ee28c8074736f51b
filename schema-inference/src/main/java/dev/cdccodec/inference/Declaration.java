package dev.cdccodec.inference;

import dev.cdccodec.api.DataType;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a message says of a field's type. Immutable. */
public final class Declaration {
    /** Nothing is declared: the type comes from the values, and strings may spell dates and times. */
    public static final Declaration NONE = new Declaration(null, null, false, true);

    /** As {@link #NONE}, but a string is always text. */
    public static final Declaration NONE_WITH_PLAIN_STRINGS = new Declaration(null, null, false, false);

    private final @Nullable DataType type;
    private final @Nullable String sourceType;
    final boolean sizedByValues;
    final boolean guessesTemporals;

    private Declaration(
            @Nullable DataType type, @Nullable String sourceType, boolean sizedByValues, boolean guessesTemporals) {
        this.type = type;
        this.sourceType = sourceType;
        this.sizedByValues = sizedByValues;
        this.guessesTemporals = guessesTemporals;
    }

    /** A type, with the source's own name for it if there is one. */
    public static Declaration of(DataType type, @Nullable String sourceType) {
        return new Declaration(type, sourceType, false, false);
    }

    /** A DECIMAL whose digits come from its values. */
    public static Declaration unsizedDecimal(@Nullable String sourceType) {
        return new Declaration(DataType.decimal(1, 0), sourceType, true, false);
    }

    /** A DECIMAL of any size: one that passes 38 digits is STRING, and a negative scale adds whole digits. */
    public static Declaration decimal(int precision, int scale, @Nullable String sourceType) {
        long digits = scale < 0 ? (long) precision - scale : Math.max(Math.max(precision, scale), 1);
        boolean fits = digits >= 1 && digits <= DataType.MAX_DECIMAL_DIGITS;
        return of(fits ? DataType.decimal((int) digits, Math.max(scale, 0)) : DataType.STRING, sourceType);
    }

    /** The same, under the source's own name for the type. */
    public Declaration withSourceType(String name) {
        return new Declaration(type, name, sizedByValues, guessesTemporals);
    }

    /** The declared type, or null if it comes from the values. */
    public @Nullable DataType type() {
        return type;
    }

    /** The source's own name for the type, if it gave one. */
    public @Nullable String sourceType() {
        return sourceType;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this
                || (other instanceof Declaration that
                        && Objects.equals(type, that.type)
                        && Objects.equals(sourceType, that.sourceType)
                        && sizedByValues == that.sizedByValues
                        && guessesTemporals == that.guessesTemporals);
    }

    @Override
    public int hashCode() {
        return Objects.hash(type, sourceType);
    }
}
