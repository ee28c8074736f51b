package dev.cdccodec;

import dev.cdccodec.api.Option;
import dev.cdccodec.inference.InferenceSettings;
import dev.cdccodec.inference.InferenceSettings.Strategy;
import dev.cdccodec.inference.ddl.Ddl;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;

/** The decoding options of every format. A format's own are declared in its module. */
public final class DecodeOptions {
    /** What to do with a column name that comes from both a record's key and its value. */
    public enum DuplicateFields {
        EXCEPTION,
        PREFER_KEY,
        PREFER_VALUE
    }

    public static final Option<String> VALUE_FORMAT = Option.of(
            "value.format", "a format's name", String::strip, "debezium-json", "The format of record values.");

    public static final Option<String> FORMAT =
            Option.text("format", "Stands in for `value.format` when that is not set.");

    public static final Option<String> KEY_FORMAT = Option.of(
            "key.format",
            "json",
            String::strip,
            null,
            "Makes the key's fields columns, ahead of the value's. Connect's `schema` and `payload` wrapper is"
                    + " unwrapped, and gives their types.");

    public static final Option<String> KEY_PREFIX = Option.text(
            "key.fields-prefix",
            "Put before each column name from the key. It needs `key.format`, and neither prefix may start the other.");

    public static final Option<String> VALUE_PREFIX =
            Option.text("value.fields-prefix", "Put before each column name from the value.");

    public static final Option<DuplicateFields> DUPLICATE_FIELDS = Option.choice(
            "scan.duplicate-field.strategy",
            DuplicateFields.EXCEPTION,
            "What happens when the key and the value of a record have a field of the same name.");

    public static final Option<Strategy> STRATEGY = Option.choice(
            "schema.inference.strategy",
            InferenceSettings.DEFAULTS.strategy(),
            "`continuous` widens schemas and announces each change. `static` fixes a table's schema by its DDL, by the"
                    + " sample, or else by its first record.");

    public static final Option<Integer> SAMPLE_SIZE = Option.integer(
            "scan.max.pre.fetch.records",
            0,
            50,
            "Records per partition that the command and the adapters sample before the first event; 0 samples none.");

    public static final Option<String> INITIAL_SCHEMAS = Option.checkedText(
            "scan.value.initial-schemas.ddls",
            "CREATE TABLE statements",
            Ddl::parseTables,
            "Flink SQL statements, separated by `;`, that give those tables' first schemas:"
                    + " `CREATE TABLE db1.t1 (id BIGINT, name VARCHAR(10))`.");

    public static final Option<String> METADATA = Option.text(
            "metadata.list",
            "Comma-separated columns to add after the others: `topic`, `partition`, `offset`, `timestamp`,"
                    + " `timestamp-type`, `headers`, `leader-epoch`, `__raw_key__`, `__raw_value__`, and any that the"
                    + " format has. Raw bytes that are not UTF-8 are given as Base64.");

    public static final Option<String> HEADER_FILTER = Option.checkedText(
            "scan.header-filter",
            "key:value conditions",
            HeaderFilter::new,
            "Keeps only records whose headers match. `!` negates a condition; `&` and `|` join them strictly from left"
                    + " to right: `team:a|team:b&!env:dev`.");

    public static final Option<ZoneId> LOCAL_TIME_ZONE = Option.of(
            "local-time-zone",
            "a zone such as UTC, +08:00 or Asia/Shanghai",
            text -> text.equals("UTC") ? ZoneOffset.UTC : ZoneId.of(text.strip()),
            "UTC",
            "The zone of a TIMESTAMP_LTZ that is spelled without an offset.");

    public static final Option<Boolean> IGNORE_ERRORS = Option.flag(
            "ingestion.ignore-errors",
            false,
            "Skips each record that cannot be decoded, and hands it to the dirty-record listener.");

    public static final Option<Integer> ERROR_TOLERANCE = Option.integer(
            "ingestion.error-tolerance.max-count",
            -1,
            -1,
            "With errors ignored, how many records a decoder may skip before it fails on the next; -1 never fails.");

    public static final Option<Integer> MAX_RECORD_BYTES = Option.integer(
            "limits.max-record-bytes", 1, 128 << 20, "The most bytes in a record's key and value together.");

    public static final Option<Integer> MAX_DEPTH =
            Option.integer("limits.max-depth", 1, 1000, "The deepest nesting of objects and arrays in a message.");

    public static final Option<Integer> MAX_COLUMNS = Option.integer(
            "limits.max-columns", 1, InferenceSettings.DEFAULTS.maxColumns(), "The most columns of one table.");

    public static final Option<Integer> MAX_TABLES = Option.integer(
            "limits.max-tables", 1, InferenceSettings.DEFAULTS.maxTables(), "The most tables of one decoder.");

    public static final Option<String> SOURCE_EXPAND = Option.checkedText(
            "source-expand",
            "input:output,output;… rules",
            Expansion::new,
            "Emits each event of an input table once for each of its outputs, and for the input only if it is listed"
                    + " too: `db.a:db.a,db.b;db.c:db.d`. Names are plain, and an output has one input.");

    static final List<Option<?>> ALL = List.of(
            VALUE_FORMAT,
            FORMAT,
            KEY_FORMAT,
            KEY_PREFIX,
            VALUE_PREFIX,
            DUPLICATE_FIELDS,
            STRATEGY,
            SAMPLE_SIZE,
            INITIAL_SCHEMAS,
            METADATA,
            HEADER_FILTER,
            LOCAL_TIME_ZONE,
            IGNORE_ERRORS,
            ERROR_TOLERANCE,
            MAX_RECORD_BYTES,
            MAX_DEPTH,
            MAX_COLUMNS,
            MAX_TABLES,
            SOURCE_EXPAND);

    private DecodeOptions() {}
}
