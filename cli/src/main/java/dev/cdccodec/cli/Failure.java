package dev.cdccodec.cli;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import org.jspecify.annotations.Nullable;

/** Ends the command with a short message and an exit status. */
final class Failure extends RuntimeException {
    /** A bad record, an encoder's refusal, or input or output that broke. */
    static final int FAILED = 1;

    /** A wrong call or option. */
    static final int WRONG_CALL = 2;

    private final int status;
    private final @Nullable String hint;

    private Failure(int status, String message, @Nullable String hint) {
        super(message);
        this.status = status;
        this.hint = hint;
    }

    static Failure of(String message) {
        return new Failure(FAILED, message, null);
    }

    static Failure of(String what, IOException cause) {
        return of(what + ": " + reason(cause));
    }

    static Failure outOfMemory() {
        return of("out of memory; allow more, as in JAVA_OPTS=-Xmx2g");
    }

    /** Also keeps the thread's interrupt, which catching the exception cleared. */
    static Failure interrupted() {
        Thread.currentThread().interrupt();
        return of("interrupted");
    }

    static Failure wrongCall(String message) {
        return new Failure(WRONG_CALL, message, null);
    }

    static Failure wrongCall(String what, IOException cause) {
        return wrongCall(what + ": " + reason(cause));
    }

    /** The same failure, with the place where it happened in front. */
    Failure at(String place) {
        return new Failure(status, place + ": " + getMessage(), hint);
    }

    /** The same failure, with a second line that says what would help. */
    Failure withHint(@Nullable String advice) {
        return new Failure(status, String.valueOf(getMessage()), advice);
    }

    /** Writes the message, and returns the exit status. */
    int report(Streams streams) {
        streams.tell(String.valueOf(getMessage()));
        if (hint != null) {
            streams.err().println(hint);
        }
        return status;
    }

    private static String reason(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "no such file or folder";
        } else if (cause instanceof AccessDeniedException) {
            return "permission denied";
        } else if (cause instanceof FileSystemException known && known.getReason() != null) {
            return known.getReason();
        }
        return cause.getMessage() == null ? "it ends too soon" : cause.getMessage();
    }
}
