package dev.cdccodec.debezium;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.cdccodec.Codecs;
import dev.cdccodec.api.ChangeEvent;
import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import dev.cdccodec.api.EncodeException;
import dev.cdccodec.api.Encoder;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.SchemaChange;
import dev.cdccodec.api.TableId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An encoder under test. */
final class Sink {
    static final TableId TABLE = TableId.of("d", "t");
    static final Column ID = new Column("id", DataType.INT);
    static final Column NAME = new Column("name", DataType.STRING);
    static final Schema SCHEMA = keyed(ID, NAME);

    private final Encoder encoder;

    /** Takes options as {@code name=value}. */
    Sink(String... options) {
        Map<String, String> map = new HashMap<>();
        for (String option : options) {
            map.put(option.substring(0, option.indexOf('=')), option.substring(option.indexOf('=') + 1));
        }
        encoder = Codecs.encoder(map);
    }

    /** A schema whose first column is its key. */
    static Schema keyed(Column... columns) {
        return Schema.of(List.of(columns), List.of(columns[0].name()));
    }

    static Row row(Object id, Object name) {
        return Row.of(SCHEMA, id, name);
    }

    static String text(byte[] bytes) {
        return bytes == null ? null : new String(bytes, UTF_8);
    }

    Sink create(Schema schema) {
        return change(new SchemaChange.CreateTable(TABLE, schema));
    }

    Sink change(SchemaChange change) {
        assertThat(records(change)).isEmpty();
        return this;
    }

    List<RawRecord> records(ChangeEvent event) {
        List<RawRecord> records = new ArrayList<>();
        encoder.encode(event, records::add);
        return records;
    }

    /** Each record as its key, a space and its value. */
    List<String> lines(ChangeEvent event) {
        return records(event).stream()
                .map(record -> text(record.key()) + " " + text(record.value()))
                .toList();
    }

    RawRecord insert(Schema schema, Object... cells) {
        List<RawRecord> records = records(new RowChange.Insert(TABLE, Row.of(schema, cells)));
        assertThat(records).hasSize(1);
        return records.get(0);
    }

    /** The record of a first row of this table. */
    RawRecord first(TableId table) {
        change(new SchemaChange.CreateTable(table, SCHEMA));
        return records(new RowChange.Insert(table, row(1, "a"))).get(0);
    }

    void assertRefuses(ChangeEvent event, String... words) {
        List<RawRecord> records = new ArrayList<>();
        assertThatExceptionOfType(EncodeException.class)
                .isThrownBy(() -> encoder.encode(event, records::add))
                .withMessageStartingWith("table " + event.table() + ": ")
                .withMessageContainingAll(words);
        assertThat(records).isEmpty();
    }
}
