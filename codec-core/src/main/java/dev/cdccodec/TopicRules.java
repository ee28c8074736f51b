package dev.cdccodec;

import dev.cdccodec.api.TableId;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** A mapping from tables to topics, with the selectors of Flink CDC's Kafka sink. */
final class TopicRules {
    private static final Pattern COMMA_OUTSIDE_A_COUNT = Pattern.compile(",(?!\\d*})");
    private static final Pattern UNESCAPED_DOT = Pattern.compile("(?<!\\\\)\\.");

    private final List<Rule> rules = new ArrayList<>();

    /** @throws IllegalArgumentException if the text is not a list of rules */
    TopicRules(String text) {
        for (String rule : text.split(";", -1)) {
            if (!rule.isBlank()) {
                add(rule);
            }
        }
    }

    /** The topic of the first rule that selects the table, or else the table's ID. */
    String topic(TableId table) {
        for (Rule rule : rules) {
            if (rule.selects(table.parts())) {
                return rule.topic;
            }
        }
        return table.toString();
    }

    private void add(String rule) {
        // A pattern may hold a colon, but a topic may not.
        int colon = rule.lastIndexOf(':');
        String topic = rule.substring(colon + 1).strip();
        if (colon < 0 || topic.isEmpty()) {
            throw new IllegalArgumentException("'" + rule + "' names no topic");
        }
        for (String selector : COMMA_OUTSIDE_A_COUNT.split(rule.substring(0, colon), -1)) {
            rules.add(new Rule(patterns(selector), topic));
        }
    }

    private static List<Pattern> patterns(String selector) {
        List<Pattern> patterns = new ArrayList<>();
        for (String part : UNESCAPED_DOT.split(selector, -1)) {
            if (part.isBlank() || patterns.size() == 3) {
                throw new IllegalArgumentException("'" + selector + "' does not have one to three parts");
            }
            try {
                patterns.add(
                        Pattern.compile(part.strip().replace("\\.", "."), Pattern.CASE_INSENSITIVE | Pattern.DOTALL));
            } catch (PatternSyntaxException malformed) {
                throw new IllegalArgumentException(
                        "'" + part + "' in '" + selector + "' is not a pattern; any name is \\.*", malformed);
            }
        }
        return patterns;
    }

    private record Rule(List<Pattern> patterns, String topic) {
        /** Surplus leading patterns are ignored, but every part of the ID needs one. */
        boolean selects(List<String> parts) {
            int surplus = patterns.size() - parts.size();
            for (int i = 0; i < parts.size(); i++) {
                if (surplus < 0
                        || !patterns.get(surplus + i).matcher(parts.get(i)).matches()) {
                    return false;
                }
            }
            return true;
        }
    }
}
