package dev.cdccodec.trial;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.Row;
import java.util.List;
import java.util.Map;
import org.apache.flink.cdc.common.factories.DataSourceFactory;
import org.apache.flink.cdc.common.factories.FactoryHelper;
import org.apache.flink.cdc.common.source.DataSource;
import org.apache.flink.cdc.common.source.MetadataAccessor;
import org.apache.flink.cdc.composer.definition.PipelineDef;
import org.apache.flink.cdc.composer.utils.FactoryDiscoveryUtils;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ExtendWith(Rig.class)
@Timeout(300)
class JobOptionsTest {
    private static final String UNSAMPLED = "value.format: json|scan.max.pre.fetch.records: 0";

    @Test
    void aTransformKeepsColumnsThatArriveTogetherInTheirPlaces() throws Exception {
        Rig.send("grows", 0, "{'id':1,'later':null}", "{'id':2,'a':'x','b':true,'later':1.5}", "{'id':3.5,'c':7}");
        String transform = "transform:\n  - source-table: grows\n    projection: \\*, 'k' AS constant\n";

        List<RawRecord> written = Rig.run(Rig.yaml("grows", UNSAMPLED, "topic: grown", "") + transform);

        assertThat(Rig.lines(written).replace('"', '\'').lines().map(line -> line.replaceAll(".*'after':|,'op'.*", "")))
                .containsExactly(
                        "{'id':1,'constant':'k'}",
                        "{'id':2,'constant':'k','later':1.5,'a':'x','b':true}",
                        "{'id':3.5,'constant':'k','later':null,'a':null,'b':null,'c':7}");
    }

    @Test
    void aTransformMayOnlyFilterAndMayKeepDeletedRows() throws Exception {
        String tail = ",'op':'d','source':{'db':'d','table':'soft'}}";
        Rig.send("soft", 0, "{'before':{'id':1}" + tail, "{'before':{'id':2}" + tail);
        String transform =
                "transform:\n  - source-table: d.soft\n    filter: id > 1\n    converter-after-transform: SOFT_DELETE\n";

        List<RawRecord> written = Rig.run(Rig.yaml("soft", "", "topic: soft-out", "") + transform);

        assertThat(Rig.rows(written)).map(Row::toString).containsExactly("{id=2}");
    }

    @Test
    void nestedValuesAndFineTimesCrossFlinkWhole() throws Exception {
        ProducerRecord<byte[], byte[]> record =
                new ProducerRecord<>("fine", Rig.json("{'t':'07:08:09.123456','at':'1969-12-31 23:59:59.123456789'}"));
        record.headers().add("h", "hi".getBytes(UTF_8)).add("none", null);
        Rig.broker.send(List.of(record));

        List<RawRecord> written =
                Rig.run(Rig.yaml("fine", "value.format: json|metadata.list: headers", "topic: fine-out", ""));

        assertThat(Rig.lines(written).replace('"', '\''))
                .contains(
                        "{'t':'07:08:09.123456','at':'1969-12-31 23:59:59.123456789','headers':{'h':'aGk=','none':null}}");
    }

    @Test
    void aTableThatIsDroppedAndMadeAgainKeepsItsNewValues() throws Exception {
        String head = "{'database':'d','table':'t','pkNames':['id'],";
        Rig.send(
                "remade",
                0,
                head + "'type':'INSERT','mysqlType':{'id':'int','v':'int'},'data':[{'id':'1','v':'5'}]}",
                head + "'type':'ERASE','isDdl':true,'sql':'DROP TABLE t'}",
                head
                        + "'type':'INSERT','mysqlType':{'id':'int','v':'text','w':'int'},'data':[{'id':'2','v':'five','w':'6'}]}");

        List<RawRecord> written = Rig.run(Rig.yaml(
                "remade",
                "value.format: canal-json|scan.max.pre.fetch.records: 0",
                "topic: remade-out|value.format: canal-json",
                "parallelism: 2|schema.change.behavior: evolve"));

        assertThat(Rig.lines(written).replace('"', '\'').lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("[{'id':1,'v':5}]"),
                        line -> assertThat(line).contains("ERASE"),
                        line -> assertThat(line).contains("[{'id':2,'v':'five','w':6}]"));
    }

    @Test
    void aTableThatIsMadeAgainWithAnotherKeyFailsTheJob() {
        String insert = "{'database':'d','table':'t','type':'INSERT','pkNames':[%s],'data':[{'id':'1','shop':'2'}]}";
        Rig.send(
                "rekeyed",
                0,
                insert.formatted("'id'"),
                "{'database':'d','table':'t','type':'ERASE','isDdl':true}",
                insert.formatted("'id','shop'"));
        String source = "value.format: canal-json|ingestion.ignore-errors: true";

        assertThatThrownBy(() -> Rig.run(Rig.yaml("rekeyed", source, "topic: rekeyed-out", "")))
                .hasMessageStartingWith("topic rekeyed, partition 0, offset 2: table d.t: Flink CDC keeps its primary"
                        + " key (`id`), but it now has (`id`, `shop`)");
    }

    @Test
    void theUpsertBufferSendsOnlyEachKeysLastChange() throws Exception {
        Rig.send("counts", 0, "{'id':1,'n':1}", "{'id':1,'n':2}", "{'id':1,'n':3}", "{'id':2,'n':1}", "{'id':3,'n':1}");
        String source = "value.format: json|scan.value.initial-schemas.ddls:"
                + " CREATE TABLE counts (id INT, n INT, PRIMARY KEY (id) NOT ENFORCED)";
        String sink =
                "type: upsert-kafka|topic: last-counts|sink.buffer-flush.max-rows: 2|sink.buffer-flush.interval: 3 s";

        // With no checkpoint, the count sends the first two keys and the timer the third.
        try (Rig.Running job =
                new Rig.Running(Rig.job(Rig.yaml("counts", source, sink, "")), LocalFlink.jobSettings())) {
            while (job.trial.output().size() < 3) {
                Thread.sleep(100);
            }
        }

        assertThat(Rig.read("last-counts").stream().map(record -> new String(record.value(), UTF_8).replace('"', '\'')))
                .containsExactly("{'id':1,'n':3}", "{'id':2,'n':1}", "{'id':3,'n':1}");
    }

    @Test
    void aGroupResumesAndNewTopicsAreFound() throws Exception {
        Rig.send("found-1", 0, "{'id':0}", "{'id':1}");
        commit("finder", "found-1", 1);
        String source = "value.format: json|topic-pattern: found-\\d|scan.startup.mode: group-offsets"
                + "|properties.group.id: finder|scan.topic-partition-discovery.interval: 200 ms";
        String yaml = Rig.yaml("unused", source, "topic: all-found", "").replace("  topic: unused\n", "");

        try (Rig.Running job = new Rig.Running(Rig.job(yaml), LocalFlink.jobSettings())) {
            job.catchUp();
            Rig.send("found-2", 0, "{'id':2}");
            while (Rig.read("all-found").size() < 2) {
                Thread.sleep(100);
            }
        }

        assertThat(Rig.rows(Rig.read("all-found"))).map(Row::toString).containsExactly("{id=1}", "{id=2}");
    }

    @ParameterizedTest
    @CsvSource({
        "scan.startup.mode: group-offsets|properties.group.id: new, properties.auto.offset.reset",
        "properties.group.id: taken|scan.check.duplicated.group.id: true, consumer group taken is already in use",
        "value.format: canal-json, 'topic refused, partition 0, offset 0: '"
    })
    void aJobThatCannotRunSaysWhy(String source, String message) throws Exception {
        Rig.send("refused", 0, "{'id':0}");
        commit("taken", "refused", 0);

        assertThatThrownBy(() -> Rig.run(Rig.yaml("refused", source, "topic: never", "")))
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource({
        "scan.startup.mod: x, '', the nearest is scan.startup.mode",
        "using.built-in-catalog: c, '', write properties.bootstrap.servers",
        "'', aliyun.kafka.instanceId: i, Alibaba Cloud's own API",
        "'', type: upsert-kafka|value.format: canal-json, can only be json",
        "'', sink.buffer-flush.max-rows: 5|sink.buffer-flush.interval: 1s, needs a sink of type upsert-kafka"
    })
    void aWrongOptionIsRefusedBeforeTheJobIsSubmitted(String source, String sink, String message) {
        assertThatThrownBy(() -> Operators.graph(Rig.job(Rig.yaml("any", source, sink, "")), LocalFlink.jobSettings()))
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource({
        "'', '', false",
        "value.format: canal-json|canal-json.distributed-tables: true, '', true",
        "value.debezium-json.distributed-tables: true, '', true",
        "format: Canal_JSON|canal-json.distributed-tables: true, '', true",
        "format: canal-json|value.format: json|canal-json.distributed-tables: true, '', false",
        "canal-json.distributed-tables: true, '', false",
        "scan.distributed-tables: true, schema.change.behavior: evolve, false"
    })
    void subtasksShareTheReadingOnlyIfTheJobAsksAndFlinkCdcCan(String source, String pipeline, boolean shared) {
        assertThat(source(Rig.yaml("any", source, "", pipeline)).isParallelMetadataSource())
                .isEqualTo(shared);
    }

    @Test
    void theSourceDescribesTheTablesOfItsSample() {
        Rig.send("described", 0, "{'db':'x','t':'a','n':1}", "{'db':'y','t':'b','n':1.5}");
        String options = "value.format: json|json.decode.parser-table-id.fields: db,t";

        MetadataAccessor tables = source(Rig.yaml("described", options, "", "")).getMetadataAccessor();

        assertThat(tables.listSchemas(null)).containsExactly("x", "y");
        assertThat(tables.getTableSchema(tables.listTables(null, "y").get(0)).getColumnDataTypes())
                .map(Object::toString)
                .containsExactly("STRING", "STRING", "DOUBLE");
    }

    private static DataSource source(String yaml) {
        PipelineDef job = Rig.job(yaml);
        return FactoryDiscoveryUtils.getFactoryByIdentifier("kafka", DataSourceFactory.class)
                .createDataSource(new FactoryHelper.DefaultContext(
                        job.getSource().getConfig(), job.getConfig(), JobOptionsTest.class.getClassLoader()));
    }

    private static void commit(String group, String topic, long offset) throws Exception {
        var offsets = Map.of(new TopicPartition(topic, 0), new OffsetAndMetadata(offset));
        Rig.broker.admin().alterConsumerGroupOffsets(group, offsets).all().get();
    }
}
