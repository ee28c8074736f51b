package dev.cdccodec.json.connect;

import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import dev.cdccodec.inference.Declaration;
import dev.cdccodec.inference.ValueSink;
import dev.cdccodec.json.read.JsonNode;
import dev.cdccodec.json.read.RowTypes;
import dev.cdccodec.json.read.WireForm;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Connect's arrays, maps and structs. A value of another shape than its schema's is passed on as it stands. */
public final class NestedForms {
    private NestedForms() {}

    /** An array whose elements have this form. */
    public static WireForm array(WireForm element) {
        return new WireForm(Declaration.of(DataType.array(typeOf(element)), null), WireForm.Token.NESTED) {
            @Override
            public void nested(JsonNode value, ValueSink out) {
                out.value(value.isArray() ? elements(value, element) : value.toPlain());
            }
        };
    }

    /** A map is an object if its keys are strings, and otherwise an array of pairs. */
    public static WireForm map(WireForm key, WireForm value) {
        return new WireForm(Declaration.of(DataType.map(typeOf(key), typeOf(value)), null), WireForm.Token.NESTED) {
            @Override
            public void nested(JsonNode map, ValueSink out) {
                out.value(
                        map.isObject()
                                ? members(map, new RowTypes(Map.of(), value, RowTypes.Order.OF_ROW))
                                : pairs(map, key, value));
            }
        };
    }

    /** An object whose members have these forms. */
    public static WireForm struct(Map<String, WireForm> fields) {
        List<Column> columns = new ArrayList<>();
        fields.forEach((name, form) -> columns.add(new Column(name, typeOf(form))));
        RowTypes types = new RowTypes(fields, WireForm.UNDECLARED, RowTypes.Order.OF_DECLARATIONS);
        return new WireForm(Declaration.of(DataType.row(columns), null), WireForm.Token.NESTED) {
            @Override
            public RowTypes memberTypes() {
                return types;
            }

            @Override
            public void nested(JsonNode value, ValueSink out) {
                out.value(value.isObject() ? members(value, types) : value.toPlain());
            }
        };
    }

    private static DataType typeOf(WireForm form) {
        return Objects.requireNonNullElse(form.declaration().type(), DataType.STRING);
    }

    private static Object elements(JsonNode array, WireForm form) {
        List<@Nullable Object> elements = new ArrayList<>();
        for (JsonNode element : array.elements()) {
            elements.add(form.decode(element));
        }
        return elements;
    }

    private static Object members(JsonNode object, RowTypes types) {
        Map<String, @Nullable Object> members = new LinkedHashMap<>();
        for (JsonNode member : object.members()) {
            members.put(member.name(), types.form(member.name()).decode(member));
        }
        return members;
    }

    private static @Nullable Object pairs(JsonNode array, WireForm key, WireForm value) {
        Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
        for (JsonNode pair : array.elements()) {
            if (pair.isArray() && pair.elements().size() == 2) {
                entries.put(
                        key.decode(pair.elements().get(0)),
                        value.decode(pair.elements().get(1)));
            }
        }
        return entries.size() == array.elements().size() ? entries : array.toPlain();
    }
}
