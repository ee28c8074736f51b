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

    // The token effort: one message in so many is tried, and one in so many is learned from.
    private static final int TRIAL_INTERVAL = 32;
    private static final int LEARNING_INTERVAL = 64;

    private int debt;
    private int messagesInDebt;

    /** Asked once for each message. */
    final boolean isWorthTrying() {
        return debt <= PATIENCE || ++messagesInDebt % TRIAL_INTERVAL == 0;
    }

    final boolean isWorthTeaching() {
        return debt <= PATIENCE || messagesInDebt % LEARNING_INTERVAL == 0;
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
}
