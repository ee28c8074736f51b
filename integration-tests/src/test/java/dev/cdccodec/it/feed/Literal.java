package dev.cdccodec.it.feed;

/** A JSON number, which keeps its own spelling. */
public record Literal(String text) {
    static Literal of(Object number) {
        return new Literal(number.toString());
    }
}
