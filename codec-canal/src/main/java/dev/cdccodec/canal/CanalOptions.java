package dev.cdccodec.canal;

import dev.cdccodec.api.Option;
import dev.cdccodec.spi.TypingOptions;
import java.util.List;

/** The decoding options of one of Canal's formats, under that format's name. */
public record CanalOptions(
        TypingOptions typing,
        Option<String> databaseInclude,
        Option<String> tableInclude,
        Option<Strategy> strategy,
        Option<Boolean> timestampAsDatetime,
        Option<Boolean> tinyint1AsBoolean,
        Option<Boolean> distributedTables) {
    /** The options of {@code canal-json}. */
    public static final CanalOptions JSON = of(CanalFormat.NAME);

    /** Where column types come from. */
    public enum Strategy {
        /** The best that each message has: {@code mysqlType}, then {@code sqlType}, then the values. */
        AUTO,
        MYSQL_TYPE,
        SQL_TYPE,
        VALUES
    }

    /** The options of the format with this name. */
    public static CanalOptions of(String format) {
        return new CanalOptions(
                TypingOptions.of(format),
                include(format, "database"),
                include(format, "table"),
                Option.choice(
                        format + ".infer-schema.strategy",
                        Strategy.AUTO,
                        "Where types come from. `MYSQL_TYPE` and `SQL_TYPE` demand that field; `AUTO` takes `mysqlType`,"
                                + " else `sqlType`, else the values; `VALUES` looks at the values alone."),
                Option.flag(
                        format + ".mysql.treat-mysql-timestamp-as-datetime-enabled",
                        true,
                        "MySQL's `timestamp` is TIMESTAMP. False makes it TIMESTAMP_LTZ, read in `local-time-zone`."),
                Option.flag(
                        format + ".mysql.treat-tinyint1-as-boolean.enabled",
                        true,
                        "Under `MYSQL_TYPE` only, `tinyint(1)` is BOOLEAN, until a value other than 0 or 1 widens it."),
                TypingOptions.distributedTables(format));
    }

    /** All of them. */
    public List<Option<?>> all() {
        return typing.and(
                databaseInclude, tableInclude, strategy, timestampAsDatetime, tinyint1AsBoolean, distributedTables);
    }

    private static Option<String> include(String format, String part) {
        return Option.checkedText(
                format + "." + part + ".include",
                "a Java pattern",
                CanalSettings::pattern,
                "Keeps only messages whose whole " + part
                        + " name matches. Others are dropped before their rows are read.");
    }
}
