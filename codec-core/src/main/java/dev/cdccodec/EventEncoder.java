package dev.cdccodec;

import static dev.cdccodec.SchemaChangeKind.DROP_TABLE;
import static dev.cdccodec.SchemaChangeKind.TRUNCATE_TABLE;

import dev.cdccodec.api.ChangeEvent;
import dev.cdccodec.api.EncodeException;
import dev.cdccodec.api.Encoder;
import dev.cdccodec.api.Options;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.SchemaChange;
import dev.cdccodec.api.TableId;
import dev.cdccodec.spi.EncodingFormat;
import dev.cdccodec.spi.EncodingFormat.Style;
import dev.cdccodec.spi.KeyFormat;
import dev.cdccodec.spi.ValueWriter;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Follows each table's schema, and decides which records an event becomes. */
final class EventEncoder implements Encoder {
    private final Style style;
    private final ValueWriter values;
    private final RecordKeys keys;
    private final Routing routing;
    private final Set<SchemaChangeKind> kinds;
    private final boolean splitsKeyChanges;
    private final Map<TableId, Table> tables = new HashMap<>();

    /** Which table is meant by each {@link #address}. */
    private final Map<List<?>, TableId> addressees = new HashMap<>();

    /** The table of the last row. */
    private @Nullable Table last;

    EventEncoder(Options options, EncodingFormat valueFormat, KeyFormat keyFormat) {
        style = valueFormat.style();
        values = valueFormat.valueWriter(Formats.forSide(options, Formats.VALUE_SIDE, valueFormat));
        KeyFormat.Writer keyWriter = keyFormat.keyWriter(Formats.forSide(options, Formats.KEY_SIDE, keyFormat));
        keys = new RecordKeys(keyWriter, style == Style.UPSERT, options);
        routing = new Routing(options);
        kinds = SchemaChangeKind.inEffect(options);
        splitsKeyChanges = style == Style.UPSERT || routing.byKey();
    }

    @Override
    public void encode(ChangeEvent event, Consumer<? super RawRecord> records) {
        // Three class tests, since on JDK 17 they are quicker than one for the interface and the calls through it.
        if (event instanceof RowChange.Insert insert) {
            encodeRows(insert, insert.table(), null, insert.after(), records);
        } else if (event instanceof RowChange.Update update) {
            encodeRows(update, update.table(), update.before(), update.after(), records);
        } else if (event instanceof RowChange.Delete delete) {
            encodeRows(delete, delete.table(), delete.before(), null, records);
        } else {
            encodeSchemaChange((SchemaChange) event, records);
        }
    }

    private void encodeRows(
            RowChange change,
            TableId id,
            @Nullable Row before,
            @Nullable Row after,
            Consumer<? super RawRecord> records) {
        // Both records are made before the first is given, so that a refusal emits nothing.
        RawRecord removal = null;
        RawRecord record;
        try {
            TableEncoder encoder = encoder(id);
            encoder.admit(before);
            encoder.admit(after);
            if (splitsKeyChanges && before != null && after != null && encoder.changesKey(before, after)) {
                removal = encoder.record(new RowChange.Delete(id, before, change.sourceMillis()), before);
                record = encoder.reinsertion(new RowChange.Insert(id, after, change.sourceMillis()));
            } else {
                record = encoder.record(change, after != null ? after : Objects.requireNonNull(before));
            }
        } catch (EncodeException refusal) {
            throw inTable(id, refusal);
        }
        if (removal != null) {
            records.accept(removal);
        }
        records.accept(record);
    }

    private void encodeSchemaChange(SchemaChange change, Consumer<? super RawRecord> records) {
        RawRecord record;
        try {
            record = apply(change);
        } catch (EncodeException refusal) {
            throw inTable(change.table(), refusal);
        }
        if (record != null) {
            records.accept(record);
        }
    }

    private static EncodeException inTable(TableId id, EncodeException refusal) {
        return new EncodeException("table " + id + ": " + refusal.getMessage());
    }

    @SuppressWarnings("ReferenceEquality") // Only a shortcut: a decoder's events of one table share their ID.
    private TableEncoder encoder(TableId id) {
        Table table = last;
        if (table == null || table.id != id) {
            table = created(id);
            last = table;
        }
        if (table.encoder == null) {
            Schema written = table.schema.written();
            table.encoder =
                    new TableEncoder(table.schema, table.route, keys.ofRows(id, written), values.table(id, written));
        }
        return table.encoder;
    }

    private @Nullable RawRecord apply(SchemaChange change) {
        TableId id = change.table();
        if (change instanceof SchemaChange.CreateTable create) {
            create(id, create.schema());
        } else if (change instanceof SchemaChange.TruncateTable) {
            return kinds.contains(TRUNCATE_TABLE) ? removal(id, TRUNCATE_TABLE) : null;
        } else if (change instanceof SchemaChange.DropTable) {
            return drop(id);
        } else {
            Table table = created(id);
            table.follow(changed(table.schema, change));
        }
        return null;
    }

    private WrittenSchema changed(WrittenSchema current, SchemaChange change) {
        Schema schema = current.announced();
        if (change instanceof SchemaChange.AddColumn add) {
            return current.follow(ColumnChanges.add(schema, add.column()), kinds);
        } else if (change instanceof SchemaChange.AlterColumnType alter) {
            return current.follow(ColumnChanges.alter(schema, alter.column()), kinds);
        } else if (change instanceof SchemaChange.RenameColumn rename) {
            Schema renamed = ColumnChanges.rename(schema, rename.from(), rename.to());
            return current.followRename(renamed, schema.indexOf(rename.from()), kinds);
        }
        return current.follow(ColumnChanges.drop(schema, ((SchemaChange.DropColumn) change).column()), kinds);
    }

    /** Engines announce a table again after a restart, which counts as the changes between the two schemas. */
    private void create(TableId id, Schema schema) {
        keys.requireUsable(schema);
        Table known = tables.get(id);
        if (known != null) {
            known.follow(known.schema.follow(schema, kinds));
            return;
        }
        Routing.Route route = unambiguousRoute(id);
        tables.put(id, new Table(id, route, new WrittenSchema(schema)));
        addressees.put(address(id, route), id);
    }

    private @Nullable RawRecord drop(TableId id) {
        if (!kinds.contains(DROP_TABLE) || (style != Style.CHANGES_AND_DROPS && !kinds.contains(TRUNCATE_TABLE))) {
            return null;
        }
        RawRecord record = removal(id, DROP_TABLE);
        Table dropped = tables.remove(id);
        last = null;
        if (dropped != null) {
            addressees.remove(address(id, dropped.route));
        }
        return record;
    }

    private RawRecord removal(TableId id, SchemaChangeKind kind) {
        String leaveOut = "to keep the rows downstream, add " + kind + " to " + EncodeOptions.EXCLUDE_SCHEMA_CHANGES;
        if (style == Style.UPSERT) {
            throw new EncodeException("the upsert form cannot say that all its rows are gone; choose another "
                    + EncodeOptions.VALUE_FORMAT + " or, " + leaveOut);
        }
        if (routing.byKey()) {
            throw new EncodeException("the removal of all its rows would be out of order with other partitions; set "
                    + EncodeOptions.PARTITION_STRATEGY + "=all-to-zero or, " + leaveOut);
        }
        Routing.Route route = unambiguousRoute(id);
        Table known = tables.get(id);
        ValueWriter.Table writer = values.table(id, known == null ? RecordKeys.NO_COLUMNS : known.schema.written());
        return route.record(keys.ofTable(id), kind == DROP_TABLE ? writer.drop() : writer.truncate());
    }

    private Routing.Route unambiguousRoute(TableId id) {
        Routing.Route route = routing.route(id);
        TableId other = addressees.getOrDefault(address(id, route), id);
        if (!other.equals(id)) {
            throw new EncodeException("its messages in topic " + route.topic() + " could not be told from those of "
                    + other + "; give each its own topic (see " + EncodeOptions.TOPIC + " and "
                    + EncodeOptions.TOPIC_MAPPING + "), or write debezium-json with"
                    + " debezium-json.emit.full-table-id.enabled=true");
        }
        return route;
    }

    /** All that a consumer has to tell a table's messages from others. */
    private List<?> address(TableId id, Routing.Route route) {
        return Arrays.asList(route.topic(), values.nameInMessages(id));
    }

    private Table created(TableId id) {
        Table table = tables.get(id);
        if (table == null) {
            throw new EncodeException("it has not been created; encode its CreateTable event first");
        }
        return table;
    }

    private static final class Table {
        final TableId id;
        final Routing.Route route;
        WrittenSchema schema;

        /** Made for the first row, so that a run of schema changes prepares one. */
        @Nullable
        TableEncoder encoder;

        Table(TableId id, Routing.Route route, WrittenSchema schema) {
            this.id = id;
            this.route = route;
            this.schema = schema;
        }

        void follow(WrittenSchema next) {
            RecordKeys.requireSameBytes(schema.written(), next.written());
            schema = next;
            encoder = null;
        }
    }
}
