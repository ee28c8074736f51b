package dev.cdccodec.json.read;

import dev.cdccodec.api.Column;
import dev.cdccodec.inference.Table;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Lists the fields of a JSON object, flattened if that is asked for. */
final class Cells {
    /** A field, with the name of its column. */
    record Cell(String name, JsonNode value, WireForm form) {}

    private static final int USUAL_FIELDS = 16;

    private Cells() {}

    static List<Cell> of(JsonNode row, RowTypes types, boolean flattens) {
        List<Cell> cells = new ArrayList<>(USUAL_FIELDS);
        collect(row, "", types, flattens, cells);
        if (flattens) {
            requireDistinctNames(cells);
        }
        return cells;
    }

    /** Whether flattening takes this form's objects apart. A declared map or logical type stays one value. */
    static boolean isFlattenable(WireForm form) {
        return form.memberTypes() != null || form.declaration().type() == null;
    }

    private static void requireDistinctNames(List<Cell> cells) {
        Set<String> names = new HashSet<>();
        for (Cell cell : cells) {
            if (!names.add(cell.name())) {
                throw cell.value().fault("flattening gives two fields the column " + Column.quote(cell.name()));
            }
        }
    }

    private static void collect(JsonNode object, String prefix, RowTypes types, boolean flattens, List<Cell> cells) {
        for (JsonNode member : object.members()) {
            String name = prefix.isEmpty() ? member.name() : prefix + member.name();
            // The limit on names also bounds this recursion.
            Table.checkColumnName(name);
            WireForm form = types.form(member.name());
            // An empty object has no field to stand for it, so it stays a value.
            if (flattens && isFlattenable(form) && member.isObject() && !member.isEmpty()) {
                RowTypes memberTypes = form.memberTypes();
                collect(member, name + ".", memberTypes == null ? RowTypes.UNDECLARED : memberTypes, true, cells);
            } else {
                cells.add(new Cell(name, member, form));
            }
        }
    }
}
