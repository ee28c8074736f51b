package dev.cdccodec.bench;

import dev.cdccodec.bench.Contender.Role;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** How the contenders did on one input. It has our score and at least one peer's. */
public record Standing(List<Score> scores, double byteFactor) {
    /** A contender's time and allocation per message. */
    public record Score(Contender contender, double nanos, double allocatedBytes) {}

    /** The fastest contender in a role, if any has it. */
    public Optional<Score> fastest(Role role) {
        return scores.stream()
                .filter(score -> score.contender().role() == role)
                .min(Comparator.comparingDouble(Score::nanos));
    }

    public Score ours() {
        return fastest(Role.OURS).orElseThrow();
    }

    public Score peer() {
        return fastest(Role.PEER).orElseThrow();
    }

    /** A contender's speed over the fastest peer's. */
    public double ratio(Score score) {
        return peer().nanos() / score.nanos() * (score.contender().role() == Role.PEER ? 1 : byteFactor);
    }

    /** Our speed over the fastest peer's. */
    public double ratio() {
        return ratio(ours());
    }
}
