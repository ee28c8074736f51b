package dev.cdccodec.bench.report;

import dev.cdccodec.bench.Workload;
import dev.cdccodec.bench.Workload.Group;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** An SVG bar chart of our speed over the fastest peer's, on the workloads that most users have. */
final class Chart {
    private static final Set<Group> GROUPS = EnumSet.of(Group.FORMATS, Group.CAPTURES, Group.LOGS, Group.ENCODING);
    private static final int WIDTH = 820;
    private static final int LEFT = 335;
    private static final int PLOT_WIDTH = 420;
    private static final int TOP = 62;
    private static final int LINE = 21;
    private static final String MET = "#1f6fb2";
    private static final String MISSED = "#d9822b";

    private record Bar(Workload workload, double ratio) {}

    private final StringBuilder svg = new StringBuilder();
    private final List<Bar> bars = new ArrayList<>();
    private final int axisEnd;

    private Chart(List<Workload> workloads, Results results) {
        for (Workload workload : workloads) {
            if (GROUPS.contains(workload.group())) {
                results.standing(workload.name(), workload).ifPresent(s -> bars.add(new Bar(workload, s.ratio())));
            }
        }
        axisEnd = (int) Math.ceil(bars.stream()
                .mapToDouble(bar -> Math.max(bar.ratio, bar.workload.target()))
                .max()
                .orElse(1));
    }

    static String svg(List<Workload> workloads, Results results) {
        return new Chart(workloads, results).draw();
    }

    private String draw() {
        long groups = bars.stream().map(bar -> bar.workload.group()).distinct().count();
        int bottom = TOP + LINE * (bars.size() + (int) groups) + 4;
        add(
                "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %1$d %2$d'"
                        + " font-family='Helvetica, Arial, sans-serif' font-size='13' fill='#1f2328'>",
                WIDTH, bottom + 30);
        add("<rect width='100%%' height='100%%' fill='#fff'/>");
        add(
                "<text x='16' y='26' font-size='16' font-weight='bold'>Speed over the fastest peer that needs no per-table class</text>");
        add(
                "<text x='16' y='46' fill='#59636e'>Every cell is read. The fastest peer is 1x. A tick marks the target, and an orange bar misses it.</text>");
        grid(bottom);
        int y = TOP;
        for (int i = 0; i < bars.size(); i++) {
            Group group = bars.get(i).workload.group();
            if (i == 0 || group != bars.get(i - 1).workload.group()) {
                add("<text x='16' y='%d' font-weight='bold'>%s</text>", y + 16, escape(group.title));
                y += LINE;
            }
            bar(bars.get(i), y);
            y += LINE;
        }
        add("</svg>");
        return svg.toString();
    }

    private void grid(int bottom) {
        for (int ratio = 1; ratio <= axisEnd; ratio += 1 + axisEnd / 14) {
            add(
                    "<path d='M%.1f %dV%d' stroke='%s'/>",
                    x(ratio), TOP + LINE / 2, bottom, ratio == 1 ? "#59636e" : "#e4e8ec");
            add("<text x='%.1f' y='%d' text-anchor='middle' fill='#59636e'>%dx</text>", x(ratio), bottom + 16, ratio);
        }
    }

    private void bar(Bar bar, int y) {
        double target = bar.workload.target();
        add("<text x='28' y='%d'>%s</text>", y + 15, escape(bar.workload.title()));
        add(
                "<rect x='%d' y='%d' width='%.1f' height='13' fill='%s'/>",
                LEFT, y + 4, x(bar.ratio) - LEFT, bar.ratio >= target ? MET : MISSED);
        add("<path d='M%.1f %dv17' stroke='#1f2328' stroke-width='2'/>", x(target), y + 2);
        add("<text x='%.1f' y='%d'>%s</text>", x(Math.max(bar.ratio, target)) + 6, y + 15, Markdown.times(bar.ratio));
    }

    private double x(double ratio) {
        return LEFT + PLOT_WIDTH * ratio / axisEnd;
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be this module's only use of Error Prone's jar.
    private void add(String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values)).append('\n');
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;");
    }
}
