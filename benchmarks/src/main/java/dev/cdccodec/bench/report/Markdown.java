package dev.cdccodec.bench.report;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** A table under a heading, and the spelling of its figures. */
final class Markdown {
    private final StringBuilder text = new StringBuilder();
    private final int width;

    Markdown(String heading, String lead, List<String> columns) {
        width = columns.size();
        text.append("### ").append(heading).append("\n\n");
        if (!lead.isEmpty()) {
            text.append(lead).append("\n\n");
        }
        row(columns);
        text.append("| ---").append(" | ---:".repeat(width - 1)).append(" |\n");
    }

    void row(List<String> cells) {
        text.append("| ").append(String.join(" | ", cells)).append(" |\n");
    }

    void row(String... cells) {
        row(Arrays.asList(cells));
    }

    void unmeasured(String title) {
        row(title, "not measured" + String.join("", Collections.nCopies(width - 2, " |")));
    }

    static String number(double value) {
        return String.format(Locale.ROOT, "%,.0f", value);
    }

    /** Rounded down, so that a figure never seems to reach a target that it misses. */
    static String times(double ratio) {
        return BigDecimal.valueOf(ratio).setScale(2, RoundingMode.DOWN) + "x";
    }

    static String target(double ratio) {
        return BigDecimal.valueOf(ratio).stripTrailingZeros().toPlainString() + "x";
    }

    static String judged(String figure, boolean met) {
        return met ? figure : "**" + figure + ", missed**";
    }

    static String atLeast(double ratio, double target) {
        return judged(times(ratio), ratio >= target);
    }

    @Override
    public String toString() {
        return text + "\n";
    }
}
