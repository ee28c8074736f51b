package dev.cdccodec.it.feed;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;

/** Seeded choices. */
public final class Dice extends Random {
    private static final long serialVersionUID = 1;

    public Dice(long seed) {
        // Random's first results are alike for seeds that are close.
        super((seed * 0x9E3779B97F4A7C15L) >>> 16);
    }

    public boolean oneIn(int chances) {
        return nextInt(chances) == 0;
    }

    public <T> T pick(List<T> choices) {
        return choices.get(nextInt(choices.size()));
    }

    public String pick(String... choices) {
        return choices[nextInt(choices.length)];
    }

    /** An integer of either sign and up to this many bits, with all sizes equally likely. */
    BigInteger integer(int bits) {
        BigInteger size = new BigInteger(nextInt(bits + 1), this);
        return oneIn(4) ? size.negate() : size;
    }

    byte[] bytes(int most) {
        byte[] bytes = new byte[nextInt(most + 1)];
        nextBytes(bytes);
        return bytes;
    }
}
