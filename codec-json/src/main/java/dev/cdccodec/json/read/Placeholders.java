package dev.cdccodec.json.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;

/** The values by which a format says that a cell is unavailable. Immutable. */
public final class Placeholders {
    /** A format that has none. */
    public static final Placeholders NONE = new Placeholders(List.of(), List.of());

    private final byte[][] texts;
    private final byte[][] structures;

    /** A bit for each length, modulo 64, that one of them has. It rules out nearly every value at once. */
    private final long lengths;

    /** These strings, and these objects or arrays as compact JSON. */
    public Placeholders(List<String> texts, List<String> structures) {
        this.texts = encode(texts);
        this.structures = encode(structures);
        this.lengths = lengthsOf(this.texts) | lengthsOf(this.structures);
    }

    boolean hasText(byte[] utf8, int from, int to) {
        return (lengths & (1L << (to - from))) != 0 && isAmong(texts, utf8, from, to);
    }

    boolean hasStructure(byte[] utf8, int from, int to) {
        return (lengths & (1L << (to - from))) != 0 && isAmong(structures, utf8, from, to);
    }

    private static boolean isAmong(byte[][] known, byte[] utf8, int from, int to) {
        for (byte[] one : known) {
            if (one.length == to - from && one[0] == utf8[from] && Arrays.equals(one, 0, one.length, utf8, from, to)) {
                return true;
            }
        }
        return false;
    }

    private static byte[][] encode(List<String> texts) {
        byte[][] encoded = new byte[texts.size()][];
        for (int i = 0; i < encoded.length; i++) {
            encoded[i] = texts.get(i).getBytes(UTF_8);
        }
        return encoded;
    }

    private static long lengthsOf(byte[][] known) {
        long lengths = 0;
        for (byte[] one : known) {
            lengths |= 1L << one.length;
        }
        return lengths;
    }
}
