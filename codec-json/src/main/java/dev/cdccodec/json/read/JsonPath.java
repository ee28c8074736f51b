package dev.cdccodec.json.read;

import java.util.List;

/** Spells the place of a fault, short enough for one line however deep or odd the message is. */
final class JsonPath {
    private static final int MOST_STEPS = 12;
    private static final int LONGEST_STEP = 80;

    private JsonPath() {}

    static String step(int index) {
        return "[" + index + "]";
    }

    static String step(String name) {
        String shown = name.length() > LONGEST_STEP ? name.substring(0, LONGEST_STEP) + "..." : name;
        return "." + shown.replaceAll("\\p{Cntrl}", "?");
    }

    static String of(List<String> innermostFirst) {
        StringBuilder path = new StringBuilder("$");
        for (int i = 1; i <= Math.min(innermostFirst.size(), MOST_STEPS); i++) {
            path.append(innermostFirst.get(innermostFirst.size() - i));
        }
        return innermostFirst.size() > MOST_STEPS ? path + "..." : path.toString();
    }
}
