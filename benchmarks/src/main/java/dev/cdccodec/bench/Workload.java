package dev.cdccodec.bench;

import dev.cdccodec.api.RawRecord;
import java.util.List;
import java.util.function.Supplier;

/**
 * An input, those who compete on it, and the result to reach.
 *
 * @param name what the commands call it
 * @param title what the tables call it
 * @param target the least speed of ours over the fastest peer's
 * @param records makes the same messages at each call: those to decode, or those that stand for the changes to encode
 */
public record Workload(
        Group group,
        String name,
        String title,
        double target,
        Supplier<RawRecord[]> records,
        List<Contender> contenders) {

    /** Workloads that share a table in the report. */
    public enum Group {
        FORMATS("One table in each format"),
        CAPTURES("Real captures"),
        TABLES("Interleaved tables"),
        SHAPES("Unusual rows"),
        LOGS("Application logs"),
        WORST("Streams built to defeat the fast path"),
        OPTIONS("Options, against the plain case per byte"),
        ENCODING("Encoding and converting");

        public final String title;

        Group(String title) {
            this.title = title;
        }

        /** Whether we aim to allocate at most a third of what the peer does. */
        public boolean limitsAllocation() {
            return this != WORST && this != OPTIONS && this != ENCODING;
        }
    }

    public Contender contender(String contenderName) {
        return contenders.stream()
                .filter(contender -> contender.name().equals(contenderName))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(name + " has no contender named " + contenderName));
    }

    /** The bytes that we read for each that the peer reads. Options are compared per byte, and keys add some. */
    public double byteFactor(RawRecord[] input) {
        return group == Group.OPTIONS ? 1 + Records.meanKeyBytes(input) / Records.meanValueBytes(input) : 1;
    }
}
