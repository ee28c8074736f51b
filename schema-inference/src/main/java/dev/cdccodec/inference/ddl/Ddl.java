package dev.cdccodec.inference.ddl;

import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.TableId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Reads and writes schemas as Flink SQL. Whatever is printed parses back to the same names, types and key.
 *
 * <p>Keywords ignore case; names keep theirs, and are quoted with backticks. {@code NOT NULL}, comments, partitioning
 * and {@code WITH} options are read and dropped. {@code VARCHAR} and {@code VARBINARY} without a length are unbounded,
 * {@code MULTISET<t>} is {@code MAP<t, INT>}, and {@code TIMESTAMP WITH TIME ZONE} is {@code TIMESTAMP_LTZ}. Beyond
 * Flink's grammar, a column may have the type {@code NULL} and a table may have no columns. Types nest at most 200
 * deep.
 *
 * <p>Text that does not parse gives an {@link IllegalArgumentException} that names the line, the column, what was
 * expected and what was found. All methods are thread-safe.
 */
public final class Ddl {
    private Ddl() {}

    /** The tables of any number of {@code CREATE TABLE} statements, separated by semicolons, in their order. */
    public static Map<TableId, Schema> parseTables(String text) {
        return new TableParser(new Tokens(text)).tables();
    }

    /** The columns of a list such as {@code id BIGINT, amount DECIMAL(18, 2)}, in their order. */
    public static List<Column> parseColumns(String text) {
        return new TableParser(new Tokens(text)).columns();
    }

    /** One type, such as {@code MAP<STRING, DECIMAL(18, 2)>}. */
    public static DataType parseType(String text) {
        Tokens tokens = new Tokens(text);
        DataType type = new TypeParser(tokens).type();
        tokens.expectEnd("the end of the type");
        return type;
    }

    /** A {@code CREATE TABLE} statement with one column a line. It ends with its semicolon. */
    public static String print(TableId table, Schema schema) {
        return print(table, schema, Map.of());
    }

    /**
     * A {@code CREATE TABLE} statement whose columns have a {@code COMMENT}.
     *
     * @param comments any text, by column name; a column that is not listed gets no comment
     */
    public static String print(TableId table, Schema schema, Map<String, String> comments) {
        List<String> elements = new ArrayList<>();
        for (Column column : schema.columns()) {
            String comment = comments.get(column.name());
            elements.add(
                    comment == null ? column.toString() : column + " COMMENT '" + comment.replace("'", "''") + "'");
        }
        if (!schema.primaryKey().isEmpty()) {
            elements.add("PRIMARY KEY (" + quote(schema.primaryKey(), ", ") + ") NOT ENFORCED");
        }
        String body = elements.isEmpty() ? "" : "\n  " + String.join(",\n  ", elements) + "\n";
        return "CREATE TABLE " + quote(table.parts(), ".") + " (" + body + ");";
    }

    private static String quote(List<String> names, String separator) {
        return names.stream().map(Column::quote).collect(Collectors.joining(separator));
    }
}
