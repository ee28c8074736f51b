package dev.cdccodec.json.read;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One message's bytes with holes cut out: runs that the next message must repeat exactly, and between them values that
 * may differ. Whatever the format {@linkplain JsonNode looked at} stays in the runs, unless it has a role.
 */
final class Pattern {
    /** What a hole holds. */
    enum Role {
        /** A value that nobody needs, and that has been seen to vary. */
        UNUSED,
        NEW_IMAGE,
        OLD_IMAGE,
        OPERATION,
        TIME,
        CELL,
        /** No hole, but the end of the message. */
        END
    }

    /** A run of bytes, and the hole that follows it. */
    static final class Step extends Literal {
        final Role role;

        /** How many containers lie around the hole. */
        final int depth;

        /** For an unused object or array, its learned value, which is quicker to compare than to skip. */
        final @Nullable Literal usual;

        /** After the last step, that step itself. */
        Step next = this;

        private Step[] forks = NO_STEPS;

        Step(byte[] run, Role role, int depth, @Nullable Literal usual) {
            super(run, 0, run.length);
            this.role = role;
            this.depth = depth;
            this.usual = usual;
        }

        /** Whether the run is at a position of a message of this length. */
        boolean matches(byte[] b, int at, int messageLength) {
            return (length == 0 || isAt(b, at)) && (role != Role.END || at + length == messageLength);
        }

        /**
         * The step of another pattern to go on with, when a message matched up to this one and here does not. Producers
         * leave members out, and starting again for each would read the rows twice.
         */
        @Nullable
        Step fork(byte[] b, int at, int messageLength) {
            for (Step fork : forks) {
                if (fork.matches(b, at, messageLength)) {
                    return fork;
                }
            }
            return null;
        }

        void addFork(Step other) {
            forks = Arrays.copyOf(forks, forks.length + 1);
            forks[forks.length - 1] = other;
        }

        void removeFork(Step other) {
            List<Step> kept = new ArrayList<>(Arrays.asList(forks));
            kept.remove(other);
            forks = kept.toArray(NO_STEPS);
        }
    }

    /** An unused value's name, with a hash of what it held. */
    private record Unused(String name, int hash) {}

    private static final Step[] NO_STEPS = {};

    /** The last is the only one whose role is {@link Role#END}. */
    final Step[] steps;

    /** Roughly how much memory this takes. */
    final int weight;

    /** A hash of everything but the holes and the unused values. */
    private final int skeleton;

    private final List<Unused> unused;

    private Pattern(Cutter cutter) {
        cutter.steps.add(new Step(cutter.takeRun(), Role.END, 0, null));
        steps = cutter.steps.toArray(NO_STEPS);
        for (int i = 1; i < steps.length; i++) {
            steps[i - 1].next = steps[i];
        }
        skeleton = cutter.skeleton;
        unused = cutter.unused;
        weight = cutter.weight + 128 * steps.length + 32 * unused.size();
    }

    /** The pattern of a message, with holes for the nodes that have roles and for unused ones with these names. */
    static Pattern of(JsonNode root, Map<JsonNode, Role> roles, Set<String> varying) {
        Cutter cutter = new Cutter(root.bytes, roles, varying);
        cutter.visit(root, 0);
        cutter.keepUntil(root.messageLength());
        return new Pattern(cutter);
    }

    /** Whether the two differ only in unused values. A false yes costs speed, but cannot give a wrong result. */
    boolean isLike(Pattern other) {
        return skeleton == other.skeleton && unused.size() == other.unused.size();
    }

    /** How many steps the two start with alike. */
    int sharedSteps(Pattern other) {
        int shared = 0;
        while (steps[shared].role != Role.END
                && steps[shared].role == other.steps[shared].role
                && Arrays.equals(steps[shared].bytes, other.steps[shared].bytes)) {
            shared++;
        }
        return shared;
    }

    /** Adds the names of the unused values that differ from a like pattern's, and says whether any was new. */
    boolean addDifferences(Pattern other, Set<String> varying) {
        boolean added = false;
        for (int i = 0; i < unused.size(); i++) {
            added |= unused.get(i).hash() != other.unused.get(i).hash()
                    && varying.add(unused.get(i).name());
        }
        return added;
    }

    /** Walks a message from its first byte to its last. */
    private static final class Cutter {
        final List<Step> steps = new ArrayList<>();
        final List<Unused> unused = new ArrayList<>();
        int skeleton;
        int weight;

        private final byte[] message;
        private final Map<JsonNode, Role> roles;
        private final Set<String> varying;
        private int runStart;
        private int position;

        Cutter(byte[] message, Map<JsonNode, Role> roles, Set<String> varying) {
            this.message = message;
            this.roles = roles;
            this.varying = varying;
        }

        void visit(JsonNode node, int depth) {
            Role role = roles.get(node);
            if (role == null && node.use == JsonNode.Use.MEMBERS) {
                for (JsonNode child : node.children()) {
                    visit(child, depth + 1);
                }
            } else if (role != null) {
                keepUntil(node.start);
                cut(node, role, depth, null);
            } else if (node.use == JsonNode.Use.NONE) {
                visitUnused(node, depth);
            }
        }

        void keepUntil(int end) {
            skeleton = 31 * skeleton + Literal.hash(message, position, end);
            position = end;
        }

        byte[] takeRun() {
            weight += position - runStart;
            return Arrays.copyOfRange(message, runStart, position);
        }

        private void visitUnused(JsonNode node, int depth) {
            keepUntil(node.start);
            unused.add(new Unused(node.name(), Literal.hash(message, node.start, node.end())));
            if (varying.contains(node.name())) {
                boolean isContainer = Skipper.opens(message[node.start]);
                weight += isContainer ? node.end() - node.start : 0;
                cut(node, Role.UNUSED, depth, isContainer ? new Literal(message, node.start, node.end()) : null);
            }
            position = node.end();
        }

        private void cut(JsonNode node, Role role, int depth, @Nullable Literal usual) {
            steps.add(new Step(takeRun(), role, depth, usual));
            position = node.end();
            runStart = position;
        }
    }
}
