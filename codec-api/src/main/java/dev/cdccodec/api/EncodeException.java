package dev.cdccodec.api;

/** An event that the output format cannot say truly. */
public final class EncodeException extends CodecException {
    private static final long serialVersionUID = 1;

    /** A refusal whose message names the table, the cause and the fix. */
    public EncodeException(String message) {
        super(message);
    }
}
