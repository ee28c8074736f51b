package dev.cdccodec.cli;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.regex.Pattern;

/**
 * The process's standard streams, and its signal to stop.
 *
 * @param terminals holds "out" and "err" for those that are terminals; the launcher knows, while Java cannot tell
 */
record Streams(InputStream in, OutputStream out, PrintStream err, String terminals, StopSignal stop) {
    private static final Pattern CONTROLS = Pattern.compile("\\p{Cc}");

    Lines output() {
        return new Lines(out, "the output", Lines.OnClosedPipe.END_QUIETLY);
    }

    /** Writes one line to standard error. Names from the input cannot break it or steer the terminal. */
    void tell(String message) {
        err.println((terminals.contains("err") ? Progress.ERASE_LINE : "") + "cdc-codec: " + printable(message));
    }

    private static String printable(String text) {
        return CONTROLS.matcher(text).replaceAll("?");
    }
}
