package dev.cdccodec.bench;

/** A contender that is ready to work on one input. It serves one thread. */
@FunctionalInterface
public interface Task {
    /** Handles the message at this index, and gives every result to the sink. */
    void run(int message, Sink sink) throws Exception;
}
