package dev.cdccodec.flink.sink;

import dev.cdccodec.api.ChangeEvent;
import dev.cdccodec.api.Column;
import dev.cdccodec.api.EncodeException;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.SchemaChange;
import dev.cdccodec.api.TableId;
import dev.cdccodec.flink.SourceTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.flink.cdc.common.data.RecordData;
import org.apache.flink.cdc.common.event.AddColumnEvent;
import org.apache.flink.cdc.common.event.CreateTableEvent;
import org.apache.flink.cdc.common.event.DataChangeEvent;
import org.apache.flink.cdc.common.event.Event;
import org.apache.flink.cdc.common.event.SchemaChangeEvent;
import org.apache.flink.cdc.common.types.DataType;
import org.apache.flink.cdc.common.utils.SchemaUtils;
import org.jspecify.annotations.Nullable;

/**
 * Turns Flink CDC's events into an encoder's. A table is announced whole before its first row of each shape, which an
 * encoder takes as the changes between the two. Not thread-safe.
 */
final class CodecEvents {
    private final Map<org.apache.flink.cdc.common.event.TableId, Table> tables = new HashMap<>();

    void convert(Event event, Consumer<ChangeEvent> out) {
        if (event instanceof DataChangeEvent change) {
            out.accept(announced(change.tableId(), out).rowChange(change));
        } else if (event instanceof CreateTableEvent create) {
            tables.put(create.tableId(), new Table(create.tableId(), create.getSchema()));
        } else if (event instanceof SchemaChangeEvent change) {
            switch (change.getType()) {
                case TRUNCATE_TABLE -> out.accept(new SchemaChange.TruncateTable(announced(change.tableId(), out).id));
                case DROP_TABLE -> {
                    // The schema is kept, since Flink CDC does not create the table again before its next row.
                    Table table = announced(change.tableId(), out);
                    out.accept(new SchemaChange.DropTable(table.id));
                    table.announced = false;
                }
                default -> {
                    var known = table(change.tableId()).flinkSchema;
                    if (!addsOnlyWhatItHas(known, change)) {
                        var changed = SchemaUtils.applySchemaChangeEvent(known, change);
                        tables.put(change.tableId(), new Table(change.tableId(), changed));
                    }
                }
            }
        }
    }

    /** A restored writer whose first event of a table is a change gets the changed schema first, and then the change. */
    private static boolean addsOnlyWhatItHas(
            org.apache.flink.cdc.common.schema.Schema known, SchemaChangeEvent change) {
        return change instanceof AddColumnEvent addition
                && addition.getAddedColumns().stream()
                        .allMatch(added -> known.getColumns().contains(added.getAddColumn()));
    }

    private Table announced(org.apache.flink.cdc.common.event.TableId id, Consumer<ChangeEvent> out) {
        Table table = table(id);
        if (!table.announced) {
            out.accept(new SchemaChange.CreateTable(table.id, table.schema));
            table.announced = true;
        }
        return table;
    }

    private Table table(org.apache.flink.cdc.common.event.TableId id) {
        Table table = tables.get(id);
        if (table == null) {
            throw new EncodeException("table " + id + " has not been created");
        }
        return table;
    }

    private static final class Table {
        final TableId id;
        final org.apache.flink.cdc.common.schema.Schema flinkSchema;
        final List<DataType> flinkTypes;
        final Schema schema;
        boolean announced;

        Table(
                org.apache.flink.cdc.common.event.TableId flinkId,
                org.apache.flink.cdc.common.schema.Schema flinkSchema) {
            this.id = new TableId(flinkId.getNamespace(), flinkId.getSchemaName(), flinkId.getTableName());
            this.flinkSchema = flinkSchema;
            this.flinkTypes = flinkSchema.getColumnDataTypes();
            this.schema = Schema.of(
                    flinkSchema.getColumns().stream()
                            .map(column -> new Column(column.getName(), CodecValues.type(column.getType())))
                            .toList(),
                    flinkSchema.primaryKeys());
        }

        RowChange rowChange(DataChangeEvent event) {
            long millis = SourceTime.fromMeta(event.meta());
            return switch (event.op()) {
                case INSERT -> new RowChange.Insert(id, row(event.after()), millis);
                case DELETE -> new RowChange.Delete(id, row(event.before()), millis);
                case UPDATE, REPLACE ->
                    new RowChange.Update(
                            id, event.before() == null ? null : row(event.before()), row(event.after()), millis);
            };
        }

        private Row row(RecordData data) {
            @Nullable Object[] cells = new Object[data.getArity()];
            try {
                for (int i = 0; i < cells.length; i++) {
                    cells[i] = CodecValues.cell(data, i, flinkTypes.get(i));
                }
                return Row.of(schema, cells);
            } catch (IllegalArgumentException misfit) {
                throw new EncodeException("table " + id + ": " + misfit.getMessage());
            }
        }
    }
}
