package dev.cdccodec.canal.write;

import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.TableId;
import dev.cdccodec.canal.mysql.MySqlForms;
import dev.cdccodec.canal.mysql.MySqlType;
import dev.cdccodec.canal.mysql.MySqlType.Family;
import dev.cdccodec.spi.ValueWriter;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the MySQL type of each of a table's columns, for a writer of Canal's own messages.
 *
 * <p>A column keeps its source's name for its type while that holds its values. The name can go stale with no schema
 * change, as when an ENUM gains a label, so each row is checked, and the writer is made anew when a name has to go.
 */
public final class CanalColumns implements ValueWriter.Table {
    private static final int LONGEST_FIXED = 255;
    private static final int LONGEST_VARYING = 65_535;

    private final Schema schema;
    private final ZoneId zone;
    private final Function<List<CanalColumn>, ValueWriter.Table> writers;
    private final MySqlType[] types;
    private Check[] checks = {};
    private ValueWriter.Table writer;

    /**
     * The messages of one table.
     *
     * @param zone where a TIMESTAMP_LTZ is spelled
     * @param writers makes the writer for the schema's columns, as they are described now
     */
    public CanalColumns(Schema schema, ZoneId zone, Function<List<CanalColumn>, ValueWriter.Table> writers) {
        this.schema = schema;
        this.zone = zone;
        this.writers = writers;
        this.types = schema.columns().stream().map(CanalColumns::firstType).toArray(MySqlType[]::new);
        this.writer = describe();
    }

    /** The statement that a TRUNCATE or ERASE message carries, which a mirroring consumer runs. */
    public static String statement(String verb, TableId table) {
        String database = table.schemaName();
        return verb + " TABLE " + (database == null ? "" : Column.quote(database) + ".")
                + Column.quote(table.tableName());
    }

    @Override
    public byte @Nullable [] change(RowChange change) {
        while (checks.length > 0 && (outgrows(change.before()) || outgrows(change.after()))) {
            writer = describe();
        }
        return writer.change(change);
    }

    @Override
    public byte[] truncate() {
        return writer.truncate();
    }

    @Override
    public byte[] drop() {
        return writer.drop();
    }

    /** Gives up each type that does not hold the row's value, and says whether there was one. */
    private boolean outgrows(@Nullable Row row) {
        boolean outgrown = false;
        for (int i = 0; row != null && i < checks.length; i++) {
            int column = checks[i].column;
            if (row.hasValue(column) && !checks[i].bounds.hold(row, column)) {
                types[column] = MySqlType.parse(nameHoldingAll(schema.type(column)));
                outgrown = true;
            }
        }
        return outgrown;
    }

    private ValueWriter.Table describe() {
        List<CanalColumn> columns = new ArrayList<>();
        List<Check> bounded = new ArrayList<>();
        for (int i = 0; i < types.length; i++) {
            columns.add(MySqlText.column(schema.columns().get(i), types[i], zone));
            MySqlBounds bounds = MySqlBounds.of(types[i], schema.type(i));
            if (bounds != null) {
                bounded.add(new Check(i, bounds));
            }
        }
        checks = bounded.toArray(Check[]::new);
        return writers.apply(columns);
    }

    private static MySqlType firstType(Column column) {
        DataType type = column.type();
        MySqlType source = column.sourceType() == null ? null : MySqlType.parse(column.sourceType());
        if (source != null && isReadAs(source, type)) {
            return source;
        }
        // A reader pads a shorter value, so this name too is checked row by row.
        boolean fixed = type.kind() == DataType.Kind.BINARY && type.length() <= LONGEST_FIXED;
        return MySqlType.parse(fixed ? "binary(" + type.length() + ")" : nameHoldingAll(type));
    }

    private static boolean isReadAs(MySqlType source, DataType type) {
        // Canal takes text(100) for a blob, so that name would garble its values.
        if (source.family() == Family.UNKNOWN
                || (source.family() == Family.TEXT && !source.sizes().isEmpty())) {
            return false;
        }
        MySqlForms forms = new MySqlForms(
                type.equals(DataType.BOOLEAN), type.kind() == DataType.Kind.TIMESTAMP_LTZ, ZoneOffset.UTC);
        return type.equals(forms.declaration(source).type());
    }

    private static String nameHoldingAll(DataType type) {
        int length = type.length();
        String digits = "(" + type.precision() + ")";
        return switch (type.kind()) {
            case BOOLEAN -> "bit(1)";
            case TINYINT -> "tinyint";
            case SMALLINT -> "smallint";
            case INT -> "int";
            case BIGINT -> "bigint";
            case FLOAT -> "float";
            case DOUBLE -> "double";
            case DECIMAL -> "decimal(" + type.precision() + "," + type.scale() + ")";
            case NULL -> MySqlForms.NO_TYPE_YET;
            case STRING -> "longtext";
            case CHAR, VARCHAR -> {
                boolean fixed = type.kind() == DataType.Kind.CHAR && length <= LONGEST_FIXED;
                yield length > LONGEST_VARYING ? "longtext" : (fixed ? "char(" : "varchar(") + length + ")";
            }
            case BINARY, VARBINARY, BYTES -> length > LONGEST_VARYING ? "longblob" : "varbinary(" + length + ")";
            case DATE -> "date";
            case TIME -> "time" + digits;
            case TIMESTAMP -> "datetime" + digits;
            case TIMESTAMP_LTZ -> "timestamp" + digits;
            case ARRAY, MAP, ROW -> "json";
        };
    }

    private record Check(int column, MySqlBounds bounds) {}
}
