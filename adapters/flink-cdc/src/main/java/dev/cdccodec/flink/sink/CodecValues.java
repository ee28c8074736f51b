package dev.cdccodec.flink.sink;

import static org.apache.flink.cdc.common.types.DataTypeChecks.getLength;
import static org.apache.flink.cdc.common.types.DataTypeChecks.getPrecision;
import static org.apache.flink.cdc.common.types.DataTypeChecks.getScale;

import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.apache.flink.cdc.common.data.ArrayData;
import org.apache.flink.cdc.common.data.DecimalData;
import org.apache.flink.cdc.common.data.LocalZonedTimestampData;
import org.apache.flink.cdc.common.data.MapData;
import org.apache.flink.cdc.common.data.RecordData;
import org.apache.flink.cdc.common.data.TimestampData;
import org.apache.flink.cdc.common.data.ZonedTimestampData;
import org.apache.flink.cdc.common.types.DataField;
import org.apache.flink.cdc.common.types.DataTypeRoot;
import org.apache.flink.cdc.common.types.RowType;
import org.jspecify.annotations.Nullable;

/** Flink CDC's types and values as the library's. */
final class CodecValues {
    private CodecValues() {}

    static DataType type(org.apache.flink.cdc.common.types.DataType type) {
        return switch (type.getTypeRoot()) {
            case BOOLEAN -> DataType.BOOLEAN;
            case TINYINT -> DataType.TINYINT;
            case SMALLINT -> DataType.SMALLINT;
            case INTEGER -> DataType.INT;
            case BIGINT -> DataType.BIGINT;
            case FLOAT -> DataType.FLOAT;
            case DOUBLE -> DataType.DOUBLE;
            case DECIMAL -> DataType.decimal(getPrecision(type), getScale(type));
            case CHAR -> DataType.fixedChar(Math.max(getLength(type), 1));
            case VARCHAR -> DataType.varchar(Math.max(getLength(type), 1));
            case BINARY -> DataType.binary(Math.max(getLength(type), 1));
            case VARBINARY -> DataType.varbinary(Math.max(getLength(type), 1));
            case DATE -> DataType.DATE;
            case TIME_WITHOUT_TIME_ZONE -> DataType.time(getPrecision(type));
            case TIMESTAMP_WITHOUT_TIME_ZONE -> DataType.timestamp(getPrecision(type));
            case TIMESTAMP_WITH_LOCAL_TIME_ZONE -> DataType.timestampLtz(getPrecision(type));
            case TIMESTAMP_WITH_TIME_ZONE -> DataType.STRING; // No other type keeps the offset.
            case ARRAY -> DataType.array(type(type.getChildren().get(0)));
            case MAP ->
                DataType.map(
                        type(type.getChildren().get(0)), type(type.getChildren().get(1)));
            case ROW ->
                DataType.row(((RowType) type)
                        .getFields().stream()
                                .map(field -> new Column(field.getName(), type(field.getType())))
                                .toList());
        };
    }

    static @Nullable Object cell(RecordData row, int place, org.apache.flink.cdc.common.types.DataType type) {
        if (row.isNullAt(place)) {
            return null;
        }
        // As in arrays, dates and times are read as the integers that they are stored as.
        boolean integer = type.is(DataTypeRoot.DATE) || type.is(DataTypeRoot.TIME_WITHOUT_TIME_ZONE);
        return value(
                integer
                        ? row.getInt(place)
                        : RecordData.createFieldGetter(type, place).getFieldOrNull(row),
                type);
    }

    private static @Nullable Object value(@Nullable Object value, org.apache.flink.cdc.common.types.DataType type) {
        if (value == null) {
            return null;
        }
        return switch (type.getTypeRoot()) {
            case CHAR, VARCHAR -> value.toString();
            case DECIMAL -> ((DecimalData) value).toBigDecimal();
            case DATE -> LocalDate.ofEpochDay((Integer) value);
            case TIME_WITHOUT_TIME_ZONE -> LocalTime.ofNanoOfDay(TimeUnit.MILLISECONDS.toNanos((Integer) value));
            case TIMESTAMP_WITHOUT_TIME_ZONE -> wallClock((TimestampData) value);
            case TIMESTAMP_WITH_LOCAL_TIME_ZONE -> ((LocalZonedTimestampData) value).toInstant();
            case TIMESTAMP_WITH_TIME_ZONE ->
                DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(((ZonedTimestampData) value).getZonedDateTime());
            case ARRAY -> list((ArrayData) value, type.getChildren().get(0));
            case MAP -> map((MapData) value, type);
            case ROW -> fields((RecordData) value, ((RowType) type).getFields());
            default -> value;
        };
    }

    private static LocalDateTime wallClock(TimestampData time) {
        int nanos = Math.floorMod(time.getMillisecond(), 1000) * 1_000_000 + time.getNanoOfMillisecond();
        return LocalDateTime.ofEpochSecond(Math.floorDiv(time.getMillisecond(), 1000), nanos, ZoneOffset.UTC);
    }

    private static List<@Nullable Object> list(ArrayData array, org.apache.flink.cdc.common.types.DataType type) {
        ArrayData.ElementGetter getter = ArrayData.createElementGetter(type.nullable());
        List<@Nullable Object> elements = new ArrayList<>(array.size());
        for (int i = 0; i < array.size(); i++) {
            elements.add(value(getter.getElementOrNull(array, i), type));
        }
        return elements;
    }

    private static Map<?, ?> map(MapData map, org.apache.flink.cdc.common.types.DataType type) {
        List<@Nullable Object> keys = list(map.keyArray(), type.getChildren().get(0));
        List<@Nullable Object> values =
                list(map.valueArray(), type.getChildren().get(1));
        Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
        for (int i = 0; i < keys.size(); i++) {
            entries.put(keys.get(i), values.get(i));
        }
        return entries;
    }

    private static Map<?, ?> fields(RecordData row, List<DataField> fields) {
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        for (int i = 0; i < fields.size(); i++) {
            values.put(fields.get(i).getName(), cell(row, i, fields.get(i).getType()));
        }
        return values;
    }
}
