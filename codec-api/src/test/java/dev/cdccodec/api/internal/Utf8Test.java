package dev.cdccodec.api.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Validation against the JDK's strict decoder. */
class Utf8Test {
    /** The bytes on either side of each boundary in UTF-8's table of sequences. */
    private static final byte[] EDGES = HexFormat.of().parseHex("007f808f909fa0bfc0c1c2dfe0e1ecedeeeff0f1f3f4f5f7f8ff");

    @Test
    void acceptsEveryCodePoint() {
        int[] codePoints = IntStream.rangeClosed(0, Character.MAX_CODE_POINT)
                .filter(codePoint -> Character.getType(codePoint) != Character.SURROGATE)
                .toArray();
        byte[] bytes = new String(codePoints, 0, codePoints.length).getBytes(UTF_8);
        assertThat(Utf8.skipValid(bytes, 0, bytes.length)).isEqualTo(bytes.length);
        assertThat(Utf8.isValid(bytes, 0, bytes.length)).isTrue();
        assertThat(Utf8.skipAscii(bytes, 1, bytes.length)).isEqualTo(128);
    }

    @Test
    void stopsWhereTheJdkDoesInEverySequenceOfEdges() {
        int sequences = EDGES.length * EDGES.length * EDGES.length * EDGES.length;
        for (int sequence = 0; sequence < sequences; sequence++) {
            // The sequence lies at each place in a word, and the range ends in it or after it.
            int start = sequence % 11;
            byte[] bytes = new byte[start + 4 + sequence % 3];
            Arrays.fill(bytes, (byte) 'a');
            for (int i = 0, rest = sequence; i < 4; i++, rest /= EDGES.length) {
                bytes[start + i] = EDGES[rest % EDGES.length];
            }
            int to = sequence % 7 < 3 ? start + 1 + sequence % 7 : bytes.length;
            ByteBuffer in = ByteBuffer.wrap(bytes, 0, to);
            UTF_8.newDecoder().decode(in, CharBuffer.allocate(to), true);
            if (Utf8.skipValid(bytes, 0, to) != in.position() || Utf8.isValid(bytes, 0, to) == in.hasRemaining()) {
                throw new AssertionError(HexFormat.of().formatHex(bytes, 0, to) + " is valid up to " + in.position());
            }
        }
    }
}
