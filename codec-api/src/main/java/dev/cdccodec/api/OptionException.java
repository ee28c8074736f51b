package dev.cdccodec.api;

/** An unknown option, a bad value or a forbidden pair, found when a decoder or encoder is built. */
public final class OptionException extends CodecException {
    private static final long serialVersionUID = 1;

    /** A fault whose message names the option and what it accepts. */
    public OptionException(String message) {
        super(message);
    }
}
