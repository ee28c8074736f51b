package dev.cdccodec.debezium;

import static dev.cdccodec.debezium.Sink.NAME;
import static dev.cdccodec.debezium.Sink.SCHEMA;
import static dev.cdccodec.debezium.Sink.TABLE;
import static dev.cdccodec.debezium.Sink.keyed;
import static dev.cdccodec.debezium.Sink.row;
import static dev.cdccodec.debezium.Sink.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.cdccodec.UpsertBuffer;
import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.SchemaChange;
import dev.cdccodec.api.TableId;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class UpsertTest {
    private final Sink sink = new Sink("value.format=json").create(SCHEMA);

    @Test
    void writesRowsAndTombstones() {
        assertThat(sink.lines(new RowChange.Update(TABLE, null, row(1, "a"))))
                .containsExactly("{\"id\":1} {\"id\":1,\"name\":\"a\"}");
        assertThat(sink.lines(new RowChange.Update(TABLE, row(1, "a"), row(2, "a"))))
                .containsExactly("{\"id\":1} null", "{\"id\":2} {\"id\":2,\"name\":\"a\"}");
        assertThat(sink.lines(new RowChange.Delete(TABLE, row(2, Row.UNAVAILABLE))))
                .containsExactly("{\"id\":2} null");
    }

    @Test
    void leavesTheKeyOutOfTheValueAndItsPrefixOutOfTheKey() {
        Schema schema = keyed(new Column("k_name", DataType.INT), NAME);
        Sink exceptKey = new Sink("value.format=json", "value.fields-include=EXCEPT_KEY", "key.fields-prefix=k_");

        assertThat(exceptKey.create(schema).lines(new RowChange.Insert(TABLE, Row.of(schema, 1, "a"))))
                .containsExactly("{\"name\":1} {\"name\":\"a\"}");
    }

    @Test
    void refusesWhatWouldDestroyRows() {
        TableId other = TableId.of("d", "other");

        sink.assertRefuses(
                new RowChange.Update(TABLE, null, row(1, Row.UNAVAILABLE)), "`name`", "REPLICA IDENTITY FULL");
        sink.assertRefuses(new SchemaChange.CreateTable(other, Schema.of(SCHEMA.columns(), List.of())), "primary key");
        new Sink("value.format=json", "topic=all")
                .create(SCHEMA)
                .assertRefuses(new SchemaChange.CreateTable(other, SCHEMA), "d.t");
    }

    @Test
    void theBufferKeepsTheLastChangeOfEachKeyInEachTopic() {
        UpsertBuffer buffer = new UpsertBuffer();
        buffer.add(sink.insert(SCHEMA, 1, "a"));
        buffer.add(sink.insert(SCHEMA, 2, "b"));
        buffer.add(sink.first(TableId.of("other")));
        sink.records(new RowChange.Delete(TABLE, row(1, "a"))).forEach(buffer::add);
        List<String> drained = new ArrayList<>();

        assertThatIllegalStateException()
                .isThrownBy(() -> buffer.drain(record -> {
                    throw new IllegalStateException("the producer is closed");
                }));
        assertThat(buffer.size()).isEqualTo(3);
        buffer.drain(record -> drained.add(record.topic() + " " + text(record.value())));
        assertThat(drained)
                .containsExactly("d.t {\"id\":2,\"name\":\"b\"}", "other {\"id\":1,\"name\":\"a\"}", "d.t null");
        assertThat(buffer.size()).isZero();
    }
}
