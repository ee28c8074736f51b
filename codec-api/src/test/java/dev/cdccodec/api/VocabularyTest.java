package dev.cdccodec.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Types, schemas, table IDs, events and options are immutable values that cannot be built wrong. */
class VocabularyTest {
    private static final Column ID = new Column("id", DataType.BIGINT, "bigint");
    private static final Schema SCHEMA = Schema.of(List.of(ID), List.of("id"));
    private static final TableId TABLE = TableId.of("shop", "orders");

    @Test
    void typesAreSpelledAsFlinkSql() {
        DataType row = DataType.row(List.of(new Column("a`b", DataType.array(DataType.decimal(10, 2)))));
        assertThat(DataType.map(DataType.varchar(Integer.MAX_VALUE), row))
                .hasToString("MAP<STRING, ROW<`a``b` ARRAY<DECIMAL(10, 2)>>>");
    }

    @Test
    void typesRefuseSizesOutOfRange() {
        assertThatIllegalArgumentException().isThrownBy(() -> DataType.decimal(39, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> DataType.decimal(2, 3));
        assertThatIllegalArgumentException().isThrownBy(() -> DataType.varchar(0));
        assertThatIllegalArgumentException().isThrownBy(() -> DataType.timestamp(10));
    }

    @Test
    void schemasRefuseRepeatedOrUnknownNames() {
        assertThatIllegalArgumentException().isThrownBy(() -> Schema.of(List.of(ID, ID), List.of()));
        assertThatIllegalArgumentException().isThrownBy(() -> Schema.of(List.of(ID), List.of("ID")));
        assertThatIllegalArgumentException().isThrownBy(() -> Schema.of(List.of(ID), List.of("id", "id")));
    }

    @Test
    void tableIdsKeepTheirParts() {
        assertThat(TableId.of("shop.orders")).hasToString(TABLE.toString()).isNotEqualTo(TABLE);
        assertThat(TableId.of("a", "b", "c").parts()).containsExactly("a", "b", "c");
        assertThatIllegalArgumentException().isThrownBy(() -> new TableId("a", null, "c"));
        assertThatIllegalArgumentException().isThrownBy(() -> TableId.of("a", "b", "c", "d"));
    }

    @Test
    void rowChangesHaveTheImagesOfTheirKind() {
        Row row = Row.of(SCHEMA, 1);
        assertThat(new RowChange.Insert(TABLE, row).before()).isNull();
        assertThat(new RowChange.Delete(TABLE, row).after()).isNull();
        assertThat(new RowChange.Update(TABLE, null, row).sourceMillis()).isEqualTo(RowChange.UNKNOWN_TIME);
        assertThatNullPointerException().isThrownBy(() -> new RowChange.Update(TABLE, row, null));
        assertThatNullPointerException().isThrownBy(() -> new RowChange.Delete(TABLE, null));
    }

    @Test
    void collectionsAreCopied() {
        List<Column> columns = new ArrayList<>(List.of(ID));
        Map<String, Cause> causes = new HashMap<>();
        SchemaChange.CreateTable create =
                new SchemaChange.CreateTable(TABLE, Schema.of(columns, List.of("id")), causes);
        columns.clear();
        causes.put("id", new Cause("later", null));
        assertThat(create).isEqualTo(new SchemaChange.CreateTable(TABLE, SCHEMA));
    }

    @Test
    void whatEnginesShipIsSerializable() throws IOException, ClassNotFoundException {
        List<Object> shipped = List.of(SCHEMA, TABLE, Options.of(Map.of("a", "b")));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(shipped);
        }
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray()))) {
            assertThat(in.readObject()).isEqualTo(shipped);
        }
    }

    @Test
    void aWholeNumberIsSpelledInAsciiDigitsAlone() {
        Option<Integer> size = Option.integer("size", 1, 10, "A size.");
        assertThat(Options.of(Map.of("size", " 5 ")).get(size)).isEqualTo(5);
        for (String text : List.of("+5", "\u0665", "5.0", "0", "2147483648")) {
            assertThatThrownBy(() -> Options.of(Map.of("size", text)).get(size))
                    .isInstanceOf(OptionException.class)
                    .hasMessageContaining("size");
        }
    }

    @Test
    void optionsAndRecordsPrintNoContents() {
        assertThat(Options.of(Map.of("properties.sasl.jaas.config", "secret")).toString())
                .doesNotContain("secret");
        assertThat(RawRecord.builder("t").partition(1).value(new byte[] {'x'}).build())
                .hasToString("topic t, partition 1");
    }
}
