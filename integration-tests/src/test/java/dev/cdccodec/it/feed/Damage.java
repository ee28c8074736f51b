package dev.cdccodec.it.feed;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

/** Small faults in a message. Many leave it valid, but of another shape than its neighbours. */
final class Damage {
    /** A character stands for a byte here. */
    private static final String[] PIECES = {
        "\"",
        "\\",
        ",",
        ":",
        "{",
        "}",
        "[",
        "]",
        " ",
        "0",
        "-",
        ".",
        "e",
        "\0",
        "\t",
        "\f",
        "\200",
        "\303",
        "\377",
        "\300\200",
        "\355\240\200",
        "\364\220\200\200",
        "\357\273\277",
        "\\ud800",
        "\\udc00",
        "\\u00",
        "\\x",
        "null",
        "true",
        "{}",
        "[]",
        "[[[[[[[[1]]]]]]]]",
        "\"id\":1,",
        ",\"id\":null",
        "\"op\":\"d\",",
        "\"table\":\"b\","
    };

    private Damage() {}

    static byte[] to(byte[] whole, Dice dice) {
        if (whole == null || whole.length == 0) {
            return whole;
        }
        String text = new String(whole, ISO_8859_1);
        int at = dice.nextInt(text.length() + 1);
        int end = Math.min(text.length(), at + dice.nextInt(1, 12));
        String damaged = switch (dice.nextInt(6)) {
            case 0 -> text.substring(0, at);
            case 1 -> text.substring(0, at) + text.substring(end);
            case 2 -> text.substring(0, end) + text.substring(at);
            case 3 -> text.substring(0, at) + dice.pick(PIECES) + text.substring(Math.min(at + 1, end));
            case 4 -> text.substring(0, at) + dice.pick(PIECES) + text.substring(at);
            default ->
                text.substring(0, at)
                        + text.substring(at)
                                .replaceFirst("null|-?\\d+|\"\\w*\"", dice.pick("null", "1", "{}", "[]", "\"a\""));
        };
        return damaged.getBytes(ISO_8859_1);
    }
}
