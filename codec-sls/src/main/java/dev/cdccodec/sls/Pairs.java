package dev.cdccodec.sls;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Where a message's keys and values lie, in a list that builds no object for each. */
final class Pairs {
    private static final int INTS_EACH = 4;
    private static final int FIRST_CAPACITY = 64 * INTS_EACH;

    /** Space that one huge message grew past this is let go. */
    private static final int KEPT_CAPACITY = 1 << 20;

    private int[] bounds = new int[FIRST_CAPACITY];
    private int end;

    /** The text in a range, or null if it is not UTF-8. */
    static @Nullable String text(byte[] message, int from, int to) {
        String text = new String(message, from, to - from, UTF_8);
        try {
            // Only a replacement character, which is rare, calls for the strict and slower decoder.
            return text.indexOf(0xFFFD) < 0
                    ? text
                    : UTF_8.newDecoder()
                            .decode(ByteBuffer.wrap(message, from, to - from))
                            .toString();
        } catch (CharacterCodingException invalid) {
            return null;
        }
    }

    void clear() {
        end = 0;
        if (bounds.length > KEPT_CAPACITY) {
            bounds = new int[FIRST_CAPACITY];
        }
    }

    void add(int keyFrom, int keyTo, int valueFrom, int valueTo) {
        if (end == bounds.length) {
            bounds = Arrays.copyOf(bounds, 2 * end);
        }
        bounds[end] = keyFrom;
        bounds[end + 1] = keyTo;
        bounds[end + 2] = valueFrom;
        bounds[end + 3] = valueTo;
        end += INTS_EACH;
    }

    int size() {
        return end / INTS_EACH;
    }

    int keyFrom(int pair) {
        return bounds[INTS_EACH * pair];
    }

    int keyTo(int pair) {
        return bounds[INTS_EACH * pair + 1];
    }

    int valueFrom(int pair) {
        return bounds[INTS_EACH * pair + 2];
    }

    int valueTo(int pair) {
        return bounds[INTS_EACH * pair + 3];
    }

    boolean hasKey(int pair, byte[] message, byte[] key) {
        return Arrays.equals(message, keyFrom(pair), keyTo(pair), key, 0, key.length);
    }

    /** The key, or null if it is not UTF-8. */
    @Nullable
    String key(int pair, byte[] message) {
        return text(message, keyFrom(pair), keyTo(pair));
    }

    /** The value, or null if it is not UTF-8. */
    @Nullable
    String value(int pair, byte[] message) {
        return text(message, valueFrom(pair), valueTo(pair));
    }
}
