package dev.cdccodec.debezium;

import dev.cdccodec.api.DataType;
import dev.cdccodec.inference.Declaration;
import dev.cdccodec.inference.ValueSink;
import dev.cdccodec.json.connect.BytesForm;
import dev.cdccodec.json.connect.DecimalForm;
import dev.cdccodec.json.read.JsonNode;
import dev.cdccodec.json.read.WireForm;

/** A decimal that brings its own scale: {@code {"scale":2,"value":"BNI="}} is 12.34. */
class VariableScaleDecimalForm extends WireForm {
    private static final WireForm BYTES = new BytesForm(Declaration.of(DataType.BYTES, null));

    VariableScaleDecimalForm(Token... decoded) {
        super(Declaration.unsizedDecimal(null), decoded);
    }

    @Override
    public final void nested(JsonNode value, ValueSink out) {
        Long scale = value.get("scale").longOrNull();
        if (scale != null
                && scale == scale.intValue()
                && value.members().size() == 2
                && BYTES.decode(value.get("value")) instanceof byte[] unscaled
                && unscaled.length > 0) {
            out.decimal(DecimalForm.decimal(unscaled, scale.intValue()));
        } else {
            super.nested(value, out);
        }
    }
}
