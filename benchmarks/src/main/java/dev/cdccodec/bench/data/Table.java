package dev.cdccodec.bench.data;

import java.util.List;
import java.util.Set;

/**
 * A generated table. Its primary key is the column {@link #KEY}.
 *
 * @param updated the columns that every update gives new values
 */
public record Table(String name, List<Field> fields, Set<String> updated) {
    public static final String DATABASE = "shop";
    public static final String KEY = "id";
}
