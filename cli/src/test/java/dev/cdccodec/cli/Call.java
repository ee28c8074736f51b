package dev.cdccodec.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.List;

/** What the command did when it was run in this process. */
record Call(int status, String out, String err) {
    /** Runs it on this standard input. An argument that is an array is spread. */
    static Call of(String stdin, Object... args) {
        return of(new ByteArrayInputStream(stdin.getBytes(UTF_8)), new ByteArrayOutputStream(), args);
    }

    static Call of(InputStream in, OutputStream out, Object... args) {
        return until(new StopSignal(), in, out, args);
    }

    static Call until(StopSignal stop, InputStream in, OutputStream out, Object... args) {
        return watched(stop, in, out, new ByteArrayOutputStream(), args);
    }

    static Call watched(StopSignal stop, InputStream in, OutputStream out, ByteArrayOutputStream err, Object... args) {
        String[] words = Arrays.stream(args)
                .flatMap(
                        arg -> Arrays.stream(arg instanceof String[] several ? several : new String[] {arg.toString()}))
                .toArray(String[]::new);
        int status = Main.run(new Streams(in, out, new PrintStream(err, true, UTF_8), "", stop), words);
        return new Call(
                status, out instanceof ByteArrayOutputStream bytes ? bytes.toString(UTF_8) : "", err.toString(UTF_8));
    }

    /** The output of a call that must have succeeded. */
    String output() {
        assertThat(status).as(err).isZero();
        return out;
    }

    List<String> lines() {
        return output().lines().toList();
    }
}
