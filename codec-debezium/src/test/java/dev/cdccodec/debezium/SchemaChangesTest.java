package dev.cdccodec.debezium;

import static dev.cdccodec.debezium.Sink.ID;
import static dev.cdccodec.debezium.Sink.NAME;
import static dev.cdccodec.debezium.Sink.SCHEMA;
import static dev.cdccodec.debezium.Sink.TABLE;
import static dev.cdccodec.debezium.Sink.keyed;
import static dev.cdccodec.debezium.Sink.row;
import static dev.cdccodec.debezium.Sink.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.SchemaChange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SchemaChangesTest {
    private static final Column QTY = new Column("qty", DataType.INT);
    private static final Column WIDE_QTY = new Column("qty", DataType.BIGINT);
    private static final Column LABEL = new Column("label", DataType.STRING);

    @Test
    void rowsFollowEachKindOfChange() {
        Sink sink = upserts()
                .create(SCHEMA)
                .change(new SchemaChange.AddColumn(TABLE, QTY))
                .change(new SchemaChange.AlterColumnType(TABLE, WIDE_QTY, DataType.INT))
                .change(new SchemaChange.DropColumn(TABLE, "name"))
                .change(new SchemaChange.RenameColumn(TABLE, "id", "no"));
        Row row = Row.of(keyed(new Column("no", DataType.INT), WIDE_QTY), 1, 1L << 40);

        assertThat(sink.lines(new RowChange.Insert(TABLE, row)))
                .containsExactly("{\"no\":1} {\"no\":1,\"qty\":1099511627776}");
    }

    @Test
    void aRetriedAnnouncementChangesNothing() {
        SchemaChange add = new SchemaChange.AddColumn(TABLE, QTY);
        Sink sink = upserts().create(SCHEMA).create(SCHEMA).change(add).change(add);

        assertThat(value(sink, keyed(ID, NAME, QTY), 1, "a", 2)).isEqualTo("{\"id\":1,\"name\":\"a\",\"qty\":2}");
    }

    @Test
    void refusesWhatWasNotAnnounced() {
        new Sink().assertRefuses(new RowChange.Insert(TABLE, row(1, "a")), "CreateTable");
        Sink sink = new Sink().create(SCHEMA);

        sink.assertRefuses(new RowChange.Insert(TABLE, Row.of(keyed(ID, LABEL), 1, "a")), "`label`", "`name`");
        sink.assertRefuses(new RowChange.Insert(TABLE, Row.of(keyed(ID), 1)), "no column");
        sink.assertRefuses(new RowChange.Update(TABLE, Row.of(keyed(ID, NAME, QTY), 1, "a", 2), row(1, "b")), "`qty`");
        sink.assertRefuses(new SchemaChange.DropColumn(TABLE, "qty"), "lacks");
        sink.assertRefuses(new SchemaChange.DropColumn(TABLE, "id"), "primary key");
        sink.assertRefuses(new SchemaChange.RenameColumn(TABLE, "id", "name"), "second column");
        sink.records(new SchemaChange.DropTable(TABLE));
        sink.assertRefuses(new RowChange.Insert(TABLE, row(1, "a")), "CreateTable");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "exclude.schema.changes=add.column",
                "exclude.schema.changes=[drop, add]",
                "include.schema.changes=alter,table"
            })
    void withoutAdditionsNewColumnsAreNotWritten(String option) {
        Sink sink = upserts(option).create(SCHEMA).change(new SchemaChange.AddColumn(TABLE, QTY));

        assertThat(value(sink, keyed(ID, NAME, QTY), 1, "a", 2)).isEqualTo("{\"id\":1,\"name\":\"a\"}");
        sink.change(new SchemaChange.AlterColumnType(TABLE, WIDE_QTY, DataType.INT))
                .create(keyed(ID, WIDE_QTY, NAME));
        assertThat(value(sink, keyed(ID, WIDE_QTY, NAME), 1, 2, "a")).isEqualTo("{\"id\":1,\"name\":\"a\"}");
    }

    @Test
    void withoutAlterationsAValueMustFitTheOldType() {
        Column wide = new Column("fee", DataType.decimal(10, 4));
        Sink sink = upserts("exclude.schema.changes=alter.column.type")
                .create(keyed(ID, new Column("fee", DataType.decimal(6, 2))))
                .change(new SchemaChange.AlterColumnType(TABLE, wide, DataType.decimal(6, 2)));

        assertThat(value(sink, keyed(ID, wide), 1, 1.5)).isEqualTo("{\"id\":1,\"fee\":1.50}");
        sink.assertRefuses(
                new RowChange.Insert(TABLE, Row.of(keyed(ID, wide), 1, 1.505)), "`fee`", "alter.column.type");
    }

    @Test
    void withoutAlterationsTextThatSpellsANumberStillFits() {
        Column text = new Column("qty", DataType.STRING);
        Sink sink = upserts("exclude.schema.changes=alter")
                .create(keyed(ID, QTY))
                .change(new SchemaChange.AlterColumnType(TABLE, text, DataType.INT));

        assertThat(value(sink, keyed(ID, text), 1, "12")).isEqualTo("{\"id\":1,\"qty\":12}");
        sink.assertRefuses(new RowChange.Insert(TABLE, Row.of(keyed(ID, text), 1, "012")), "`qty`");
    }

    @Test
    void aColumnThatWasOnlyNullAlwaysGetsItsFirstType() {
        Sink sink = upserts("exclude.schema.changes=alter")
                .create(keyed(ID, new Column("qty", DataType.NULL)))
                .change(new SchemaChange.AlterColumnType(TABLE, QTY, DataType.NULL));

        assertThat(value(sink, keyed(ID, QTY), 1, 2)).isEqualTo("{\"id\":1,\"qty\":2}");
    }

    @Test
    void withoutRenamesAndDropsTheOldColumnsStay() {
        Sink sink = upserts("exclude.schema.changes=rename,drop.column")
                .create(keyed(ID, NAME, QTY))
                .change(new SchemaChange.RenameColumn(TABLE, "name", "label"))
                .change(new SchemaChange.DropColumn(TABLE, "qty"));

        assertThat(value(sink, keyed(ID, LABEL), 1, "a")).isEqualTo("{\"id\":1,\"name\":\"a\",\"qty\":null}");
        sink.assertRefuses(new SchemaChange.AddColumn(TABLE, NAME), "`name`", "exclude.schema.changes");
        sink.change(new SchemaChange.AddColumn(TABLE, QTY));
        assertThat(value(sink, keyed(ID, LABEL, QTY), 1, "a", 2)).isEqualTo("{\"id\":1,\"name\":\"a\",\"qty\":2}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"value.format=json", "partition.strategy=hash-by-key"})
    void aTruncateThatCannotBeSaidIsRefusedUnlessExcluded(String option) {
        SchemaChange truncate = new SchemaChange.TruncateTable(TABLE);
        SchemaChange drop = new SchemaChange.DropTable(TABLE);

        new Sink(option).assertRefuses(truncate, "truncate.table", "exclude.schema.changes");
        new Sink(option).assertRefuses(drop, "drop.table");
        new Sink(option, "exclude.schema.changes=truncate.table")
                .change(truncate)
                .change(drop);
        new Sink(option, "exclude.schema.changes=drop.table").change(drop).assertRefuses(truncate, "truncate.table");
    }

    private static Sink upserts() {
        return new Sink("value.format=json");
    }

    private static Sink upserts(String option) {
        return new Sink("value.format=json", option);
    }

    private static String value(Sink sink, Schema schema, Object... cells) {
        return text(sink.insert(schema, cells).value());
    }
}
