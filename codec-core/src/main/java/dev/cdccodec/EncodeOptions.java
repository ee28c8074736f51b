package dev.cdccodec;

import dev.cdccodec.api.Option;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** The encoding options that no one format owns. */
public final class EncodeOptions {
    /** Which partition a record goes to. */
    public enum PartitionStrategy {
        /** Partition 0, which keeps all changes in order. */
        ALL_TO_ZERO,
        /** The one that the Kafka producer chooses from the key's bytes. */
        HASH_BY_KEY;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** Which columns the value of an upsert holds. */
    public enum ValueFields {
        ALL,
        EXCEPT_KEY
    }

    public static final Option<String> VALUE_FORMAT = Option.of(
            "value.format",
            "a format's name",
            Function.identity(),
            "debezium-json",
            "`debezium-json`, `canal-json`, `canal-protobuf`, `maxwell-json`, or `json`: the upsert form, which is the"
                    + " row as an object, and no value for a delete.");

    public static final Option<String> KEY_FORMAT = Option.of(
            "key.format",
            "a format's name",
            Function.identity(),
            "json",
            "`json` or `csv`. A key holds the table ID and then the primary key; in the upsert form, only the latter.");

    public static final Option<String> TOPIC =
            Option.text("topic", "One topic for all tables. Otherwise a table's topic is its ID, joined with dots.");

    public static final Option<String> TOPIC_MAPPING = Option.checkedText(
            "sink.tableId-to-topic.mapping",
            "rules such as db.t1,db.t2:topic1;db.t3:topic2",
            TopicRules::new,
            "The first rule that selects a table gives its topic. Each part of a selector is a Java pattern that"
                    + " ignores case, with `\\.` for any character. `topic` beats it.");

    public static final Option<PartitionStrategy> PARTITION_STRATEGY = Option.choice(
            "partition.strategy",
            PartitionStrategy.ALL_TO_ZERO,
            "`hash-by-key` lets the producer choose from the key, and writes a change of primary key as a delete and"
                    + " an insert.");

    public static final Option<Boolean> TABLE_ID_HEADERS = Option.flag(
            "sink.add-tableId-to-header-enabled", false, "Adds the headers `namespace`, `schemaName` and `tableName`.");

    public static final Option<String> CUSTOM_HEADERS = Option.checkedText(
            "sink.custom-header",
            "pairs such as key1:value1;key2:value2",
            Routing::customHeaders,
            "Headers for every record.");

    public static final Option<ZoneId> LOCAL_TIME_ZONE = Option.of(
            "local-time-zone",
            "a zone such as UTC, +08:00 or Asia/Shanghai",
            text -> ZoneId.of(text.strip()),
            "UTC",
            "The zone in which a TIMESTAMP_LTZ is spelled where the format has no offset.");

    public static final Option<String> INCLUDE_SCHEMA_CHANGES = Option.checkedText(
            "include.schema.changes",
            SchemaChangeKind.ACCEPTED,
            SchemaChangeKind::parse,
            "The kinds of schema change that take effect; by default, all. Without `add.column`, new columns are not"
                    + " written; without `alter.column.type`, a value that its column's old type cannot hold is an"
                    + " error.");

    public static final Option<String> EXCLUDE_SCHEMA_CHANGES = Option.checkedText(
            "exclude.schema.changes",
            SchemaChangeKind.ACCEPTED,
            SchemaChangeKind::parse,
            "The kinds of schema change that take no effect, even if included.");

    public static final Option<ValueFields> VALUE_FIELDS = Option.choice(
            "value.fields-include",
            ValueFields.ALL,
            "In the upsert form, `EXCEPT_KEY` leaves the primary key's columns out of the value.");

    public static final Option<String> KEY_PREFIX = Option.text(
            "key.fields-prefix",
            "In the upsert form, taken off the column names in the key. Needs `value.fields-include` to be"
                    + " `EXCEPT_KEY`.");

    static final List<Option<?>> ALL = List.of(
            VALUE_FORMAT,
            KEY_FORMAT,
            TOPIC,
            TOPIC_MAPPING,
            PARTITION_STRATEGY,
            TABLE_ID_HEADERS,
            CUSTOM_HEADERS,
            LOCAL_TIME_ZONE,
            INCLUDE_SCHEMA_CHANGES,
            EXCLUDE_SCHEMA_CHANGES,
            VALUE_FIELDS,
            KEY_PREFIX);

    private EncodeOptions() {}
}
