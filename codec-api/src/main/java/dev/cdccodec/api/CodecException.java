package dev.cdccodec.api;

/** A fault in what the library was given. Messages name the cause and place, and never hold a row's contents. */
public abstract sealed class CodecException extends RuntimeException
        permits DecodeException, EncodeException, OptionException, SnapshotException {
    private static final long serialVersionUID = 1;

    CodecException(String message) {
        super(message);
    }
}
