package dev.cdccodec.it;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Canal's flat message, as Canal and its imitators write it. */
class CanalEnvelopeTest {
    private final Example example = new Example("value.format=canal-json");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Canal | 'type':'UPDATE','data':[{'a':1,'b':2}],'old':[{'b':null}] | update t {a=1, b=null} to {a=1, b=2}
            old before data | 'old':[{'b':3}],'data':[{'a':1,'b':2}],'type':'UPDATE' | update t {a=1, b=3} to {a=1, b=2}
            nothing changed | 'type':'UPDATE','data':[{'a':1}],'old':null | update t {a=1} to {a=1}
            delete | 'type':'DELETE','data':[{'a':1}],'old':null | delete t {a=1}
            early TiCDC | 'type':'DELETE','data':[{'a':1}],'old':[{'a':1}] | delete t {a=1}
            TiCDC | 'id':0,'type':'INSERT','data':[{'a':1}],'_tidb':{'commitTs':4} | insert t {a=1}
            early Alibaba DTS | 'type':'DELETE','old':[{'a':1}] | delete t {a=1}
            Alibaba DTS | 'type':'INIT','isDdl':false,'data':[{'a':1}] | insert t {a=1}
            Tencent DTS | 'type':'INSERT','data':[{'a':'1'}],'sqlType':{},'mysqlType':{'a':'bit'} | insert t {a=true}
            CKafka | 'type':'INSERT','data':[{'a':'01'}],'pkNames':null,'sqlType':null,'mysqlType':null | insert t {a=01}
            Paimon's ROW | 'type':'ROW','data':[{'a':1}] | insert t {a=1}
            Flink CDC | 'old':null,'data':[{'a':1.5}],'type':'INSERT','database':'d','table':'x','pkNames':[] | insert d.x {a=1.5}
            truncate | 'type':'TRUNCATE','isDdl':true,'database':'d','table':'x','data':null | truncate d.x
            """)
    void readsEachDialect(String dialect, String members, String event) {
        example.decode("{" + members + "}", "{" + members + "}");
        assertThat(example.lines).as(dialect).endsWith(event, event);
    }

    @Test
    void pairsEachRowWithItsOwnOldValues() {
        String rows = "{'type':'UPDATE','data':[{'a':1,'b':1},{'a':2,'b':2}],'old':";
        example.decode(rows + "[{'a':0},{'b':0}]}", rows + "[{'b':0}]}");
        assertThat(example.lines)
                .endsWith(
                        "update t {a=0, b=1} to {a=1, b=1}",
                        "update t {a=2, b=0} to {a=2, b=2}",
                        // Up to Canal 1.1.6, the leading entries are left out if they are empty.
                        "update t {a=1, b=1} to {a=1, b=1}",
                        "update t {a=2, b=0} to {a=2, b=2}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'type':'CREATE','isDdl':true", "'type':'ALTER','isDdl':true", "'type':'RENAME','isDdl':true",
                "'type':'CINDEX','isDdl':true", "'type':'DINDEX','isDdl':true", "'type':'DDL','isDdl':true",
                "'type':'QUERY','isDdl':false", "'type':'XACOMMIT','isDdl':false", "'type':'XAROLLBACK','isDdl':false",
                "'type':'GTID'", "'type':'MHEARTBEAT'", "'type':'TIDB_WATERMARK','_tidb':{'watermarkTs':1}"
            })
    void passesOverMessagesWithoutRows(String members) {
        String message = "{'data':null,'database':'','table':'','sql':'a statement'," + members + "}";
        assertThat(example.decode(message, message).lines).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'type':'INSERT','isDdl':false,'table':'x','data':null",
                "'type':'UPDATE','isDdl':false,'table':'x','data':null,'old':null",
                "'type':'DELETE','isDdl':false,'table':'x'",
                "'type':'INSERT','isDdl':false,'table':'x','data':[]",
                "'type':'DELETE','isDdl':false,'table':'x','data':null,'old':[]",
                // An update of several tables names none.
                "'type':'UPDATE','isDdl':false,'table':'','data':null",
                // Older Canal calls every statement DDL.
                "'type':'INSERT','isDdl':true,'table':'x','data':null"
            })
    void refusesAChangeThatWasLoggedAsAStatement(String members) {
        String message = "{'database':'d','sql':'%s',%s}";
        String row = message.formatted("", "'type':'INSERT','isDdl':false,'table':'x','data':[{'a':1}]");
        // The rows teach a template in which the statement's text may vary.
        example.decode(row, row.replace("''", "'one'"), row.replace("''", "'other'"));
        example.decode(message.formatted("secret", members));
        assertThat(example.last())
                .startsWith("error ")
                .contains("$.sql", "binlog_format=ROW")
                .doesNotContain("secret");

        Example skipping = new Example("value.format=canal-json", "ingestion.ignore-errors=true")
                .decode(message.formatted("secret", members), message.formatted("secret", members));
        assertThat(skipping.paths.fast.counters().skipped()).isEqualTo(2);
    }

    @Test
    void passesOverStatementsOnSystemAndFilteredTables() {
        String statement = "{'database':'%s','table':'%s','type':'INSERT','isDdl':false,'data':null,'sql':'INSERT'}";
        String healthCheck = statement.formatted("mysql", "ha_health_check");
        Example filtered = new Example("value.format=canal-json", "canal-json.table.include=ha_.*")
                .decode(healthCheck, healthCheck, statement.formatted("d", "other"));
        assertThat(filtered.lines).isEmpty();
        assertThat(filtered.decode(statement.formatted("d", "ha_health_check")).last())
                .contains("binlog_format=ROW");
    }

    @Test
    void readsRowsWhateverStatementOrFlagComesWithThem() {
        example.decode("{'type':'INSERT','isDdl':true,'sql':'INSERT','data':[{'a':1}]}");
        assertThat(example.lines).endsWith("insert t {a=1}");
    }

    @Test
    void forgetsADroppedTable() {
        String insert = "{'table':'x','type':'INSERT','pkNames':['a'],'data':[{'a':%s}]}";
        example.decode(insert.formatted("'one'"), "{'table':'x','type':'ERASE','isDdl':true}", insert.formatted("1"));
        assertThat(example.lines).endsWith("drop x", "create x [a BIGINT] key [a]", "insert x {a=1}");
    }

    @Test
    void takesTheTimeAtTheSource() {
        example.decode("{'type':'INSERT','data':[{}],'es':1000,'ts':1412}");
        assertThat(example.changes.get(0).sourceMillis()).isEqualTo(1000);
    }
}
