package dev.cdccodec.bench;

import dev.cdccodec.api.CodecException;
import dev.cdccodec.api.OptionException;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.regex.Pattern;
import picocli.CommandLine;

/** What the module's commands share. */
public final class Commands {
    private Commands() {}

    /** Exits with the statuses of {@code cdc-codec}. */
    public static void run(Callable<Integer> command, String[] args) {
        System.exit(new CommandLine(command)
                .setExecutionExceptionHandler((failure, line, parsed) -> {
                    boolean wrongCall = failure instanceof OptionException || failure instanceof UnknownWorkload;
                    if (!wrongCall && !(failure instanceof CodecException) && !(failure instanceof IOException)) {
                        throw failure;
                    }
                    line.getErr().println(line.getCommandName() + ": " + failure.getMessage());
                    return wrongCall ? 2 : 1;
                })
                .execute(args));
    }

    /** The candidates that each name selects, in which {@code *} stands for any text. Each must select some. */
    public static <T> List<T> select(List<String> names, List<T> candidates, Function<T, String> nameOf) {
        Set<T> selected = new LinkedHashSet<>();
        for (String name : names) {
            Pattern pattern = Pattern.compile(Pattern.quote(name).replace("*", "\\E.*\\Q"));
            List<T> found = candidates.stream()
                    .filter(candidate ->
                            pattern.matcher(nameOf.apply(candidate)).matches())
                    .toList();
            if (found.isEmpty()) {
                throw new UnknownWorkload(name);
            }
            selected.addAll(found);
        }
        return List.copyOf(selected);
    }

    private static final class UnknownWorkload extends IllegalArgumentException {
        UnknownWorkload(String name) {
            super("no workload is named " + name + "; docs/performance.md lists them");
        }
    }
}
