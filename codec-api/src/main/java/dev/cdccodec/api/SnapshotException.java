package dev.cdccodec.api;

/** A snapshot that is damaged, or that a newer release wrote. */
public final class SnapshotException extends CodecException {
    private static final long serialVersionUID = 1;

    /** A refusal whose message says what is wrong with the bytes. */
    public SnapshotException(String message) {
        super(message);
    }
}
