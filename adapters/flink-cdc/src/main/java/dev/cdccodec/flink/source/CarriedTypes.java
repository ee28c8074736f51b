package dev.cdccodec.flink.source;

import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import dev.cdccodec.api.Schema;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The types in which Flink CDC can carry a decoder's columns without losing a value. */
enum CarriedTypes {
    /** Where Flink CDC takes our schema changes as they are. */
    AS_DECODED,

    /** Where it merges subtasks' schemas, and would turn two lengths of binary, say, into unreadable text. */
    MERGEABLE;

    private static final int MILLISECOND_DIGITS = 3;

    static CarriedTypes of(SourceSettings settings) {
        return settings.distributed() ? MERGEABLE : AS_DECODED;
    }

    /**
     * What to announce for a decoded schema. Announced columns keep their places, and the table its key. A column that
     * has only been null waits for a type, unless the key needs it or the table would have no column.
     */
    Schema schema(@Nullable Schema announced, Schema decoded) {
        Map<String, Column> columns = new LinkedHashMap<>();
        List<String> key = decoded.primaryKey();
        if (announced != null) {
            announced.columns().forEach(column -> columns.put(column.name(), column));
            key = announced.primaryKey();
        }
        for (Column column : decoded.columns()) {
            Column known = columns.get(column.name());
            boolean typed = column.type().kind() != DataType.Kind.NULL;
            if (known == null
                    ? typed || key.contains(column.name())
                    : typed && !known.type().equals(DataType.STRING)) {
                columns.put(column.name(), carried(column));
            }
        }
        if (columns.isEmpty() && decoded.size() > 0) {
            return Schema.of(List.of(carried(decoded.columns().get(0))), key);
        }
        return Schema.of(List.copyOf(columns.values()), key);
    }

    private Column carried(Column column) {
        return new Column(column.name(), carried(column.type()));
    }

    private DataType carried(DataType type) {
        DataType.Kind kind = type.kind();
        if (kind == DataType.Kind.NULL || (kind == DataType.Kind.TIME && type.precision() > MILLISECOND_DIGITS)) {
            return DataType.STRING;
        }
        if (this == MERGEABLE) {
            if (kind.isText() || kind.isNested()) {
                return DataType.STRING;
            }
            return kind.isBinary()
                    ? DataType.BYTES
                    : kind == DataType.Kind.TIME ? DataType.time(MILLISECOND_DIGITS) : type;
        }
        return switch (kind) {
            case ARRAY -> DataType.array(carried(type.elementType()));
            case MAP -> DataType.map(carried(type.keyType()), carried(type.valueType()));
            case ROW -> DataType.row(type.fields().stream().map(this::carried).toList());
            default -> type;
        };
    }
}
