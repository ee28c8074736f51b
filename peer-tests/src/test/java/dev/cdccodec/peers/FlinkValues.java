package dev.cdccodec.peers;

import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import dev.cdccodec.api.Row;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.flink.table.api.DataTypes;
import org.apache.flink.table.data.ArrayData;
import org.apache.flink.table.data.DecimalData;
import org.apache.flink.table.data.GenericArrayData;
import org.apache.flink.table.data.GenericMapData;
import org.apache.flink.table.data.GenericRowData;
import org.apache.flink.table.data.MapData;
import org.apache.flink.table.data.RowData;
import org.apache.flink.table.data.StringData;
import org.apache.flink.table.data.TimestampData;
import org.apache.flink.table.types.logical.LogicalType;
import org.apache.flink.table.types.logical.utils.LogicalTypeParser;
import org.apache.flink.types.RowKind;

/** Converts types and values to and from Flink's internal ones. */
final class FlinkValues {
    private FlinkValues() {}

    static org.apache.flink.table.types.DataType type(DataType type) {
        return switch (type.kind()) {
            case ARRAY -> DataTypes.ARRAY(type(type.elementType()));
            case MAP -> DataTypes.MAP(type(type.keyType()), type(type.valueType()));
            case ROW ->
                DataTypes.ROW(type.fields().stream()
                        .map(field -> DataTypes.FIELD(field.name(), type(field.type())))
                        .toList());
            default -> DataTypes.of(LogicalTypeParser.parse(type.toString(), FlinkValues.class.getClassLoader()));
        };
    }

    static RowData toFlink(Row row, RowKind kind) {
        GenericRowData data = new GenericRowData(kind, row.schema().size());
        for (int i = 0; i < data.getArity(); i++) {
            data.setField(i, toFlink(row.get(i), row.schema().type(i)));
        }
        return data;
    }

    static Object fromFlink(Object value, DataType type) {
        if (value == null) {
            return null;
        }
        return switch (type.kind()) {
            case DECIMAL -> ((DecimalData) value).toBigDecimal();
            case CHAR, VARCHAR, STRING -> value.toString();
            case DATE -> LocalDate.ofEpochDay((Integer) value);
            case TIME -> LocalTime.ofNanoOfDay((Integer) value * 1_000_000L);
            case TIMESTAMP -> ((TimestampData) value).toLocalDateTime();
            case TIMESTAMP_LTZ -> ((TimestampData) value).toInstant();
            case ARRAY -> elements((ArrayData) value, type.elementType());
            case MAP -> entries((MapData) value, type);
            case ROW -> fields((RowData) value, type.fields());
            default -> value;
        };
    }

    private static Object toFlink(Object value, DataType type) {
        if (value == null) {
            return null;
        }
        return switch (type.kind()) {
            case DECIMAL -> DecimalData.fromBigDecimal((BigDecimal) value, type.precision(), type.scale());
            case CHAR, VARCHAR, STRING -> StringData.fromString((String) value);
            case DATE -> (int) ((LocalDate) value).toEpochDay();
            case TIME -> (int) (((LocalTime) value).toNanoOfDay() / 1_000_000);
            case TIMESTAMP -> TimestampData.fromLocalDateTime((LocalDateTime) value);
            case TIMESTAMP_LTZ -> TimestampData.fromInstant((Instant) value);
            case ARRAY ->
                new GenericArrayData(((List<?>) value)
                        .stream()
                                .map(element -> toFlink(element, type.elementType()))
                                .toArray());
            case MAP -> {
                Map<Object, Object> entries = new HashMap<>();
                ((Map<?, ?>) value)
                        .forEach((key, member) ->
                                entries.put(toFlink(key, type.keyType()), toFlink(member, type.valueType())));
                yield new GenericMapData(entries);
            }
            case ROW ->
                GenericRowData.of(type.fields().stream()
                        .map(field -> toFlink(((Map<?, ?>) value).get(field.name()), field.type()))
                        .toArray());
            default -> value;
        };
    }

    private static List<Object> elements(ArrayData array, DataType type) {
        List<Object> elements = new ArrayList<>();
        for (int i = 0; i < array.size(); i++) {
            elements.add(fromFlink(ArrayData.createElementGetter(logical(type)).getElementOrNull(array, i), type));
        }
        return elements;
    }

    private static Map<Object, Object> entries(MapData map, DataType type) {
        List<Object> keys = elements(map.keyArray(), type.keyType());
        List<Object> values = elements(map.valueArray(), type.valueType());
        Map<Object, Object> entries = new HashMap<>();
        for (int i = 0; i < keys.size(); i++) {
            entries.put(keys.get(i), values.get(i));
        }
        return entries;
    }

    private static Map<String, Object> fields(RowData row, List<Column> fields) {
        Map<String, Object> cells = new HashMap<>();
        for (int i = 0; i < fields.size(); i++) {
            DataType type = fields.get(i).type();
            cells.put(
                    fields.get(i).name(),
                    fromFlink(RowData.createFieldGetter(logical(type), i).getFieldOrNull(row), type));
        }
        return cells;
    }

    private static LogicalType logical(DataType type) {
        return type(type).getLogicalType();
    }
}
