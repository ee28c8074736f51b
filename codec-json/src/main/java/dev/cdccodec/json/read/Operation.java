package dev.cdccodec.json.read;

/** What a message does to its rows. */
public enum Operation {
    INSERT,
    UPDATE,
    DELETE
}
