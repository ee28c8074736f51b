package dev.cdccodec.flink.source;

import dev.cdccodec.api.Column;
import dev.cdccodec.api.Schema;
import org.apache.flink.cdc.common.event.TableId;
import org.apache.flink.cdc.common.types.DataField;
import org.apache.flink.cdc.common.types.DataType;
import org.apache.flink.cdc.common.types.DataTypes;

/** Flink CDC's names for tables, and for the types of {@link CarriedTypes}. */
final class FlinkTypes {
    private FlinkTypes() {}

    static TableId tableId(dev.cdccodec.api.TableId table) {
        if (table.schemaName() == null) {
            return TableId.tableId(table.tableName());
        }
        return table.namespace() == null
                ? TableId.tableId(table.schemaName(), table.tableName())
                : TableId.tableId(table.namespace(), table.schemaName(), table.tableName());
    }

    static org.apache.flink.cdc.common.schema.Schema schema(Schema schema) {
        var builder = org.apache.flink.cdc.common.schema.Schema.newBuilder().primaryKey(schema.primaryKey());
        schema.columns().forEach(column -> builder.physicalColumn(column.name(), type(schema, column)));
        return builder.build();
    }

    static DataType type(Schema schema, Column column) {
        return type(column.type()).copy(!schema.primaryKey().contains(column.name()));
    }

    static DataType type(dev.cdccodec.api.DataType type) {
        return switch (type.kind()) {
            case BOOLEAN -> DataTypes.BOOLEAN();
            case TINYINT -> DataTypes.TINYINT();
            case SMALLINT -> DataTypes.SMALLINT();
            case INT -> DataTypes.INT();
            case BIGINT -> DataTypes.BIGINT();
            case FLOAT -> DataTypes.FLOAT();
            case DOUBLE -> DataTypes.DOUBLE();
            case DECIMAL -> DataTypes.DECIMAL(type.precision(), type.scale());
            case CHAR -> DataTypes.CHAR(type.length());
            case VARCHAR, STRING -> DataTypes.VARCHAR(type.length());
            case BINARY -> DataTypes.BINARY(type.length());
            case VARBINARY, BYTES -> DataTypes.VARBINARY(type.length());
            case DATE -> DataTypes.DATE();
            case TIME -> DataTypes.TIME(type.precision());
            case TIMESTAMP -> DataTypes.TIMESTAMP(type.precision());
            case TIMESTAMP_LTZ -> DataTypes.TIMESTAMP_LTZ(type.precision());
            case ARRAY -> DataTypes.ARRAY(type(type.elementType()));
            case MAP -> DataTypes.MAP(type(type.keyType()), type(type.valueType()));
            case ROW ->
                DataTypes.ROW(type.fields().stream()
                        .map(field -> DataTypes.FIELD(field.name(), type(field.type())))
                        .toArray(DataField[]::new));
            case NULL -> throw new IllegalArgumentException("Flink CDC has no NULL type");
        };
    }
}
