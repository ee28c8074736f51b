package dev.cdccodec.flink.source;

import dev.cdccodec.api.ChangeEvent;
import dev.cdccodec.api.Column;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.SchemaChange;
import dev.cdccodec.api.TableId;
import dev.cdccodec.flink.SourceTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.apache.flink.cdc.common.event.AddColumnEvent;
import org.apache.flink.cdc.common.event.AddColumnEvent.ColumnPosition;
import org.apache.flink.cdc.common.event.AddColumnEvent.ColumnWithPosition;
import org.apache.flink.cdc.common.event.AlterColumnTypeEvent;
import org.apache.flink.cdc.common.event.CreateTableEvent;
import org.apache.flink.cdc.common.event.DataChangeEvent;
import org.apache.flink.cdc.common.event.DropTableEvent;
import org.apache.flink.cdc.common.event.Event;
import org.apache.flink.cdc.common.event.TruncateTableEvent;
import org.apache.flink.cdc.common.types.DataType;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Turns one subtask's events into Flink CDC's. It announces by comparing each row's schema with what this subtask last
 * announced, so it does not matter what the decoder believes to be announced. Not thread-safe.
 */
final class FlinkEvents {
    private static final Logger LOG = LoggerFactory.getLogger(FlinkEvents.class);

    private final CarriedTypes carried;
    private final BiConsumer<TableId, Announcement> beforeAnnouncing;
    private final Map<TableId, Table> tables = new HashMap<>();
    private Map<TableId, Schema> agreed = Map.of();

    FlinkEvents(CarriedTypes carried, BiConsumer<TableId, Announcement> beforeAnnouncing) {
        this.carried = carried;
        this.beforeAnnouncing = beforeAnnouncing;
    }

    /** Takes the schemas that all subtasks have agreed on, and what earlier runs of this one announced. */
    void agree(List<SchemaChange.CreateTable> schemas, Map<TableId, Announcement> earlier) {
        agreed = new HashMap<>();
        schemas.forEach(table -> agreed.put(table.table(), table.schema()));
        earlier.forEach((id, announcement) -> table(id).announcement = announcement);
    }

    /** Whether emitting the event would announce something that has not been agreed on, and is not refused. */
    boolean needsAgreement(ChangeEvent event) {
        if (!(event instanceof RowChange change)) {
            return false;
        }
        Table table = table(change.table());
        Schema decoded = schemaOf(change);
        return !table.writes(decoded)
                && !KeptKeys.differ(table.announced(), decoded)
                && !decoded.equals(agreed.get(change.table()))
                && !carried.schema(table.announced(), decoded).equals(table.announced());
    }

    void emit(ChangeEvent event, Consumer<Event> out) {
        if (event instanceof RowChange change) {
            Table table = table(change.table());
            if (!table.writes(schemaOf(change))) {
                table.announce(schemaOf(change), out);
            }
            out.accept(table.dataChange(change));
        } else if (event instanceof SchemaChange.TruncateTable || event instanceof SchemaChange.DropTable) {
            emitRemoval(event, out);
        }
    }

    private void emitRemoval(ChangeEvent event, Consumer<Event> out) {
        Schema known = agreed.get(event.table());
        if (known == null && tables.containsKey(event.table())) {
            // It was made again as it was before its drop, which took no agreement.
            known = table(event.table()).announced();
        }
        if (known == null || carried == CarriedTypes.MERGEABLE) {
            LOG.warn(
                    "Table {} was truncated or dropped, which Flink CDC cannot pass on {}.",
                    event.table(),
                    known == null ? "before the table's first row" : "for distributed tables");
            return;
        }
        Table table = table(event.table());
        table.announce(known, out);
        if (event instanceof SchemaChange.DropTable) {
            out.accept(new DropTableEvent(table.flinkId));
            // The announcement stays: Flink CDC keeps a dropped table's schema, and ignores a second creation.
            table.created = false;
            table.decoded = null;
        } else {
            out.accept(new TruncateTableEvent(table.flinkId));
        }
    }

    private Table table(TableId id) {
        Table table = tables.get(id);
        if (table == null) {
            table = new Table(id);
            tables.put(id, table);
        }
        return table;
    }

    private static Schema schemaOf(RowChange change) {
        Row after = change.after();
        return (after != null ? after : Objects.requireNonNull(change.before())).schema();
    }

    private final class Table {
        final TableId id;
        final org.apache.flink.cdc.common.event.TableId flinkId;

        /** Whether this run has emitted the table's creation. */
        boolean created;

        @Nullable
        Announcement announcement;

        @Nullable
        Schema decoded;

        @Nullable
        BinaryRows rows;

        Table(TableId id) {
            this.id = id;
            this.flinkId = FlinkTypes.tableId(id);
        }

        @SuppressWarnings("ReferenceEquality") // Rows share the object; an equal one merely takes the longer way.
        boolean writes(Schema schema) {
            return schema == decoded;
        }

        @Nullable
        Schema announced() {
            return announcement == null ? null : announcement.current();
        }

        void announce(Schema schema, Consumer<Event> out) {
            KeptKeys.requireSame(announced(), schema);
            Schema next = carried.schema(announced(), schema);
            Announcement last = announcement == null ? record(Announcement.first(next)) : announcement;
            if (!created) {
                out.accept(new CreateTableEvent(flinkId, FlinkTypes.schema(last.previous())));
                emitDifference(last, out);
                created = true;
            }
            if (!next.equals(last.current())) {
                emitDifference(record(last.followedBy(next)), out);
            }
            decoded = schema;
            rows = new BinaryRows(schema, next);
        }

        DataChangeEvent dataChange(RowChange change) {
            BinaryRows binary = Objects.requireNonNull(rows);
            Map<String, String> meta = SourceTime.toMeta(change.sourceMillis());
            Row before = change.before();
            Row after = change.after();
            if (after == null) {
                return DataChangeEvent.deleteEvent(flinkId, binary.write(Objects.requireNonNull(before)), meta);
            } else if (before != null) {
                return DataChangeEvent.updateEvent(flinkId, binary.write(before), binary.write(after), meta);
            }
            // Flink CDC cannot serialize an update that has no old row.
            return change instanceof RowChange.Insert
                    ? DataChangeEvent.insertEvent(flinkId, binary.write(after), meta)
                    : DataChangeEvent.replaceEvent(flinkId, binary.write(after), meta);
        }

        private Announcement record(Announcement next) {
            beforeAnnouncing.accept(id, next);
            announcement = next;
            return next;
        }

        private void emitDifference(Announcement step, Consumer<Event> out) {
            Schema next = step.current();
            List<ColumnWithPosition> added = new ArrayList<>();
            Map<String, DataType> altered = new HashMap<>();
            for (int i = 0; i < next.size(); i++) {
                Column column = next.columns().get(i);
                if (i >= step.previous().size()) {
                    added.add(addition(next, i));
                } else if (!column.type().equals(step.previous().type(i))) {
                    altered.put(column.name(), FlinkTypes.type(next, column));
                }
            }
            if (!added.isEmpty()) {
                out.accept(new AddColumnEvent(flinkId, added));
            }
            if (!altered.isEmpty()) {
                out.accept(new AlterColumnTypeEvent(flinkId, altered));
            }
        }
    }

    /** Each place is spelled out, since a transform reverses several columns that are all added last. */
    private static ColumnWithPosition addition(Schema schema, int place) {
        Column column = schema.columns().get(place);
        var added = org.apache.flink.cdc.common.schema.Column.physicalColumn(
                column.name(), FlinkTypes.type(schema, column));
        return place == 0
                ? new ColumnWithPosition(added)
                : new ColumnWithPosition(
                        added,
                        ColumnPosition.AFTER,
                        schema.columns().get(place - 1).name());
    }
}
