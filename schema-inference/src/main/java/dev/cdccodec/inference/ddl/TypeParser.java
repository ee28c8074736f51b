package dev.cdccodec.inference.ddl;

import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Flink SQL's types. */
final class TypeParser {
    static final int MAX_DEPTH = 200;

    private static final List<DataType> PLAIN_TYPES = List.of(
            DataType.NULL,
            DataType.BOOLEAN,
            DataType.TINYINT,
            DataType.SMALLINT,
            DataType.INT,
            DataType.BIGINT,
            DataType.FLOAT,
            DataType.STRING,
            DataType.BYTES,
            DataType.DATE);

    /** Names that people bring from databases, and what Flink SQL calls them. */
    private static final Map<String, String> FOREIGN_NAMES = Map.of(
            "TEXT", "STRING",
            "JSON", "STRING",
            "DATETIME", "TIMESTAMP",
            "BOOL", "BOOLEAN",
            "REAL", "FLOAT",
            "LONG", "BIGINT",
            "BLOB", "BYTES");

    private final Tokens tokens;

    /** How many types enclose the one that is being read. */
    private int depth;

    /** The greatest depth inside the type that is being read. A trailing ARRAY pushes all of it one level down. */
    private int deepest;

    TypeParser(Tokens tokens) {
        this.tokens = tokens;
    }

    DataType type() {
        int deepestSibling = deepest;
        reach(depth);
        depth++;
        DataType type = unsuffixedType();
        depth--;
        skipNullability();
        while (tokens.at("ARRAY") || tokens.at("MULTISET")) {
            reach(deepest + 1);
            if (tokens.accept("ARRAY")) {
                type = DataType.array(type);
            } else {
                tokens.expect("MULTISET");
                type = multiset(type);
            }
            skipNullability();
        }
        deepest = Math.max(deepest, deepestSibling);
        return type;
    }

    /** Reads {@code name type} into {@code columns}, which must not have that name yet, and returns the name. */
    String column(Map<String, Column> columns) {
        int position = tokens.position();
        String name = tokens.name("a column name");
        if (columns.containsKey(name)) {
            throw tokens.errorAt(position, "expected a new column name, found " + Column.quote(name) + " again");
        }
        columns.put(name, new Column(name, type()));
        return name;
    }

    private void reach(int level) {
        if (level > MAX_DEPTH) {
            throw tokens.errorAt(tokens.position(), "types are nested more than " + MAX_DEPTH + " deep");
        }
        deepest = level;
    }

    private void skipNullability() {
        if (!tokens.accept("NOT", "NULL")) {
            tokens.accept("NULL");
        }
    }

    private DataType unsuffixedType() {
        if (tokens.accept("ARRAY")) {
            return DataType.array(elementType());
        }
        if (tokens.accept("MULTISET")) {
            return multiset(elementType());
        }
        if (tokens.accept("MAP")) {
            return map();
        }
        return tokens.accept("ROW") ? row() : scalarType();
    }

    private DataType scalarType() {
        for (DataType type : PLAIN_TYPES) {
            if (tokens.accept(type.kind().name())) {
                return type;
            }
        }
        if (tokens.accept("INTEGER")) {
            return DataType.INT;
        }
        if (tokens.accept("DOUBLE")) {
            tokens.accept("PRECISION");
            return DataType.DOUBLE;
        }
        if (tokens.accept("DECIMAL") || tokens.accept("DEC") || tokens.accept("NUMERIC")) {
            return decimal();
        }
        if (tokens.accept("VARCHAR") || tokens.accept("CHARACTER", "VARYING") || tokens.accept("CHAR", "VARYING")) {
            return DataType.varchar(length(Integer.MAX_VALUE));
        }
        if (tokens.accept("CHAR") || tokens.accept("CHARACTER")) {
            return DataType.fixedChar(length(1));
        }
        if (tokens.accept("VARBINARY") || tokens.accept("BINARY", "VARYING")) {
            return DataType.varbinary(length(Integer.MAX_VALUE));
        }
        return tokens.accept("BINARY") ? DataType.binary(length(1)) : temporalType();
    }

    private DataType temporalType() {
        if (tokens.accept("TIME")) {
            int digits = fractionDigits(0);
            tokens.accept("WITHOUT", "TIME", "ZONE");
            return DataType.time(digits);
        }
        if (tokens.accept("TIMESTAMP_LTZ")) {
            return DataType.timestampLtz(fractionDigits(6));
        }
        if (!tokens.accept("TIMESTAMP")) {
            throw unknownType();
        }
        int digits = fractionDigits(6);
        if (tokens.accept("WITH")) {
            tokens.accept("LOCAL");
            tokens.expect("TIME", "ZONE");
            return DataType.timestampLtz(digits);
        }
        tokens.accept("WITHOUT", "TIME", "ZONE");
        return DataType.timestamp(digits);
    }

    private IllegalArgumentException unknownType() {
        String example = FOREIGN_NAMES.entrySet().stream()
                .filter(name -> tokens.at(name.getKey()))
                .map(Map.Entry::getValue)
                .findAny()
                .orElse("BIGINT, STRING, DECIMAL(18, 2) or TIMESTAMP(3)");
        return tokens.expected("a Flink SQL type such as " + example);
    }

    private DataType decimal() {
        if (!tokens.accept("(")) {
            return DataType.decimal(10, 0);
        }
        int precision = tokens.number("a precision", 1, DataType.MAX_DECIMAL_DIGITS);
        int scale = tokens.accept(",") ? tokens.number("a scale", 0, precision) : 0;
        tokens.expect(")");
        return DataType.decimal(precision, scale);
    }

    private int length(int ifAbsent) {
        return parameter("a length", 1, Integer.MAX_VALUE, ifAbsent);
    }

    private int fractionDigits(int ifAbsent) {
        return parameter("a precision", 0, 9, ifAbsent);
    }

    private int parameter(String what, int least, int most, int ifAbsent) {
        if (!tokens.accept("(")) {
            return ifAbsent;
        }
        int value = tokens.number(what, least, most);
        tokens.expect(")");
        return value;
    }

    private DataType elementType() {
        tokens.expect("<");
        DataType element = type();
        tokens.expect(">");
        return element;
    }

    private DataType map() {
        tokens.expect("<");
        DataType key = type();
        tokens.expect(",");
        DataType value = type();
        tokens.expect(">");
        return DataType.map(key, value);
    }

    private DataType row() {
        String close = ")";
        if (!tokens.accept("(")) {
            tokens.expect("<");
            close = ">";
        }
        Map<String, Column> fields = new LinkedHashMap<>();
        if (!tokens.at(close)) {
            do {
                column(fields);
                tokens.acceptString();
            } while (tokens.accept(","));
        }
        tokens.expectListEnd(close);
        return DataType.row(List.copyOf(fields.values()));
    }

    /** Flink's JSON formats write a multiset as a map from each element to its count. */
    private static DataType multiset(DataType element) {
        return DataType.map(element, DataType.INT);
    }
}
