package dev.cdccodec.debezium;

import static dev.cdccodec.debezium.Sink.SCHEMA;
import static dev.cdccodec.debezium.Sink.TABLE;
import static dev.cdccodec.debezium.Sink.row;
import static dev.cdccodec.debezium.Sink.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.cdccodec.Codecs;
import dev.cdccodec.EncodeOptions;
import dev.cdccodec.api.Encoder;
import dev.cdccodec.api.OptionException;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.SchemaChange;
import dev.cdccodec.api.TableId;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoutingTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "db.\\.*:x|db.t|x",
                "DB.T:x|db.t|x",
                "db.a, db.t : x|db.t|x",
                "db.t:x|db.t1|db.t1",
                "db.t\\d+:x|db.t1|x",
                "t:x|db.t|db.t",
                "db.t:x|n.db.t|n.db.t",
                "n.db.t:x|db.t|x",
                "db.(?:t)[0-9]{1,2}:x|db.t12|x",
                "db.a:x;db.t:y;db.\\.*:z|db.t|y"
            })
    void theFirstRuleThatSelectsATableGivesItsTopic(String rules, String table, String topic) {
        Sink sink = new Sink("sink.tableId-to-topic.mapping=" + rules);

        assertThat(sink.first(TableId.of(table.split("\\.", -1))).topic()).isEqualTo(topic);
    }

    @Test
    void oneTopicBeatsTheMapping() {
        assertThat(new Sink("topic=all", "sink.tableId-to-topic.mapping=d.t:x")
                        .first(TABLE)
                        .topic())
                .isEqualTo("all");
    }

    @Test
    void partitionIsZeroOrTheProducersChoice() {
        List<RawRecord> records = new ArrayList<>();
        Encoder byKey = Codecs.encoderBuilder()
                .set(EncodeOptions.PARTITION_STRATEGY, EncodeOptions.PartitionStrategy.HASH_BY_KEY)
                .build();
        byKey.encode(new SchemaChange.CreateTable(TABLE, SCHEMA), records::add);
        byKey.encode(new RowChange.Insert(TABLE, row(1, "a")), records::add);

        assertThat(records).extracting(RawRecord::partition).containsExactly(RawRecord.UNKNOWN);
        assertThat(new Sink().first(TABLE).partition()).isZero();
    }

    @Test
    void headersNameTheTableAndThenAddTheUsers() {
        Sink sink = new Sink("sink.add-tableId-to-header-enabled=true", "sink.custom-header= b : 1:2 ;a:;");

        assertThat(sink.first(TableId.of("d", "t;x:é")).headers())
                .extracting(header -> header.name() + "=" + text(header.value()))
                .containsExactly("namespace=", "schemaName=d", "tableName=t;x:é", "b=1:2", "a=");
        assertThat(new Sink().first(TABLE).headers()).isEmpty();
    }

    @Test
    void refusesTwoTablesThatOneTopicWouldConfuse() {
        TableId one = TableId.of("east", "d", "t");
        TableId other = TableId.of("west", "d", "t");
        Sink sink = new Sink("topic=all");
        sink.first(one);

        sink.assertRefuses(new SchemaChange.CreateTable(other, SCHEMA), "east.d.t", "emit.full-table-id");
        sink.assertRefuses(new SchemaChange.TruncateTable(other), "east.d.t");
        sink.records(new SchemaChange.DropTable(one));
        assertThat(sink.first(other).topic()).isEqualTo("all");

        Sink full = new Sink("topic=all", "debezium-json.emit.full-table-id.enabled=true");
        assertThat(full.first(one).value()).isNotEqualTo(full.first(other).value());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "partition.stratgy=hash-by-key|the nearest is partition.strategy",
                "partition.strategy=random|all-to-zero, hash-by-key",
                "value.format=avro|debezium-json",
                "key.format=avro|csv, json",
                "sink.tableId-to-topic.mapping=db.*:x|any name is \\.*",
                "sink.tableId-to-topic.mapping=db.t|names no topic",
                "sink.custom-header=a|pair 1",
                "exclude.schema.changes=truncate|truncate.table",
                "local-time-zone=Mars|local-time-zone",
                "key.fields-prefix=k_|EXCEPT_KEY",
                "debezium-json.include-schema.enabled=yes|true, false"
            })
    void aBadOptionFailsAtOnce(String option, String words) {
        assertThatExceptionOfType(OptionException.class)
                .isThrownBy(() -> new Sink(option))
                .withMessageContaining(words);
    }

    @Test
    void aSinksWholeBlockIsAccepted() {
        Sink sink = new Sink(
                "type=kafka", "properties.bootstrap.servers=localhost:9092", "canal-json.encode.dialect=canal");

        assertThat(sink.first(TABLE).topic()).isEqualTo("d.t");
    }
}
