package dev.cdccodec.bench.data;

import java.math.BigDecimal;
import java.sql.Types;
import java.util.Random;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A column of a generated MySQL table.
 *
 * @param size a VARCHAR's length or a DECIMAL's precision
 * @param nullPercent how many of a hundred values are null
 */
public record Field(
        String name, ColumnType type, int size, int scale, int nullPercent, Function<Random, Object> values) {
    /** The values are Long, Integer, BigDecimal, Double, Boolean, LocalDateTime, Instant and String. */
    public enum ColumnType {
        BIGINT("bigint", Types.BIGINT),
        INT("int", Types.INTEGER),
        DECIMAL("decimal(%d,%d)", Types.DECIMAL),
        DOUBLE("double", Types.DOUBLE),
        BOOLEAN("tinyint(1)", Types.TINYINT),
        DATETIME("datetime(3)", Types.TIMESTAMP),
        TIMESTAMP("timestamp(3)", Types.TIMESTAMP),
        VARCHAR("varchar(%d)", Types.VARCHAR),
        TEXT("text", Types.CLOB);

        private final String mysqlPattern;
        public final int sqlType;

        ColumnType(String mysqlPattern, int sqlType) {
            this.mysqlPattern = mysqlPattern;
            this.sqlType = sqlType;
        }
    }

    static Field of(String name, ColumnType type, Function<Random, Object> values) {
        return new Field(name, type, 0, 0, 0, values);
    }

    static Field varchar(String name, int length, Function<Random, Object> values) {
        return new Field(name, ColumnType.VARCHAR, length, 0, 0, values);
    }

    static Field decimal(String name, int precision, int scale, Function<Random, BigDecimal> values) {
        return new Field(name, ColumnType.DECIMAL, precision, scale, 0, values::apply);
    }

    Field nullIn(int percent) {
        return new Field(name, type, size, scale, percent, values);
    }

    Field named(String other) {
        return new Field(other, type, size, scale, nullPercent, values);
    }

    @Nullable
    Object next(Random random) {
        return random.nextInt(100) < nullPercent ? null : values.apply(random);
    }

    public String mysqlType() {
        return type.mysqlPattern.formatted(size, scale);
    }
}
