package dev.cdccodec.debezium;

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
import dev.cdccodec.api.TableId;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecordKeysTest {
    @ParameterizedTest
    @ValueSource(strings = {"json", "csv"})
    void aNumberKeepsItsBytesAsItsColumnWidens(String format) {
        for (DataType type : List.of(DataType.INT, DataType.FLOAT, DataType.DOUBLE, DataType.decimal(20, 4))) {
            assertThat(key(format, type, 120_000_000))
                    .isEqualTo(format.equals("csv") ? "d.t,120000000" : "{\"TableId\":\"d.t\",\"id\":120000000}");
            assertThat(key(format, type, 0)).isEqualTo(key(format, DataType.BIGINT, 0));
        }
        assertThat(key(format, DataType.FLOAT, 1.1e-7f)).isEqualTo(key(format, DataType.decimal(38, 20), 1.1e-7f));
    }

    @Test
    void csvQuotesAsFlinkDoes() {
        assertThat(key("csv", DataType.STRING, "plain-é")).isEqualTo("d.t,plain-é");
        assertThat(key("csv", DataType.STRING, "a,\"b\n")).isEqualTo("d.t,\"a,\"\"b\n\"");
        assertThat(key("csv", DataType.STRING, "x".repeat(24))).isEqualTo("d.t," + "x".repeat(24));
        assertThat(key("csv", DataType.STRING, "x".repeat(25))).isEqualTo("d.t,\"" + "x".repeat(25) + "\"");
        assertThat(key("csv", DataType.timestamp(3), LocalDateTime.parse("2024-03-05T07:08:09.120")))
                .isEqualTo("d.t,\"2024-03-05 07:08:09.12\"");
        assertThat(text(new Sink("key.format=csv").first(TableId.of("a,b")).key()))
                .isEqualTo("\"a,b\",1");
    }

    @Test
    void columnsComeInTheKeysOrder() {
        Schema schema = Schema.of(SCHEMA.columns(), List.of("name", "id"));

        assertThat(text(new Sink().create(schema).insert(schema, 1, "a").key()))
                .isEqualTo("{\"TableId\":\"d.t\",\"name\":\"a\",\"id\":1}");
    }

    @Test
    void aValuesOptionDoesNotReachTheKey() {
        Schema schema = keyed(new Column("at", DataType.timestamp(0)));
        LocalDate day = LocalDate.of(2024, 3, 5);

        assertThat(new Sink("value.format=json", "json.timestamp-format.standard=ISO-8601")
                        .create(schema)
                        .lines(new RowChange.Insert(TABLE, Row.of(schema, day))))
                .containsExactly("{\"at\":\"2024-03-05 00:00:00\"} {\"at\":\"2024-03-05T00:00:00\"}");
        assertThat(text(new Sink("key.json.timestamp-format.standard=ISO-8601")
                        .create(schema)
                        .insert(schema, day)
                        .key()))
                .contains("2024-03-05T00:00:00");
    }

    @Test
    void refusesAChangeOfTypeThatWouldMoveRows() {
        Sink sink = new Sink().create(SCHEMA);
        Column text = new Column("id", DataType.STRING);

        sink.assertRefuses(new SchemaChange.AlterColumnType(TABLE, text, DataType.INT), "`id`", "initial-schemas.ddls");
        sink.assertRefuses(new SchemaChange.CreateTable(TABLE, keyed(text, NAME)), "INT to STRING");
        assertThat(text(sink.insert(SCHEMA, 1, "a").key())).endsWith(":1}");
    }

    @Test
    void refusesWhatAKeyCannotHold() {
        Schema clashing = keyed(new Column("TableId", DataType.INT));

        new Sink().create(clashing).assertRefuses(new RowChange.Insert(TABLE, Row.of(clashing, 1)), "key.format=csv");
        new Sink().create(SCHEMA).assertRefuses(new RowChange.Update(TABLE, null, row(Row.UNAVAILABLE, "a")), "a key");
    }

    @Test
    void hashByKeySplitsAChangeOfKeyAndNoOtherUpdate() {
        Sink sink = new Sink("partition.strategy=hash-by-key", "key.format=csv").create(SCHEMA);

        assertThat(sink.lines(new RowChange.Update(TABLE, row(1, "a"), row(2, "b"))))
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("d.t,1 ").contains("\"op\":\"d\""),
                        line -> assertThat(line).startsWith("d.t,2 ").contains("\"op\":\"c\""));
        assertThat(sink.lines(new RowChange.Update(TABLE, row(1, "a"), row(1, "b"))))
                .hasSize(1);
        assertThat(sink.lines(new RowChange.Update(TABLE, row(null, "a"), row(1, "b"))))
                .hasSize(1);
        sink.assertRefuses(
                new RowChange.Update(TABLE, row(1, "a"), row(2, Row.UNAVAILABLE)), "`name`", "REPLICA IDENTITY");
    }

    private static String key(String format, DataType type, Object value) {
        Schema schema = keyed(new Column("id", type));
        return text(new Sink("key.format=" + format)
                .create(schema)
                .insert(schema, value)
                .key());
    }
}
