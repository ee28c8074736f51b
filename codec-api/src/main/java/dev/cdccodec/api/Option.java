package dev.cdccodec.api;

import java.time.DateTimeException;
import java.util.Locale;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The one declaration of an option, from which validation, help and the reference page all come. Immutable.
 *
 * @param <T> the type of its value, whose {@code toString()} must be text that the option accepts
 */
public final class Option<T> {
    private final String name;
    private final String accepts;
    private final Function<String, T> parser;
    private final @Nullable String defaultText;
    private final String description;

    private Option(
            String name, String accepts, Function<String, T> parser, @Nullable String defaultText, String description) {
        this.name = name;
        this.accepts = accepts;
        this.parser = parser;
        this.defaultText = defaultText;
        this.description = description;
    }

    /**
     * An option with its own syntax.
     *
     * @param accepts what to write, in a few words
     * @param parser throws {@link IllegalArgumentException} to refuse a value; its message is shown
     * @param defaultText the default as a user would write it, or null for none
     */
    public static <T> Option<T> of(
            String name, String accepts, Function<String, T> parser, @Nullable String defaultText, String description) {
        return new Option<>(name, accepts, parser, defaultText, description);
    }

    /** Any text, with no default. */
    public static Option<String> text(String name, String description) {
        return of(name, "text", Function.identity(), null, description);
    }

    /** Text with its own syntax and no default; {@code check} refuses a value as a parser does. */
    public static Option<String> checkedText(String name, String accepts, Consumer<String> check, String description) {
        Function<String, String> parser = text -> {
            check.accept(text);
            return text;
        };
        return of(name, accepts, parser, null, description);
    }

    /** True or false, in any case. */
    public static Option<Boolean> flag(String name, boolean byDefault, String description) {
        return oneOf(name, new Boolean[] {true, false}, byDefault, description);
    }

    /** A whole number that is at least {@code least}. */
    public static Option<Integer> integer(String name, int least, int byDefault, String description) {
        Function<String, Integer> parser = text -> {
            long number = text.strip().matches("-?\\d{1,10}") ? Long.parseLong(text.strip()) : Long.MIN_VALUE;
            if (number < least || number > Integer.MAX_VALUE) {
                throw new IllegalArgumentException("'" + text + "' is not one");
            }
            return (int) number;
        };
        return of(name, "a whole number from " + least, parser, Integer.toString(byDefault), description);
    }

    /** One of an enum's constants, as its {@code toString()} spells it, ignoring case and taking "-" for "_". */
    public static <E extends Enum<E>> Option<E> choice(String name, E byDefault, String description) {
        return oneOf(name, byDefault.getDeclaringClass().getEnumConstants(), byDefault, description);
    }

    /** Whether two spellings name the same choice: case is ignored, and "-" equals "_". */
    public static boolean sameChoice(String one, String other) {
        return canonical(one).equals(canonical(other));
    }

    /** The name, as users write it. One that ends in "*" stands for every name that starts so. */
    public String name() {
        return name;
    }

    /** What to write, in a few words. */
    public String accepts() {
        return accepts;
    }

    /** The default as a user would write it, or null if there is none. */
    public @Nullable String defaultText() {
        return defaultText;
    }

    /** What the option does, in Markdown. */
    public String description() {
        return description;
    }

    /**
     * Reads a value.
     *
     * @throws OptionException if the option does not accept it
     */
    public T parse(String text) {
        try {
            return Objects.requireNonNull(parser.apply(text));
        } catch (IllegalArgumentException | DateTimeException refusal) {
            throw new OptionException("option " + name + " takes " + accepts + ": " + refusal.getMessage());
        }
    }

    @Override
    public String toString() {
        return name;
    }

    private static <T> Option<T> oneOf(String name, T[] choices, T byDefault, String description) {
        StringJoiner spellings = new StringJoiner(", ");
        for (T choice : choices) {
            spellings.add(choice.toString());
        }
        Function<String, T> parser = text -> {
            for (T choice : choices) {
                if (sameChoice(text, choice.toString())) {
                    return choice;
                }
            }
            throw new IllegalArgumentException("'" + text + "' is none of these");
        };
        return of(name, spellings.toString(), parser, byDefault.toString(), description);
    }

    private static String canonical(String choice) {
        return choice.strip().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
