package dev.cdccodec.api;

import org.jspecify.annotations.Nullable;

/** A record that cannot be decoded. */
public final class DecodeException extends CodecException {
    private static final long serialVersionUID = 1;

    private final @Nullable Position position;
    private final @Nullable String path;
    private final String reason;
    private final boolean unskippable;

    /** A fault of the record as a whole. The reason says what was expected and found, and names any fix. */
    public DecodeException(String reason) {
        this(null, null, reason);
    }

    /** A fault at a place in the message, such as {@code $.data[2].qty}. */
    public DecodeException(String path, String reason) {
        this(null, path, reason);
    }

    /** A fault of the record at {@code position}. */
    public DecodeException(@Nullable Position position, @Nullable String path, String reason) {
        this(position, path, reason, false);
    }

    private DecodeException(@Nullable Position position, @Nullable String path, String reason, boolean unskippable) {
        super((position == null ? "" : position + ": ") + detail(path, reason));
        this.position = position;
        this.path = path;
        this.reason = reason;
        this.unskippable = unskippable;
    }

    /** A fault that is not {@linkplain #isSkippable skippable}. */
    public static DecodeException unskippable(String reason) {
        return new DecodeException(null, null, reason, true);
    }

    /** This fault, as that of the record at {@code position}. */
    public DecodeException at(Position position) {
        return new DecodeException(position, path, reason, unskippable);
    }

    /**
     * False if the record is sound but its table cannot go on, as when its primary key has changed. Skipping would then
     * lose all the table's later rows, so no option that ignores errors applies.
     */
    public boolean isSkippable() {
        return !unskippable;
    }

    /** The record's position. A decoder always sets it. */
    public @Nullable Position position() {
        return position;
    }

    /** The place in the message, or null if the fault has none. */
    public @Nullable String path() {
        return path;
    }

    /** What was expected and found, and the option that would help. */
    public String reason() {
        return reason;
    }

    /** The message without the position, for callers that name the record in their own way. */
    public String detail() {
        return detail(path, reason);
    }

    private static String detail(@Nullable String path, String reason) {
        return path == null ? reason : path + ": " + reason;
    }
}
