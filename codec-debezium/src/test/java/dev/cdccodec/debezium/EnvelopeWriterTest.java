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
import dev.cdccodec.api.TableId;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.Collections;
import org.junit.jupiter.api.Test;

class EnvelopeWriterTest {
    private static final String WITH_SCHEMA = "debezium-json.include-schema.enabled=true";

    @Test
    void writesTheShapesOfFlinkCdcsSink() {
        Sink sink = new Sink().create(SCHEMA);
        String source = "\"source\":{\"db\":\"d\",\"table\":\"t\"}}";

        assertThat(sink.lines(new RowChange.Insert(TABLE, row(1, null))))
                .containsExactly(
                        "{\"TableId\":\"d.t\",\"id\":1} {\"before\":null,\"after\":{\"id\":1,\"name\":null},\"op\":\"c\","
                                + source);
        assertThat(sink.lines(new RowChange.Update(TABLE, row(1, "a"), row(2, "b"))))
                .containsExactly(
                        "{\"TableId\":\"d.t\",\"id\":2} {\"before\":{\"id\":1,\"name\":\"a\"},\"after\":{\"id\":2,\"name\":\"b\"},"
                                + "\"op\":\"u\"," + source);
        assertThat(sink.lines(new RowChange.Delete(TABLE, row(1, "a"))))
                .containsExactly(
                        "{\"TableId\":\"d.t\",\"id\":1} {\"before\":{\"id\":1,\"name\":\"a\"},\"after\":null,\"op\":\"d\","
                                + source);
        assertThat(sink.lines(new SchemaChange.TruncateTable(TABLE)))
                .containsExactly("{\"TableId\":\"d.t\"} {\"before\":null,\"after\":null,\"op\":\"t\"," + source)
                .isEqualTo(sink.lines(new SchemaChange.DropTable(TABLE)));
    }

    @Test
    void keepsScalesAndFractions() {
        Schema schema = keyed(
                ID,
                new Column("fee", DataType.decimal(12, 2)),
                new Column("step", DataType.decimal(30, 20)),
                new Column("tm", DataType.time(3)),
                new Column("at", DataType.timestampLtz(6)));
        Object[] cells = {1, 3000, new BigDecimal("4E-8"), LocalTime.parse("07:08:09.12"), Instant.ofEpochMilli(-1)};

        assertThat(text(new Sink().create(schema).insert(schema, cells).value()))
                .contains(
                        "\"fee\":3000.00,\"step\":0.00000004000000000000,\"tm\":\"07:08:09.12\",\"at\":\"1969-12-31 23:59:59.999Z\"");
        Sink iso = new Sink("value.debezium-json.timestamp-format.standard=iso_8601");
        assertThat(text(iso.create(schema).insert(schema, cells).value())).contains("1969-12-31T23:59:59.999Z");
    }

    @Test
    void namesTheNamespaceOnlyWhenAsked() {
        TableId table = TableId.of("n", "d", "t");

        assertThat(text(new Sink().first(table).value())).contains("\"source\":{\"db\":\"d\",\"table\":\"t\"}");
        assertThat(text(new Sink("debezium-json.emit.full-table-id.enabled=true")
                        .first(table)
                        .value()))
                .contains("\"source\":{\"db\":\"n\",\"schema\":\"d\",\"table\":\"t\"}");
    }

    @Test
    void saysThatACellIsUnavailableWhereItsTypeHasAPlaceholder() {
        Schema schema = keyed(ID, NAME, new Column("raw", DataType.BYTES), new Column("day", DataType.DATE));
        Row toasted = Row.of(schema, 1, Row.UNAVAILABLE, Row.UNAVAILABLE, null);

        assertThat(new Sink(WITH_SCHEMA)
                        .create(schema)
                        .lines(new RowChange.Update(TABLE, null, toasted))
                        .get(0))
                .contains(
                        "\"name\":\"__debezium_unavailable_value\",\"raw\":\"X19kZWJleml1bV91bmF2YWlsYWJsZV92YWx1ZQ==\"");
        RowChange noDay = new RowChange.Update(TABLE, null, Row.of(schema, 1, null, null, Row.UNAVAILABLE));
        new Sink(WITH_SCHEMA).create(schema).assertRefuses(noDay, "`day`", "REPLICA IDENTITY FULL");
    }

    @Test
    void countsNanosecondsToTheEdgeOfTheirRangeAndRefusesMore() {
        Schema schema = keyed(ID, new Column("at", DataType.timestamp(9)));
        Sink sink = new Sink(WITH_SCHEMA).create(schema);
        LocalDateTime first = LocalDateTime.ofInstant(Instant.EPOCH.plusNanos(Long.MIN_VALUE), ZoneOffset.UTC);

        assertThat(text(sink.insert(schema, 1, first).value())).contains("\"at\":" + Long.MIN_VALUE);
        sink.assertRefuses(
                new RowChange.Insert(TABLE, Row.of(schema, 1, first.minusNanos(1))), "`at`", "fraction digits");
    }

    @Test
    void aRefusalLeavesNothingInTheNextMessage() {
        Schema schema = keyed(ID, new Column("tags", DataType.map(DataType.STRING, DataType.INT)));
        Sink sink = new Sink().create(schema);

        sink.assertRefuses(
                new RowChange.Insert(TABLE, Row.of(schema, 1, Collections.singletonMap(null, 1))), "null key");
        assertThat(text(sink.insert(schema, 2, null).value()))
                .startsWith("{\"before\":null,\"after\":{\"id\":2,\"tags\":null}");
    }
}
