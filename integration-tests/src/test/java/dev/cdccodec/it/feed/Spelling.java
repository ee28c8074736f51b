package dev.cdccodec.it.feed;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;

/** One writer's habits in JSON: whitespace, member order, escapes and repeated names. None changes the meaning. */
record Spelling(String comma, String colon, String padding, int order, int escapes, int repeats) {
    static final Spelling COMPACT = new Spelling(",", ":", "", 0, 0, 0);

    static Spelling any(Dice dice) {
        return new Spelling(
                dice.pick(",", ",", ", ", ",\n  ", " ,\t"),
                dice.pick(":", ":", ": ", " : "),
                dice.pick("", "", "", " ", "\r\n"),
                dice.nextBoolean() ? 0 : dice.nextInt(),
                dice.nextBoolean() ? 0 : dice.nextInt(1, 20),
                dice.oneIn(6) ? dice.nextInt(3, 20) : 0);
    }

    String document(Object value) {
        return padding + write(value) + padding;
    }

    String write(Object value) {
        if (value instanceof Map<?, ?> members) {
            return object(members);
        } else if (value instanceof List<?> elements) {
            StringJoiner array = new StringJoiner(comma, "[" + padding, padding + "]");
            elements.forEach(element -> array.add(write(element)));
            return array.toString();
        } else if (value instanceof String text) {
            return string(text);
        }
        return value instanceof Literal number ? number.text() : String.valueOf(value);
    }

    private String object(Map<?, ?> members) {
        List<Object> names = new ArrayList<>(members.keySet());
        names.sort(Comparator.comparingInt(name -> name.hashCode() * order));
        StringJoiner object = new StringJoiner(comma, "{" + padding, padding + "}");
        for (Object name : names) {
            if (repeats > 0 && Objects.hash(name, order) % repeats == 0) {
                // Only the last value of a name counts.
                object.add(write(name) + colon + (order % 2 == 0 ? "7" : write(members.get(name))));
            }
            object.add(write(name) + colon + write(members.get(name)));
        }
        return object.toString();
    }

    private String string(String text) {
        StringBuilder json = new StringBuilder("\"");
        text.codePoints().forEach(character -> {
            int brief = "\"\\\b\f\n\r\t/".indexOf(character);
            if (escapes > 0 && (character > '~' || character % (3 * escapes) == 0)) {
                escape(character, escapes % 2 == 0 ? "\\u%04x" : "\\u%04X", json);
            } else if (brief >= 0 && (character != '/' || escapes > 0)) {
                json.append('\\').append("\"\\bfnrt/".charAt(brief));
            } else if (character < ' ') {
                escape(character, "\\u%04X", json);
            } else {
                json.appendCodePoint(character);
            }
        });
        return json.append('"').toString();
    }

    private static void escape(int character, String form, StringBuilder json) {
        for (char unit : Character.toChars(character)) {
            json.append(form.formatted((int) unit));
        }
    }
}
