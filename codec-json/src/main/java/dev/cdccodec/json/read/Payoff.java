package dev.cdccodec.json.read;

/**
 * Whether a bucket's templates save more than they cost. While they do not, few messages are tried on them or teach
 * them, so that no stream is much slower than on the general path alone. {@link Bucket} extends it, to spare a load.
 */
abstract class Payoff {
    // Roughly what each takes, in tries of a template that fail.
    private static final int GENERAL_READ = 32;
    private static final int LESSON = 48;

    private static final int PATIENCE = 32 * LESSON;

    /** A few matches in a row pay back what is over the patience. */
    private static final int MOST_DEBT = PATIENCE + 4 * GENERAL_READ;

    /** Past the patience, one message in this many has its turn. */
    private static final int INTERVAL = 64;

    // After so many messages, a stream is unlikely to settle down, and the interval is longer.
    private static final int HOPELESS = 1 << 13;
    private static final int HOPELESS_INTERVAL = 512;

    private int debt;
    private long messagesInDebt;

    /** Takes the next message, and says whether it {@link #hasTurn}. */
    final boolean nextHasTurn() {
        messagesInDebt = debt <= PATIENCE ? 0 : messagesInDebt + 1;
        return hasTurn();
    }

    /** Whether the message in hand is worth trying on the templates, and failing that, learning from. */
    final boolean hasTurn() {
        return (messagesInDebt & ((messagesInDebt < HOPELESS ? INTERVAL : HOPELESS_INTERVAL) - 1)) == 0;
    }

    final void matched() {
        debt = Math.max(debt - GENERAL_READ, 0);
    }

    final void failed() {
        debt = Math.min(debt + 1, MOST_DEBT);
    }

    final void taught() {
        debt = Math.min(debt + LESSON, MOST_DEBT);
    }
}
