package dev.cdccodec;

import dev.cdccodec.api.Option;
import dev.cdccodec.api.OptionException;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the option that a name means, or the one that its writer probably meant. */
final class OptionNames {
    private OptionNames() {}

    static @Nullable Option<?> find(List<Option<?>> options, String name) {
        for (Option<?> option : options) {
            String declared = option.name();
            if (declared.endsWith("*")
                    ? name.startsWith(declared.substring(0, declared.length() - 1))
                    : name.equals(declared)) {
                return option;
            }
        }
        return null;
    }

    static OptionException unknown(String name, String bareName, List<Option<?>> options) {
        String nearest = options.stream()
                .map(Option::name)
                .min(Comparator.comparingInt(known -> Math.min(distance(name, known), distance(bareName, known))))
                .orElseThrow();
        return new OptionException("unknown option " + name + "; the nearest is " + nearest);
    }

    static String nearest(String name, Collection<String> known) {
        return known.stream()
                .min(Comparator.comparingInt(one -> distance(name, one)))
                .orElseThrow();
    }

    /** Levenshtein's distance. */
    private static int distance(String one, String other) {
        int[] row = new int[other.length() + 1];
        Arrays.setAll(row, j -> j);
        for (int i = 1; i <= one.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j <= other.length(); j++) {
                int replaced = diagonal + (one.charAt(i - 1) == other.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, 1 + Math.min(row[j], row[j - 1]));
            }
        }
        return row[other.length()];
    }
}
