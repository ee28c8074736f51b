package dev.cdccodec.debezium;

import dev.cdccodec.api.DataType;
import dev.cdccodec.inference.Declaration;
import dev.cdccodec.inference.ValueSink;
import dev.cdccodec.json.connect.ConnectSchema;
import dev.cdccodec.json.read.JsonNode;
import dev.cdccodec.json.read.WireForm;
import java.math.BigDecimal;
import java.util.Locale;

/** Uses the source's own column type, where the connector is set to propagate it. */
final class SourceColumn {
    private static final String PREFIX = "__debezium.source.column.";

    private SourceColumn() {}

    static WireForm refine(JsonNode schema, WireForm form) {
        String propagated = ConnectSchema.parameter(schema, PREFIX + "type");
        DataType type = form.declaration().type();
        if (propagated == null || type == null) {
            return form;
        }
        String name = propagated.toLowerCase(Locale.ROOT);
        Integer length = ConnectSchema.intParameter(schema, PREFIX + "length");
        if (name.startsWith("bigint unsigned") && type.equals(DataType.BIGINT)) {
            return unsigned(name);
        }
        boolean isText = name.matches("n?(var|bp)?char2?") && type.equals(DataType.STRING);
        if (isText && length != null && length > 0) {
            DataType bounded = name.contains("var") ? DataType.varchar(length) : DataType.fixedChar(length);
            return new WireForm(Declaration.of(bounded, name + "(" + length + ")"));
        }
        return form.declaredAs(form.declaration().withSourceType(name));
    }

    /** By default, Debezium wraps the upper half of {@code bigint unsigned} around to negative numbers. */
    private static WireForm unsigned(String name) {
        return new WireForm(Declaration.of(DataType.decimal(20, 0), name), WireForm.Token.INTEGER) {
            @Override
            public void integer(long value, ValueSink out) {
                if (value >= 0) {
                    out.decimal(value, 0);
                } else {
                    out.decimal(new BigDecimal(Long.toUnsignedString(value)));
                }
            }
        };
    }
}
