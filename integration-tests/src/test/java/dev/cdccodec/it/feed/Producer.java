package dev.cdccodec.it.feed;

import java.util.List;

/** The kinds of stream that the properties are held to. */
public enum Producer {
    JSON("json"),
    DEBEZIUM("debezium-json"),
    DEBEZIUM_WITH_SCHEMA("debezium-json"),
    CANAL("canal-json"),
    CANAL_WITHOUT_TYPES("canal-json");

    final String format;

    Producer(String format) {
        this.format = format;
    }

    List<List<Kind>> kinds() {
        return switch (this) {
            case DEBEZIUM_WITH_SCHEMA -> Kinds.CONNECT;
            case CANAL -> Kinds.MYSQL;
            default -> Kinds.UNDECLARED;
        };
    }

    Object message(Envelopes envelopes) {
        return switch (this) {
            case JSON -> envelopes.plain();
            case DEBEZIUM -> envelopes.debezium();
            case DEBEZIUM_WITH_SCHEMA -> envelopes.debeziumWithSchema();
            case CANAL -> envelopes.canal(true);
            case CANAL_WITHOUT_TYPES -> envelopes.canal(false);
        };
    }
}
