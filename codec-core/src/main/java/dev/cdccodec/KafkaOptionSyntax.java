package dev.cdccodec;

import dev.cdccodec.api.Option;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Reads the values of {@link KafkaOptions}. Each also takes what its result's {@code toString()} gives. */
final class KafkaOptionSyntax {
    private KafkaOptionSyntax() {}

    /** A topic's name can hold no comma or bracket, so a list in YAML's flow style is read too. */
    static List<String> topics(String text) {
        Set<String> topics = new LinkedHashSet<>();
        for (String item : unwrapped(text, '[', ']').split("[;,]", -1)) {
            String topic = item.strip();
            if (!topic.matches("[A-Za-z0-9._-]{0,249}")) {
                throw new IllegalArgumentException(
                        "'" + topic + "' cannot name a topic; a pattern goes in topic-pattern");
            } else if (!topic.isEmpty()) {
                topics.add(topic);
            }
        }
        if (topics.isEmpty()) {
            throw new IllegalArgumentException("it is empty");
        }
        return List.copyOf(topics);
    }

    static Pattern pattern(String text) {
        try {
            return Pattern.compile(text);
        } catch (PatternSyntaxException bad) {
            throw new IllegalArgumentException(bad.getDescription() + " in '" + text + "'", bad);
        }
    }

    static Long natural(String text) {
        if (!text.strip().matches("\\d{1,18}")) {
            throw new IllegalArgumentException("'" + text + "' is not a whole number from 0");
        }
        return Long.valueOf(text.strip());
    }

    static Map<Integer, Long> offsets(String text) {
        boolean asMap = text.startsWith("{");
        Pattern syntax = Pattern.compile(asMap ? "(\\d{1,9})=(\\d{1,18})" : "partition:(\\d{1,9}),offset:(\\d{1,18})");
        Map<Integer, Long> offsets = new TreeMap<>();
        for (String item :
                unwrapped(text, '{', '}').replaceAll("\\s|;\\s*$", "").split(asMap ? "," : ";", -1)) {
            Matcher pair = syntax.matcher(item);
            if (!pair.matches()) {
                throw new IllegalArgumentException("'" + item + "' is not a partition and an offset");
            } else if (offsets.put(Integer.valueOf(pair.group(1)), Long.valueOf(pair.group(2))) != null) {
                throw new IllegalArgumentException("partition " + pair.group(1) + " is listed twice");
            }
        }
        return Collections.unmodifiableMap(offsets);
    }

    /** Flink's spellings, in which a bare number is milliseconds, or ISO 8601. */
    static Duration duration(String text) {
        String spelled = text.strip().toLowerCase(Locale.ROOT);
        if (spelled.startsWith("p")) {
            return Duration.parse(spelled);
        }
        Matcher parts = Pattern.compile("(-?\\d{1,11})\\s*([a-z]*)").matcher(spelled);
        if (!parts.matches()) {
            throw new IllegalArgumentException("'" + text + "' is not a whole number and a unit");
        }
        ChronoUnit unit = switch (parts.group(2)) {
            case "", "ms", "milli", "millis", "millisecond", "milliseconds" -> ChronoUnit.MILLIS;
            case "s", "sec", "secs", "second", "seconds" -> ChronoUnit.SECONDS;
            case "m", "min", "mins", "minute", "minutes" -> ChronoUnit.MINUTES;
            case "h", "hour", "hours" -> ChronoUnit.HOURS;
            case "d", "day", "days" -> ChronoUnit.DAYS;
            default -> throw new IllegalArgumentException("'" + parts.group(2) + "' is not a unit");
        };
        return Duration.of(Long.parseLong(parts.group(1)), unit);
    }

    static String collector(String text) {
        if (!Option.sameChoice(text, "logger")) {
            throw new IllegalArgumentException("there is no collector of type '" + text + "'");
        }
        return "logger";
    }

    private static String unwrapped(String text, char open, char close) {
        String inner = text.strip();
        boolean wrapped = inner.length() > 1 && inner.charAt(0) == open && inner.charAt(inner.length() - 1) == close;
        return wrapped ? inner.substring(1, inner.length() - 1) : inner;
    }
}
