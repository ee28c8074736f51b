package dev.cdccodec.json.read;

import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.TableId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an {@link Envelope} found in one message. The setters are for messages with rows, and return the message. */
public final class Message {
    enum Kind {
        NOTHING,
        TRUNCATE,
        DROP,
        ROWS
    }

    /** Times from here on are not times, and would overflow as milliseconds. */
    private static final long TIME_LIMIT = 1_000_000_000_000_000L;

    final Kind kind;
    final @Nullable TableId table;

    Layout layout = Layout.ROW_OR_ROWS;
    RowTypes types = RowTypes.UNDECLARED;
    Operation operation = Operation.INSERT;
    List<String> primaryKey = List.of();
    List<String> tableFields = List.of();
    boolean keyedByKafkaKey;
    boolean repeatable = true;
    int millisPerUnit = 1;

    @Nullable
    JsonNode operationNode;

    @Nullable
    JsonNode newImage;

    @Nullable
    JsonNode oldImage;

    @Nullable
    JsonNode time;

    @Nullable
    KeyMembers keyMembers;

    private Message(Kind kind, @Nullable TableId table) {
        this.kind = kind;
        this.table = table;
    }

    /** A message that gives no event, such as a heartbeat. */
    public static Message nothing() {
        return new Message(Kind.NOTHING, null);
    }

    /** A message of some table that gives no event, such as DDL or one that is filtered out. */
    public static Message nothing(TableId table) {
        return new Message(Kind.NOTHING, table);
    }

    /** A message that empties a table. */
    public static Message truncate(TableId table) {
        return new Message(Kind.TRUNCATE, table);
    }

    /** A message that drops a table. */
    public static Message drop(TableId table) {
        return new Message(Kind.DROP, table);
    }

    /**
     * A message with rows; unless it is told more, inserts of undeclared types. A template leaves both images free to
     * vary, so nothing else in the message may depend on them.
     */
    public static Message rows(TableId table, Layout layout, JsonNode newImage, @Nullable JsonNode oldImage) {
        Message message = new Message(Kind.ROWS, table);
        message.layout = layout;
        message.newImage = newImage;
        message.oldImage = oldImage;
        return message;
    }

    /** Sets the operation. The same text in its node must always mean the same, and decide nothing else. */
    public Message operation(Operation operation, JsonNode node) {
        this.operation = operation;
        this.operationNode = node;
        return this;
    }

    /** Sets the declared types. */
    public Message types(RowTypes types) {
        this.types = types;
        return this;
    }

    /** Sets the fields of the primary key. */
    public Message primaryKey(List<String> fields) {
        this.primaryKey = fields;
        return this;
    }

    /** Sets the fields of the primary key, as the names of the members of a Kafka key, or of none, gave them. */
    public Message primaryKey(List<String> fields, @Nullable JsonNode kafkaKey) {
        this.keyMembers = new KeyMembers(kafkaKey);
        return primaryKey(fields);
    }

    /** Sets the source's time, counted from 1970 in units of {@code millisPerUnit}. Only an integer counts. */
    public Message time(JsonNode node, int millisPerUnit) {
        this.time = node;
        this.millisPerUnit = millisPerUnit;
        return this;
    }

    /** Keeps templates from learning this message, because what was found depends on more than its envelope. */
    public Message unrepeatable() {
        this.repeatable = false;
        return this;
    }

    long sourceMillis() {
        Long count = time == null ? null : time.longOrNull();
        return count == null ? RowChange.UNKNOWN_TIME : toMillis(count, millisPerUnit);
    }

    static long toMillis(long count, int millisPerUnit) {
        return count > -TIME_LIMIT && count < TIME_LIMIT ? count * millisPerUnit : RowChange.UNKNOWN_TIME;
    }
}
