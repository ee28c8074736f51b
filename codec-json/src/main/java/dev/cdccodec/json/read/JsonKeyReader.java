package dev.cdccodec.json.read;

import dev.cdccodec.DecodeOptions;
import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.Options;
import dev.cdccodec.inference.Field;
import dev.cdccodec.json.JsonOptions;
import dev.cdccodec.json.read.Cells.Cell;
import dev.cdccodec.json.read.Pattern.Role;
import dev.cdccodec.json.read.Pattern.Step;
import dev.cdccodec.spi.KeyReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads JSON keys, through the pattern of each topic's last key where that matches. */
final class JsonKeyReader implements KeyReader {
    private static final long BUDGET_BYTES = 4 << 20;

    /** One shape of key, and where its values lie in the key in hand. */
    private static final class Shape {
        final List<KeyField> fields = new ArrayList<>();
        final List<WireForm> forms = new ArrayList<>();
        final int[] starts;
        final @Nullable Binding[] bindings;

        /** Null if other keys cannot be read as this one was. */
        @Nullable
        Pattern pattern;

        Shape(List<Cell> cells) {
            starts = new int[cells.size()];
            bindings = new Binding[cells.size()];
            for (Cell cell : cells) {
                starts[fields.size()] = cell.value().start;
                fields.add(new KeyField(cell.name(), cell.form().declaration()));
                forms.add(cell.form());
            }
        }
    }

    private final JsonParse parse;
    private final ValueReader values;
    private final ConnectWrapper wrapper = new ConnectWrapper();
    private final Skipper skipper = new Skipper();
    private final Scratch scratch = new Scratch();
    private final boolean flattens;
    private final Map<String, Shape> byTopic = new HashMap<>();
    private Shape current = new Shape(List.of());
    private long spent;

    JsonKeyReader(Options options) {
        parse = new JsonParse(options.get(DecodeOptions.MAX_DEPTH));
        values = new ValueReader(parse, Placeholders.NONE);
        flattens = options.get(JsonOptions.FLATTEN);
    }

    @Override
    public List<KeyField> open(String topic, byte[] key) {
        byte[] padded = scratch.load(key);
        if (!matches(current, padded, key.length)) {
            Shape known = byTopic.get(topic);
            current = known != null && matches(known, padded, key.length) ? known : learn(topic, key);
        }
        return current.fields;
    }

    @Override
    public void write(int index, Field target) {
        Binding binding = current.bindings[index];
        if (binding == null || !binding.field.equals(target)) {
            binding = new Binding(target, current.forms.get(index));
            current.bindings[index] = binding;
        }
        if (values.read(scratch.bytes(), current.starts[index], binding, Integer.MAX_VALUE) < 0) {
            throw new DecodeException("expected Unicode text, found an unpaired surrogate");
        }
    }

    private boolean matches(Shape shape, byte[] key, int length) {
        Pattern pattern = shape.pattern;
        for (int i = 0, at = 0; pattern != null && at >= 0 && pattern.steps[i].matches(key, at, length); i++) {
            Step step = pattern.steps[i];
            if (step.role == Role.END || (flattens && key[at + step.length] == '{')) {
                return step.role == Role.END;
            }
            shape.starts[i] = at + step.length;
            at = skipper.skip(key, at + step.length, parse.maxDepth - step.depth);
        }
        return false;
    }

    private Shape learn(String topic, byte[] key) {
        JsonNode root = parse.message(key, 2);
        JsonNode object = root == null ? null : ConnectWrapper.unwrap(root);
        if (root == null || object == null || object.isNull()) {
            return new Shape(List.of());
        } else if (!object.isObject()) {
            throw object.expected("an object");
        }
        boolean wrapped = !object.equals(root);
        List<Cell> cells = Cells.of(object, wrapped ? wrapper.types(root) : RowTypes.UNDECLARED, flattens);
        Shape shape = new Shape(cells);
        Map<JsonNode, Role> roles = new HashMap<>();
        // Holes are in the order of the bytes, which a repeated name would upset.
        boolean repeatable = wrapped || !root.has("schema");
        for (int i = 0; i < cells.size(); i++) {
            roles.put(cells.get(i).value(), Role.CELL);
            repeatable &= i == 0 || shape.starts[i] > shape.starts[i - 1];
        }
        if (repeatable) {
            remember(topic, shape, Pattern.of(root, roles, Set.of()));
        }
        return shape;
    }

    private void remember(String topic, Shape shape, Pattern pattern) {
        if (spent > BUDGET_BYTES) {
            byTopic.clear();
            spent = 0;
        }
        spent += 2L * pattern.weight;
        shape.pattern = pattern;
        byTopic.put(topic, shape);
    }
}
