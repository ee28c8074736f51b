package dev.cdccodec.it.feed;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;

/** The kinds of stream that the properties are held to. */
public enum Producer {
    JSON("json"),
    DEBEZIUM("debezium-json"),
    DEBEZIUM_WITH_SCHEMA("debezium-json"),
    CANAL("canal-json"),
    CANAL_WITH_JDBC_TYPES("canal-json"),
    CANAL_WITHOUT_TYPES("canal-json"),
    MAXWELL("maxwell-json"),
    CANAL_PROTOBUF("canal-protobuf"),
    SLS("sls");

    final String format;

    Producer(String format) {
        this.format = format;
    }

    public boolean writesJson() {
        return format.endsWith("json");
    }

    List<List<Kind>> kinds() {
        return switch (this) {
            case DEBEZIUM_WITH_SCHEMA -> Kinds.CONNECT;
            case CANAL, CANAL_PROTOBUF -> Kinds.MYSQL;
            case CANAL_WITH_JDBC_TYPES -> Kinds.JDBC;
            case SLS -> Kinds.TEXT;
            default -> Kinds.UNDECLARED;
        };
    }

    byte[] message(Envelopes envelopes, Spelling spelling) {
        Object message = switch (this) {
            case JSON -> envelopes.plain();
            case DEBEZIUM -> envelopes.debezium();
            case DEBEZIUM_WITH_SCHEMA -> envelopes.debeziumWithSchema();
            case CANAL -> envelopes.canal("mysqlType");
            case CANAL_WITH_JDBC_TYPES -> envelopes.canal("sqlType");
            case CANAL_WITHOUT_TYPES -> envelopes.canal(null);
            case MAXWELL -> envelopes.maxwell();
            case CANAL_PROTOBUF -> envelopes.canalPacket();
            case SLS -> envelopes.logGroup();
        };
        return message instanceof byte[] bytes
                ? bytes
                : spelling.document(message).getBytes(UTF_8);
    }
}
