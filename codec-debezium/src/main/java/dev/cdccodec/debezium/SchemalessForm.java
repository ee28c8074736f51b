package dev.cdccodec.debezium;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cdccodec.api.DataType;
import dev.cdccodec.api.DecodeException;
import dev.cdccodec.inference.Declaration;
import dev.cdccodec.inference.ValueSink;
import dev.cdccodec.json.connect.DecimalForm;
import dev.cdccodec.json.connect.EpochForms;
import dev.cdccodec.json.connect.NestedForms;
import dev.cdccodec.json.read.RowTypes;
import dev.cdccodec.json.read.WireForm;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * A field of a message without a schema. Such a message gives dates and times as counts of an unknown unit, and
 * decimals as Base64 of an unknown scale. Only the user's type can say what they mean, and only if the user vouches
 * for it.
 */
final class SchemalessForm extends WireForm {
    /** The unit of a connector's times of day. */
    enum Times {
        BY_PRECISION,
        IN_MICROSECONDS
    }

    private final boolean decodesWireForms;
    private final Times times;

    private SchemalessForm(boolean decodesWireForms, Times times) {
        super(Declaration.NONE);
        this.decodesWireForms = decodesWireForms;
        this.times = times;
    }

    static RowTypes rowTypes(boolean decodesWireForms, Times times) {
        return new RowTypes(Map.of(), new SchemalessForm(decodesWireForms, times), RowTypes.Order.OF_ROW);
    }

    @Override
    public WireForm forUserType(DataType type) {
        if (!hasWireForm(type)) {
            return this;
        } else if (type.kind().isNested()) {
            return forParts(type);
        } else if (type.kind() == DataType.Kind.DECIMAL) {
            return decodesWireForms ? decimals(type) : refusingBase64(type);
        } else if (!decodesWireForms) {
            return refusingCounts(type);
        }
        ChronoUnit unit = type.precision() <= 3
                ? ChronoUnit.MILLIS
                : type.precision() <= 6 ? ChronoUnit.MICROS : ChronoUnit.NANOS;
        return switch (type.kind()) {
            case DATE -> EpochForms.date();
            case TIME -> EpochForms.time(times == Times.IN_MICROSECONDS ? ChronoUnit.MICROS : unit);
            default -> EpochForms.timestamp(unit);
        };
    }

    private WireForm forParts(DataType type) {
        if (type.kind() == DataType.Kind.ARRAY) {
            return NestedForms.array(forUserType(type.elementType()));
        } else if (type.kind() == DataType.Kind.MAP) {
            return NestedForms.map(forUserType(type.keyType()), forUserType(type.valueType()));
        }
        Map<String, WireForm> fields = new LinkedHashMap<>();
        type.fields().forEach(field -> fields.put(field.name(), forUserType(field.type())));
        return NestedForms.struct(fields);
    }

    private static boolean hasWireForm(DataType type) {
        return type.kind() == DataType.Kind.DECIMAL
                || type.kind().isTemporal()
                || type.fields().stream().anyMatch(part -> hasWireForm(part.type()));
    }

    /** Base64 at the type's scale, or the object of an unconstrained decimal. */
    private static WireForm decimals(DataType type) {
        WireForm scaled = new DecimalForm(Declaration.NONE, type.scale());
        return new VariableScaleDecimalForm(Token.TEXT, Token.NESTED) {
            @Override
            public void text(byte[] utf8, int from, int to, boolean ascii, ValueSink out) {
                scaled.text(utf8, from, to, ascii, out);
            }
        };
    }

    private static WireForm refusingCounts(DataType type) {
        return new WireForm(Declaration.NONE, Token.INTEGER) {
            @Override
            public void integer(long value, ValueSink out) {
                throw refusal("an integer", type);
            }
        };
    }

    private static WireForm refusingBase64(DataType type) {
        return new VariableScaleDecimalForm(Token.TEXT, Token.NESTED) {
            private static final Pattern BASE64 = Pattern.compile("[A-Za-z0-9+/]+={0,2}");

            @Override
            public void text(byte[] utf8, int from, int to, boolean ascii, ValueSink out) {
                boolean numeric = true;
                for (int at = from; at < to; at++) {
                    numeric &= utf8[at] <= '9' && utf8[at] != '/' && utf8[at] != '+';
                }
                if (!numeric
                        && (to - from) % 4 == 0
                        && BASE64.matcher(new String(utf8, from, to - from, UTF_8))
                                .matches()) {
                    throw refusal("Base64", type);
                }
                out.text(utf8, from, to, ascii);
            }
        };
    }

    private static DecodeException refusal(String found, DataType type) {
        return new DecodeException("found " + found + " for a " + type + " column in a message without a schema;"
                + " if the DDL mirrors the source's types, set " + DebeziumOptions.WIRE_FORMS + "=true");
    }
}
