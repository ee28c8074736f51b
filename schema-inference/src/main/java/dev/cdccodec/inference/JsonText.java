package dev.cdccodec.inference;

/** An object or array that is already compact JSON. Unlike a string, it never spells a value of another type. */
public record JsonText(String json) {
    /** The JSON. */
    @Override
    public String toString() {
        return json;
    }
}
