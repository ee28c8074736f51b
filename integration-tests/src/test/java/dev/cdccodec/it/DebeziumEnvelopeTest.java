package dev.cdccodec.it;

import static dev.cdccodec.it.Example.record;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cdccodec.api.RowChange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Debezium's envelope, as each connector and each imitator writes it. */
class DebeziumEnvelopeTest {
    private final Example example = new Example();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'connector':'mysql','name':'srv','db':'d','table':'x'} | [d, x]
            {'connector':'mariadb','db':'d','table':'x.y'} | [d, x.y]
            {'connector':'postgresql','db':'d','schema':'s','table':'x'} | [d, s, x]
            {'connector':'sqlserver','db':'d','schema':'dbo','table':'x'} | [d, dbo, x]
            {'connector':'oracle','db':'D','schema':'S','table':'X'} | [D, S, X]
            {'connector':'db2','db':'D','schema':'S','table':'X'} | [D, S, X]
            {'connector':'vitess','db':'','keyspace':'k','table':'x'} | [k, x]
            {'connector':'vitess','db':'','schema':'k','table':'x'} | [k, x]
            {'connector':'TiCDC','db':'d','table':'x','commit_ts':1} | [d, x]
            {'db':null,'schema':null,'table':'x'} | [x]
            {'db':'d'} | [t]
            null | [t]
            """)
    void namesTheTable(String source, String parts) {
        example.decode("{'op':'c','after':{'id':1},'source':" + source + "}");
        assertThat(example.changes.get(0).table().parts()).hasToString(parts);
    }

    @Test
    void readsEachOperation() {
        example.decode(
                "{'op':'t','source':{'table':'x'}}",
                "{'before':null,'after':{'id':1},'op':'r'}",
                "{'before':null,'after':{'id':2},'op':'c'}",
                "{'before':{'id':2},'after':{'id':3},'op':'u'}",
                "{'before':null,'after':{'id':3},'op':'u'}",
                "{'after':{'id':3},'op':'u'}",
                "{'before':{'id':3},'after':null,'op':'d'}");
        assertThat(example.lines)
                .containsExactly(
                        "truncate x",
                        "create t [id BIGINT]",
                        "insert t {id=1}",
                        "insert t {id=2}",
                        "update t {id=2} to {id=3}",
                        "update t null to {id=3}",
                        "update t null to {id=3}",
                        "delete t {id=3}");
    }

    @Test
    void takesTheTimeOfTheChangeAndNotOfItsProcessing() {
        example.decode(
                "{'op':'c','after':{},'ts_ms':9,'source':{'ts_ms':5}}",
                "{'op':'c','after':{},'ts_ms':9,'source':{'ts_ms':6}}",
                "{'op':'c','after':{},'ts_ms':9}");
        assertThat(example.changes).extracting(RowChange::sourceMillis).containsExactly(5L, 6L, RowChange.UNKNOWN_TIME);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "null",
                "{'schema':null,'payload':null}",
                "{'schema':{'type':'struct','fields':[]},'payload':null}",
                "{'ts_ms':1}",
                "{'schema':{'type':'struct','fields':[]},'payload':{'ts_ms':1}}",
                "{'status':'BEGIN','id':'1','event_count':null,'data_collections':null,'ts_ms':1}",
                "{'status':'END','id':'1','event_count':2,'data_collections':[]}",
                "{'source':{},'databaseName':'d','ddl':null,'tableChanges':[]}",
                "{'source':{'connector':'TiCDC'},'ddl':'DROP TABLE x'}",
                "{'op':'m','source':{'schema':'','table':''},'message':{'prefix':'p','content':'AA=='}}",
                "{'id':'1','type':'STARTED','aggregate_type':'Initial Snapshot','additional_data':{},'timestamp':1}"
            })
    void passesOverMessagesWithoutRows(String message) {
        assertThat(example.decode(message, message).lines).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'b':2,'a':1} | [b, a]
            {'schema':{'type':'struct','fields':[{'type':'int32','field':'a'}]},'payload':{'a':1}} | [a]
            {'TableId':'d.x','a':1} | [a]
            a-1 | []
            1 | []
            """)
    void takesThePrimaryKeyFromTheKafkaKey(String key, String columns) {
        example.decode(record(key, "{'op':'c','after':{'a':1,'b':2}}"));
        assertThat(example.changes.get(0).after().schema().primaryKey()).hasToString(columns);
    }

    @Test
    void takesADeleteWithoutAnImageFromEachRecordsKey() {
        String delete = "{'op':'d','before':null,'after':null}";
        example.decode(record("{'id':1}", delete), record("{'id':2}", delete), record(null, delete));
        assertThat(example.lines).startsWith("create t [id BIGINT] key [id]", "delete t {id=1}", "delete t {id=2}");
        assertThat(example.last()).contains("$.before", "REPLICA IDENTITY FULL");
    }

    @Test
    void refusesAnUpdateThatLacksItsKeyColumn() {
        example.decode(record("{'id':1}", "{'op':'u','before':{'id':1},'after':{'n':2}}"));
        assertThat(example.lines).singleElement().asString().contains("`id`", "binlog_row_image=FULL");
    }

    @Test
    void readsTheWrapperInEitherOrderOrWithoutASchema() {
        String schema = "{'fields':[{'field':'after','type':'struct','fields':[{'field':'n','type':'int16'}]}]}";
        String payload = "'payload':{'op':'c','after':{'n':1}}";
        example.decode(
                "{" + payload + ",'schema':" + schema + "}", "{'schema':null," + payload + "}", "{" + payload + "}");
        assertThat(example.lines)
                .containsExactly(
                        "create t [n SMALLINT]",
                        "insert t {n=1}",
                        "alter t n BIGINT",
                        "insert t {n=1}",
                        "insert t {n=1}");
    }

    @Test
    void readsFlinkCdcsSinkWhosePayloadContradictsItsSchema() {
        example.decode("""
                {'schema':{'type':'struct','fields':[{'type':'struct','field':'after','fields':[
                {'type':'int64','name':'io.debezium.time.MicroTime','field':'at'},
                {'type':'int64','name':'io.debezium.time.Timestamp','field':'ts'},
                {'type':'bytes','name':'io.debezium.data.Bits','parameters':{'length':'8'},'field':'b'}]}]},
                'payload':{'op':'c','after':{'at':'07:08:09','ts':'2024-03-05 07:08:09.1','b':'AQID'}}}""");
        assertThat(example.lines)
                .containsExactly(
                        "create t [at TIME(6), ts TIMESTAMP(3), b BYTES]",
                        "insert t {at=07:08:09, ts=2024-03-05 07:08:09.1, b=AQID}");
    }

    @Test
    void readsMongoDbsDocumentsAndKeys() {
        String source = "'source':{'connector':'mongodb','db':'d','collection':'x'}";
        example.decode(
                record("{'id':'5'}", "{'op':'c','after':'{\\'_id\\': 5,\\'n\\': true}'," + source + "}"),
                record("{'id':'5'}", "{'op':'d','before':null,'after':null," + source + "}"),
                record("{'id':'\\'5\\''}", "{'op':'d','before':null,'after':null," + source + "}"),
                record("{'id':'5'}", "{'op':'u','after':null,'patch':'{}'," + source + "}"));
        assertThat(example.lines)
                .startsWith(
                        "create d.x [_id BIGINT, n BOOLEAN] key [_id]",
                        "insert d.x {_id=5, n=true}",
                        "delete d.x {_id=5, n=null}",
                        "alter d.x _id STRING",
                        "delete d.x {_id=5, n=null}");
        assertThat(example.last()).contains("$.after", "capture.mode=change_streams_update_full");
    }
}
