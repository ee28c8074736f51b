package dev.cdccodec.json.read;

import dev.cdccodec.api.Column;
import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.TableId;
import dev.cdccodec.json.JsonOptions;
import dev.cdccodec.json.read.Cells.Cell;
import dev.cdccodec.spi.Changes;
import dev.cdccodec.spi.Rows;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The general path for one parsed message: reports its rows, and notes on their nodes what a template needs. */
final class MessageWriter {
    private final Message message;
    private final ValueReader values;
    private final boolean flattens;

    /** The objects that were read. */
    final List<JsonNode> objects = new ArrayList<>();

    /** The members that named the table, if its rows did, each with a bit for its part of the name. */
    final Map<JsonNode, Integer> tableBits = new LinkedHashMap<>(0);

    /** Where the rows went; null if there were none, or they were of several tables. */
    @Nullable
    Rows target;

    private boolean hadAllDeclared;

    MessageWriter(Message message, ValueReader values, boolean flattens) {
        this.message = message;
        this.values = values;
        this.flattens = flattens;
    }

    void write(Changes changes) {
        JsonNode newImage = Objects.requireNonNull(message.newImage);
        JsonNode oldImage = message.oldImage == null || message.oldImage.isNull() ? null : message.oldImage;
        boolean rowIsOld = Images.rowIsOld(message.operation, message.layout, !newImage.isNull(), oldImage != null);
        List<JsonNode> rows = message.layout.rowsOf(rowIsOld && oldImage != null ? oldImage : newImage);
        List<JsonNode> olds =
                message.operation == Operation.UPDATE && oldImage != null ? message.layout.rowsOf(oldImage) : List.of();
        if (oldImage != null && olds.size() > rows.size()) {
            throw oldImage.fault("expected at most " + rows.size() + " old rows, found " + olds.size());
        }
        objects.addAll(rows);
        objects.addAll(olds);
        // Rows that name their own tables are written in runs of one table each.
        int from = 0;
        while (from < rows.size()) {
            TableId table = tableOf(rows.get(from));
            int to = message.tableFields.isEmpty() ? rows.size() : from + 1;
            while (to < rows.size() && tableOf(rows.get(to)).equals(table)) {
                to++;
            }
            write(changes, table, rows.subList(from, to), olds);
            target = from == 0 ? target : null;
            from = to;
        }
    }

    /** Gives a checked value to its field, and says where it lies if that fails. */
    static void read(ValueReader values, JsonNode value, Binding binding) {
        int end;
        try {
            end = values.read(value.bytes, value.start, binding, Integer.MAX_VALUE);
        } catch (DecodeException fault) {
            throw value.fault(fault.reason());
        }
        if (end < 0) {
            throw value.notUnicode();
        }
    }

    /** The table that these fields of a row name. */
    static TableId tableNamedBy(List<String> fields, JsonNode row, boolean flattens, Map<JsonNode, Integer> bits) {
        String[] parts = new String[fields.size()];
        for (Cell cell : Cells.of(row, RowTypes.UNDECLARED, flattens)) {
            JsonNode value = cell.value();
            int part = fields.indexOf(cell.name());
            if (part >= 0 && !value.isNull() && !value.isObject() && !value.isArray()) {
                parts[part] = value.isString() ? value.text() : value.json();
                bits.put(value, 1 << part);
            }
        }
        for (int i = 0; i < parts.length; i++) {
            if (parts[i] == null || parts[i].isEmpty()) {
                throw row.fault("expected the field " + Column.quote(fields.get(i)) + " to name the row's table, as "
                        + JsonOptions.TABLE_ID_FIELDS + " says");
            }
        }
        return TableId.of(parts);
    }

    private TableId tableOf(JsonNode row) {
        return message.tableFields.isEmpty()
                ? Objects.requireNonNull(message.table)
                : tableNamedBy(message.tableFields, row, flattens, tableBits);
    }

    private void write(Changes changes, TableId table, List<JsonNode> rows, List<JsonNode> olds) {
        Consumer<Rows> writer = out -> {
            target = out;
            writeAll(out, rows, olds);
        };
        if (message.keyedByKafkaKey) {
            changes.writeKeyed(table, writer);
        } else {
            KeyMembers members = message.keyMembers;
            List<String> key = message.primaryKey;
            changes.write(table, members == null ? key : members.complete(key, table, changes), writer);
        }
    }

    private void writeAll(Rows out, List<JsonNode> rows, List<JsonNode> olds) {
        boolean declarationsFirst = message.types.order == RowTypes.Order.OF_DECLARATIONS && !flattens;
        if (declarationsFirst) {
            declare(out);
        }
        hadAllDeclared = false;
        long sourceMillis = message.sourceMillis();
        int withoutOld = rows.size() - olds.size();
        for (int i = 0; i < rows.size(); i++) {
            Row row = writeRow(out, rows.get(i), null);
            Row old = i < withoutOld
                    ? null
                    : writeRow(out, olds.get(i - withoutOld), message.layout.oldHasOnlyChanges() ? row : null);
            Images.report(out, message.operation, message.layout, row, old, sourceMillis);
        }
        // A value declares its field, so a row that had them all leaves nothing to do.
        if (!declarationsFirst && (flattens || !hadAllDeclared)) {
            declare(out);
        }
    }

    private void declare(Rows out) {
        for (Map.Entry<String, WireForm> field : message.types.declared.entrySet()) {
            if (!flattens || !Cells.isFlattenable(field.getValue())) {
                out.field(field.getKey(), field.getValue().declaration()).declare();
            }
        }
    }

    private Row writeRow(Rows out, JsonNode object, @Nullable Row base) {
        if (base == null) {
            out.start();
        } else {
            out.start(base);
        }
        int declared = 0;
        for (Cell cell : Cells.of(object, message.types, flattens)) {
            declared += message.types.isDeclared(cell.form()) ? 1 : 0;
            Binding binding = new Binding(out.field(cell.name(), cell.form().declaration()), cell.form());
            cell.value().binding = binding;
            read(values, cell.value(), binding);
        }
        hadAllDeclared |= declared == message.types.declared.size();
        return out.end();
    }
}
