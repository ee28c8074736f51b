package dev.cdccodec.it.feed;

import dev.cdccodec.api.Column;
import java.util.Map;
import java.util.TreeMap;

/** Which options a feed may be decoded with. Each mix includes those before it. */
public enum OptionMix {
    /** Those under which every record is good, and a row holds exactly its message's fields. */
    TYPES,
    /** Those too that add or rename columns and tables, and under which a record may be refused for what it holds. */
    COLUMNS,
    /** Those too under which a record may be refused for what came before it. */
    ALL;

    private static final String[] USER_TYPES = {
        "BOOLEAN",
        "INT",
        "BIGINT",
        "FLOAT",
        "DOUBLE",
        "DECIMAL(9, 2)",
        "VARCHAR(8)",
        "STRING",
        "DATE",
        "TIME(3)",
        "TIMESTAMP(3)",
        "ARRAY<INT>",
        "ROW<x INT, y STRING>",
        "MAP<STRING, STRING>"
    };

    Map<String, String> draw(Producer producer, Dice dice) {
        Map<String, String> options = new TreeMap<>();
        Chance maybe = (chances, name, value) -> options.compute(name, (key, old) -> dice.oneIn(chances) ? value : old);
        String format = producer.format;
        options.put("value.format", format);
        if (producer == Producer.SLS) {
            maybe.set(2, "decode.table-id.fields", "db,tbl");
        } else {
            maybe.set(12, format + ".infer-schema.primitive-as-string", "true");
            maybe.set(8, format + ".infer-schema.string-type-inference", "false");
            maybe.set(6, format + ".timestamp-format.standard", "ISO-8601");
        }
        maybe.set(2, "json.decode.parser-table-id.fields", "db,tbl");
        if (producer == Producer.CANAL) {
            maybe.set(3, "canal-json.infer-schema.strategy", "MYSQL_TYPE");
        }
        // Debezium refuses to guess the units of DDL's types without a schema.
        if (this != TYPES || producer != Producer.DEBEZIUM) {
            maybe.set(4, "scan.value.initial-schemas.ddls", "CREATE TABLE shop.a (" + columns(dice) + ")");
        }
        if (this != TYPES) {
            addColumns(maybe, options, dice);
        }
        if (this != TYPES && producer == Producer.SLS) {
            maybe.set(3, "metadata.list", "__source__,__topic__,__timestamp__,__tag__");
        }
        if (this == ALL) {
            maybe.set(4, "schema.inference.strategy", "static");
            maybe.set(15, "limits.max-columns", "8");
            maybe.set(15, "limits.max-tables", "2");
        }
        return options;
    }

    private static void addColumns(Chance maybe, Map<String, String> options, Dice dice) {
        maybe.set(3, "key.format", "json");
        if (options.containsKey("key.format")) {
            options.put("scan.duplicate-field.strategy", dice.pick("PREFER_KEY", "PREFER_VALUE"));
            maybe.set(3, "key.fields-prefix", "k_");
            maybe.set(3, "key.json.infer-schema.flatten-nested-columns.enable", "true");
        }
        maybe.set(8, "value.fields-prefix", "v_");
        maybe.set(4, "metadata.list", dice.pick("topic,partition,offset", "timestamp,headers,__raw_key__"));
        maybe.set(2, "json.infer-schema.flatten-nested-columns.enable", "true");
        maybe.set(8, "json.infer-schema.fixed-types", columns(dice));
        maybe.set(3, "debezium-json.decode.wire-forms", "true");
        maybe.set(8, "canal-json.table.include", "a|c");
        maybe.set(4, "canal-json.mysql.treat-mysql-timestamp-as-datetime-enabled", "false");
        maybe.set(4, "local-time-zone", "America/New_York");
        maybe.set(10, "source-expand", "shop.a:shop.a,copy.a");
        maybe.set(10, "limits.max-depth", String.valueOf(dice.nextInt(4, 9)));
    }

    private static String columns(Dice dice) {
        return "id " + dice.pick(USER_TYPES) + ", " + Column.quote(dice.pick(SourceTable.NAMES)) + " "
                + dice.pick(USER_TYPES);
    }

    private interface Chance {
        void set(int chances, String name, String value);
    }
}
