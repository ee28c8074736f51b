package dev.cdccodec.bench.data;

import java.util.List;
import java.util.Random;
import java.util.StringJoiner;

/** Random text of several kinds. */
final class Text {
    static final List<String> NAMES = split("Olivia Noah Amara Mateo Wei Fatima Ivanov Tanaka Silva Schmidt"
            + " Williams Haddad Ana Kim Rossi Thompson");
    static final List<String> WORDS = split("deliver to the side entrance and phone ahead keep upright box contains"
            + " glass receipt needed customer prefers morning weekend locker concierge exchange for wrong colour");
    private static final List<String> FOREIGN =
            List.of("王芳", "上海市浦东新区世纪路", "Søren", "François Noël", "Казань", "大阪市中央区", "工作日送货谢谢", "Kraków");
    private static final List<String> ESCAPED =
            List.of("\"quoted\"", "C:\\data\\in", "line\n", "\tcell\t", "{\"k\":\"v\"}", "\r\n", "a\\b", "\u001b[0m");

    private Text() {}

    static String pick(Random random, List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    static String ascii(Random random, List<String> vocabulary, int words) {
        StringJoiner text = new StringJoiner(" ");
        for (int i = 0; i < words; i++) {
            text.add(pick(random, vocabulary));
        }
        return text.toString();
    }

    /** Nine texts in ten are ASCII; in the tenth, a third of the words are not. */
    static String everyday(Random random, List<String> vocabulary, int words) {
        if (random.nextInt(10) > 0) {
            return ascii(random, vocabulary, words);
        }
        StringJoiner text = new StringJoiner(" ").add(pick(random, FOREIGN));
        for (int i = 1; i < words; i++) {
            text.add(pick(random, random.nextInt(3) == 0 ? FOREIGN : vocabulary));
        }
        return text.toString();
    }

    /** Chinese characters, with some punctuation and digits. */
    static String cjk(Random random, int words) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < words; i++) {
            random.ints(2 + random.nextInt(2), 0x4e00, 0x9fa5).forEach(text::appendCodePoint);
            switch (random.nextInt(10)) {
                case 0 -> text.append('，');
                case 1 -> text.append(random.nextInt(100));
                default -> {}
            }
        }
        return text.toString();
    }

    /** Two words in three hold characters that JSON escapes. */
    static String escaped(Random random, int words) {
        StringJoiner text = new StringJoiner(" ");
        for (int i = 0; i < words; i++) {
            text.add(pick(random, random.nextInt(3) == 0 ? WORDS : ESCAPED));
        }
        return text.toString();
    }

    private static List<String> split(String words) {
        return List.of(words.split(" "));
    }
}
