package dev.cdccodec;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cdccodec.api.Header;
import java.util.ArrayList;
import java.util.List;

/**
 * Conditions on a record's headers, applied from left to right. A condition holds if any header of its name matches.
 */
final class HeaderFilter {
    private record Condition(boolean joinedByAnd, boolean negated, Header header) {}

    private final List<Condition> conditions = new ArrayList<>();

    HeaderFilter(String expression) {
        for (String piece : ("&" + expression).split("(?=[&|])", -1)) {
            String term = piece.substring(1).strip();
            boolean negated = term.startsWith("!");
            int colon = term.indexOf(':');
            String name = term.substring(negated ? 1 : 0, Math.max(colon, negated ? 1 : 0))
                    .strip();
            if (name.isEmpty()) {
                throw new IllegalArgumentException("'" + term + "' is not key:value");
            }
            Header header = new Header(name, term.substring(colon + 1).strip().getBytes(UTF_8));
            conditions.add(new Condition(piece.charAt(0) == '&', negated, header));
        }
    }

    boolean keeps(List<Header> headers) {
        boolean keeps = true;
        for (Condition condition : conditions) {
            boolean holds = headers.contains(condition.header()) != condition.negated();
            keeps = condition.joinedByAnd() ? keeps && holds : keeps || holds;
        }
        return keeps;
    }
}
