package dev.cdccodec.canal.mysql;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * A MySQL column type, taken apart. Canal echoes the user's DDL, so any case and alias may come; TiCDC and the clouds'
 * services leave the parameters out, and a missing one then means unknown, not MySQL's default.
 *
 * @param text the type as it was written
 * @param family what kind of values it has
 * @param sizes its numeric parameters
 * @param labels an ENUM's or SET's labels
 * @param unsigned whether it holds no negative numbers
 */
public record MySqlType(String text, Family family, List<Integer> sizes, List<String> labels, boolean unsigned) {
    /** MySQL's types, with aliases and sizes of one kind taken together. */
    public enum Family {
        TINYINT,
        SMALLINT,
        MEDIUMINT,
        INT,
        BIGINT,
        DECIMAL,
        FLOAT,
        DOUBLE,
        BIT,
        CHAR,
        VARCHAR,
        TEXT,
        BINARY,
        VARBINARY,
        /** The BLOBs and the spatial types. */
        BLOB,
        DATE,
        TIME,
        DATETIME,
        TIMESTAMP,
        YEAR,
        ENUM,
        SET,
        JSON,
        UNKNOWN
    }

    private static final Set<String> BINARY_NAMES = Set.of(
            "tinyblob",
            "blob",
            "mediumblob",
            "longblob",
            "long varbinary",
            "vector",
            "geometry",
            "point",
            "linestring",
            "polygon",
            "multipoint",
            "multilinestring",
            "multipolygon",
            "geometrycollection",
            "geomcollection");

    /** Reads any text; what it does not recognise is of the family {@code UNKNOWN}. */
    public static MySqlType parse(String text) {
        int open = text.indexOf('(');
        int close = text.lastIndexOf(')');
        boolean hasParameters = open >= 0 && close > open;
        String outside = hasParameters ? text.substring(0, open) + " " + text.substring(close + 1) : text;
        List<String> words =
                new ArrayList<>(List.of(outside.toLowerCase(Locale.ROOT).strip().split("\\s+", -1)));
        words.remove("national");
        String name = name(words);
        Family family = family(name);
        String parameters = hasParameters ? text.substring(open + 1, close) : "";
        boolean listed = family == Family.ENUM || family == Family.SET;
        return new MySqlType(
                text,
                family,
                name.startsWith("bool") ? List.of(1) : listed ? List.of() : sizes(parameters),
                listed ? labels(parameters) : List.of(),
                name.equals("serial") || words.contains("unsigned") || words.contains("zerofill"));
    }

    /** The numeric parameter at an index, or {@code otherwise} if the type has none there. */
    public int size(int index, int otherwise) {
        return index < sizes.size() ? sizes.get(index) : otherwise;
    }

    private static String name(List<String> words) {
        if (words.size() > 1 && (words.get(1).equals("varying") || words.get(1).equals("varbinary"))) {
            return words.get(0) + " " + words.get(1);
        }
        return words.isEmpty() ? "" : words.get(0);
    }

    private static Family family(String name) {
        return switch (name) {
            case "tinyint", "int1", "bool", "boolean" -> Family.TINYINT;
            case "smallint", "int2" -> Family.SMALLINT;
            case "mediumint", "middleint", "int3" -> Family.MEDIUMINT;
            case "int", "integer", "int4" -> Family.INT;
            case "bigint", "int8", "serial" -> Family.BIGINT;
            case "decimal", "dec", "numeric", "fixed" -> Family.DECIMAL;
            case "float", "float4" -> Family.FLOAT;
            case "double", "real", "float8" -> Family.DOUBLE;
            case "bit" -> Family.BIT;
            case "char", "character", "nchar" -> Family.CHAR;
            case "varchar", "nvarchar", "char varying", "character varying", "nchar varying" -> Family.VARCHAR;
            case "tinytext", "text", "mediumtext", "longtext", "long" -> Family.TEXT;
            case "binary" -> Family.BINARY;
            case "varbinary" -> Family.VARBINARY;
            case "date" -> Family.DATE;
            case "time" -> Family.TIME;
            case "datetime" -> Family.DATETIME;
            case "timestamp" -> Family.TIMESTAMP;
            case "year" -> Family.YEAR;
            case "enum" -> Family.ENUM;
            case "set" -> Family.SET;
            case "json" -> Family.JSON;
            default -> BINARY_NAMES.contains(name) ? Family.BLOB : Family.UNKNOWN;
        };
    }

    private static List<Integer> sizes(String parameters) {
        List<Integer> sizes = new ArrayList<>();
        for (String parameter : parameters.split(",", -1)) {
            if (!parameter.strip().matches("\\d{1,9}")) {
                return List.of();
            }
            sizes.add(Integer.valueOf(parameter.strip()));
        }
        return List.copyOf(sizes);
    }

    /** Quoted labels, in which a quote is doubled and a backslash escapes. */
    private static List<String> labels(String parameters) {
        List<String> labels = new ArrayList<>();
        StringBuilder label = new StringBuilder();
        char quote = 0;
        for (int i = 0; i < parameters.length(); i++) {
            char c = parameters.charAt(i);
            boolean hasNext = i + 1 < parameters.length();
            if (quote == 0) {
                quote = c == '\'' || c == '"' ? c : 0;
            } else if (hasNext && (c == '\\' || (c == quote && parameters.charAt(i + 1) == quote))) {
                label.append(c == quote ? parameters.charAt(++i) : unescape(parameters.charAt(++i)));
            } else if (c == quote) {
                labels.add(label.toString());
                label.setLength(0);
                quote = 0;
            } else {
                label.append(c);
            }
        }
        return List.copyOf(labels);
    }

    private static char unescape(char letter) {
        int index = "0bnrtZ".indexOf(letter);
        return index < 0 ? letter : "\0\b\n\r\t\u001A".charAt(index);
    }
}
