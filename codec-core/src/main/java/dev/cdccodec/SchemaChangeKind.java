package dev.cdccodec;

import dev.cdccodec.api.Options;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;

/** The kinds of schema change, as Flink CDC's jobs name them. */
enum SchemaChangeKind {
    ADD_COLUMN,
    ALTER_COLUMN_TYPE,
    RENAME_COLUMN,
    DROP_COLUMN,
    CREATE_TABLE,
    TRUNCATE_TABLE,
    DROP_TABLE,
    /** No event has this kind, but a job may name it. */
    ALTER_TABLE_COMMENT;

    static final String ACCEPTED = "a comma-separated list of add.column, alter.column.type, rename.column, "
            + "drop.column, create.table, truncate.table, drop.table, add, alter, rename, drop, create, column, "
            + "table, all";

    /** The kinds that take effect. */
    static Set<SchemaChangeKind> inEffect(Options options) {
        Set<SchemaChangeKind> kinds =
                parse(options.find(EncodeOptions.INCLUDE_SCHEMA_CHANGES).orElse(""));
        if (kinds.isEmpty()) {
            kinds = EnumSet.allOf(SchemaChangeKind.class);
        }
        kinds.removeAll(parse(options.find(EncodeOptions.EXCLUDE_SCHEMA_CHANGES).orElse("")));
        return kinds;
    }

    /** Reads words in any list's punctuation, YAML's {@code [a, b]} included. */
    static Set<SchemaChangeKind> parse(String list) {
        Set<SchemaChangeKind> kinds = EnumSet.noneOf(SchemaChangeKind.class);
        for (String word : list.split("[,;\\[\\]\\s]+", -1)) {
            if (!word.isEmpty()) {
                kinds.addAll(named(word));
            }
        }
        return kinds;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '.');
    }

    private static Set<SchemaChangeKind> named(String word) {
        return switch (word.toLowerCase(Locale.ROOT)) {
            case "all" -> EnumSet.allOf(SchemaChangeKind.class);
            case "column" -> EnumSet.range(ADD_COLUMN, DROP_COLUMN);
            case "table" -> EnumSet.range(CREATE_TABLE, ALTER_TABLE_COMMENT);
            case "add" -> EnumSet.of(ADD_COLUMN);
            case "alter" -> EnumSet.of(ALTER_COLUMN_TYPE);
            case "rename" -> EnumSet.of(RENAME_COLUMN);
            case "create" -> EnumSet.of(CREATE_TABLE);
            case "drop" -> EnumSet.of(DROP_COLUMN, DROP_TABLE);
            default -> EnumSet.of(exactly(word));
        };
    }

    private static SchemaChangeKind exactly(String word) {
        for (SchemaChangeKind kind : values()) {
            if (kind.toString().equalsIgnoreCase(word)) {
                return kind;
            }
        }
        throw new IllegalArgumentException("'" + word + "' is none of these");
    }
}
