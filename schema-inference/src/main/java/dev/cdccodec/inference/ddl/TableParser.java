package dev.cdccodec.inference.ddl;

import dev.cdccodec.api.Column;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.TableId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** {@code CREATE TABLE} statements and bare lists of columns. */
final class TableParser {
    private final Tokens tokens;
    private final TypeParser types;

    TableParser(Tokens tokens) {
        this.tokens = tokens;
        this.types = new TypeParser(tokens);
    }

    Map<TableId, Schema> tables() {
        Map<TableId, Schema> tables = new LinkedHashMap<>();
        while (!tokens.atEnd()) {
            if (!tokens.accept(";")) {
                createTable(tables);
                if (!tokens.atEnd()) {
                    tokens.expect(";");
                }
            }
        }
        return Collections.unmodifiableMap(tables);
    }

    List<Column> columns() {
        Map<String, Column> columns = new LinkedHashMap<>();
        if (!tokens.atEnd()) {
            do {
                types.column(columns);
            } while (tokens.accept(","));
        }
        tokens.expectEnd("',' or the end of the list");
        return List.copyOf(columns.values());
    }

    private void createTable(Map<TableId, Schema> tables) {
        tokens.expect("CREATE");
        tokens.accept("TEMPORARY");
        tokens.expect("TABLE");
        boolean mayExist = tokens.accept("IF", "NOT", "EXISTS");
        int position = tokens.position();
        TableId table = tableId();
        if (tables.putIfAbsent(table, schema()) != null && !mayExist) {
            throw tokens.errorAt(position, "expected a new table name, found " + table + " again");
        }
        skipTableOptions();
    }

    private TableId tableId() {
        List<String> parts = new ArrayList<>();
        do {
            parts.add(tokens.name("a table name"));
        } while (parts.size() < 3 && tokens.accept("."));
        if (tokens.at(".")) {
            throw tokens.expected("'(' after a table name's three parts");
        }
        return TableId.of(parts.toArray(String[]::new));
    }

    private Schema schema() {
        Map<String, Column> columns = new LinkedHashMap<>();
        Map<String, Integer> key = new LinkedHashMap<>();
        tokens.expect("(");
        if (!tokens.at(")")) {
            do {
                element(columns, key);
            } while (tokens.accept(","));
        }
        tokens.expectListEnd(")");
        key.forEach((name, position) -> {
            if (!columns.containsKey(name)) {
                throw tokens.errorAt(position, "expected one of the table's columns, found " + Column.quote(name));
            }
        });
        return Schema.of(List.copyOf(columns.values()), List.copyOf(key.keySet()));
    }

    /** Reads a column or the key. The key maps each name to its place in the text, as it may precede its columns. */
    private void element(Map<String, Column> columns, Map<String, Integer> key) {
        boolean named = acceptConstraintName();
        if (acceptPrimaryKey(key)) {
            key.putAll(names());
            tokens.accept("NOT", "ENFORCED");
            return;
        }
        if (named) {
            throw tokens.expected("PRIMARY KEY");
        }
        int position = tokens.position();
        if (tokens.accept("WATERMARK", "FOR")) {
            throw tokens.errorAt(position, "expected a column or PRIMARY KEY, found 'WATERMARK'");
        }
        String name = types.column(columns);
        if (acceptPrimaryKey(key)) {
            key.put(name, position);
            tokens.accept("NOT", "ENFORCED");
        }
        skipComment();
    }

    private boolean acceptConstraintName() {
        boolean named = tokens.accept("CONSTRAINT");
        if (named) {
            tokens.name("the constraint's name");
        }
        return named;
    }

    private boolean acceptPrimaryKey(Map<String, Integer> key) {
        int position = tokens.position();
        boolean found = tokens.accept("PRIMARY", "KEY");
        if (found && !key.isEmpty()) {
            throw tokens.errorAt(position, "expected one PRIMARY KEY, found a second");
        }
        return found;
    }

    private Map<String, Integer> names() {
        Map<String, Integer> positions = new LinkedHashMap<>();
        tokens.expect("(");
        do {
            int position = tokens.position();
            String name = tokens.name("a column name");
            if (positions.put(name, position) != null) {
                throw tokens.errorAt(position, "expected another column, found " + Column.quote(name) + " again");
            }
        } while (tokens.accept(","));
        tokens.expectListEnd(")");
        return positions;
    }

    private void skipTableOptions() {
        skipComment();
        if (tokens.accept("PARTITIONED")) {
            tokens.expect("BY");
            names();
        }
        if (tokens.accept("WITH")) {
            tokens.expect("(");
            if (!tokens.at(")")) {
                do {
                    tokens.expectString();
                    tokens.expect("=");
                    tokens.expectString();
                } while (tokens.accept(","));
            }
            tokens.expectListEnd(")");
        }
    }

    private void skipComment() {
        if (tokens.accept("COMMENT")) {
            tokens.expectString();
        }
    }
}
