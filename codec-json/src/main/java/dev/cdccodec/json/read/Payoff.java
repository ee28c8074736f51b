package dev.cdccodec.json.read;

/**
 * Whether a bucket's templates save more than they cost. While they do not, they get only a token effort, so that no
 * stream is read much more slowly than by the general path alone. {@link Bucket} extends it, to spare a cache miss.
 */
abstract class Payoff {
    // Roughly what each thing takes, in tries of a template that fail.
    private static final int GENERAL_READ = 32;
    private static final int LESSON = 48;

    private static final int PATIENCE = 32 * LESSON;

    /** A few matches pay back what is over the patience. */
    private static final int MOST_DEBT = PATIENCE + 4 * GENERAL_READ;

    /** The token effort is to try one message in this many, and to learn from one in twice as many. */
    private static final int INTERVAL = 32;

    // After so many messages, a stream is unlikely to settle down, and the interval is longer.
    private static final int HOPELESS = 1 << 13;
    private static final int HOPELESS_INTERVAL = 512;

    private int debt;
    private long messagesInDebt;

    /** Asked once for each message. */
    final boolean isWorthTrying() {
        messagesInDebt = debt <= PATIENCE ? 0 : messagesInDebt + 1;
        return (messagesInDebt & (interval() - 1)) == 0;
    }

    final boolean isWorthTeaching() {
        return (messagesInDebt & (2L * interval() - 1)) == 0;
    }

    final void matched() {
        debt = Math.max(debt - GENERAL_READ, 0);
    }

    final void failed() {
        debt = Math.min(debt + 1, MOST_DEBT);
    }

    final void taught() {
        debt += debt <= PATIENCE ? LESSON : 0;
    }

    private int interval() {
        return messagesInDebt < HOPELESS ? INTERVAL : HOPELESS_INTERVAL;
    }
}
