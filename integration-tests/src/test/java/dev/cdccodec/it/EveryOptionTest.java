package dev.cdccodec.it;

import static dev.cdccodec.it.Example.json;
import static dev.cdccodec.it.Example.record;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cdccodec.Codecs;
import dev.cdccodec.api.Header;
import dev.cdccodec.api.Option;
import dev.cdccodec.api.OptionException;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.json.KafkaPayloadConverter;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each decoding option of the JSON formats does what it says, and the same records come out otherwise without it. */
class EveryOptionTest {
    private static final String JSON = "value.format=json";
    private static final String CANAL = "value.format=canal-json";
    private static final String KEYS = "key.format=json";

    public static final class FromBase64 implements KafkaPayloadConverter {
        @Override
        public byte[] convert(byte[] value) {
            return Base64.getDecoder().decode(value);
        }
    }

    /** An option, the others that are set beside it, some records, and what their events must then say. */
    static final class Case {
        final String option;
        final List<String> others;
        final List<RawRecord> records = new ArrayList<>();
        String expected;

        Case(String option, String... others) {
            this.option = option;
            this.others = List.of(others);
        }

        Case on(String... values) {
            Stream.of(values).forEach(value -> records.add(record(null, value)));
            return this;
        }

        Case on(RawRecord... more) {
            records.addAll(List.of(more));
            return this;
        }

        Case gives(String... lines) {
            expected = String.join("\n", lines);
            return this;
        }

        String transcript(Stream<String> options) {
            Example example = new Example(options.toArray(String[]::new)).decode(records.toArray(RawRecord[]::new));
            return String.join("\n", example.lines) + "\nskipped "
                    + example.paths.fast.counters().skipped() + "\nsamples " + example.paths.fast.sampleSize();
        }

        @Override
        public String toString() {
            return option;
        }
    }

    static Stream<Case> cases() {
        return Stream.of(
                        common(),
                        columns(),
                        plainJson(),
                        debezium(),
                        canal(),
                        typing("json", "{'a':%s}"),
                        typing("debezium-json", "{'op':'c','after':{'a':%s}}"),
                        typing("canal-json", "{'type':'INSERT','data':[{'a':%s}]}"))
                .flatMap(List::stream);
    }

    @ParameterizedTest
    @MethodSource("cases")
    void takesEffect(Case test) {
        assertThat(test.transcript(Stream.concat(test.others.stream(), Stream.of(test.option))))
                .contains(test.expected);
        assertThat(test.transcript(test.others.stream())).doesNotContain(test.expected);
    }

    @Test
    void noOptionLacksACase() {
        List<String> tested = cases().map(test -> test.option.split("=", 2)[0]).toList();
        assertThat(Stream.of("", "json", "debezium-json", "canal-json")
                        .flatMap(heading -> Codecs.decodeOptions().get(heading).stream())
                        .map(Option::name)
                        .filter(name -> !name.endsWith(".distributed-tables")))
                .isSubsetOf(tested);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "debezium-json.distributed-tables=true",
                "canal-json.distributed-tables=true",
                "canal-json.infer-schema.primitive-as-string=true",
                "key.debezium-json.infer-schema.primitive-as-string=true",
                "format=json",
                "properties.bootstrap.servers=broker:9092"
            })
    void acceptsOptionsThatConcernSomethingElse(String option) {
        assertThat(new Example("value.format=DEBEZIUM_JSON", option).decode("{'op':'c','after':{'a':1}}").lines)
                .containsExactly("create t [a BIGINT]", "insert t {a=1}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            value.fromat=json | unknown option value.fromat; the nearest is value.format
            value.format=avro | 'avro' is none of these
            key.format=canal-json | canal-json is not a format of keys
            schema.inference.strategy=fixed | takes continuous, static
            ingestion.ignore-errors=yes | takes true, false
            limits.max-depth=0 | takes a whole number from 1
            local-time-zone=Mars/Olympus | option local-time-zone takes a zone
            metadata.list=topic,ofset | the nearest is offset
            key.fields-prefix=k_ | key.fields-prefix needs key.format
            key.format=json & key.fields-prefix=a & value.fields-prefix=ab | may be a prefix of the other
            scan.header-filter=team | 'team' is not key:value
            source-expand=a:c;b:c | c is an output twice
            scan.value.initial-schemas.ddls=CREATE TABLE t (a TEXT) | line 1, column 19
            format=json & json.decode.empty-value-as-delete.enabled=true | needs key.format
            format=json & json.decode.parser-table-id.fields=a,b,c,d | one to three
            format=json & json.decode.converter-class=java.lang.String | KafkaPayloadConverter
            format=canal-json & value.canal-json.table.include=( | takes a Java pattern
            """)
    void refusesABadOptionWhenTheDecoderIsBuilt(String options, String message) {
        Map<String, String> named = Example.options(options.split(" & ", -1));
        assertThatThrownBy(() -> Codecs.decoder(named))
                .isInstanceOf(OptionException.class)
                .hasMessageContaining(message);
    }

    private static List<Case> common() {
        return List.of(
                new Case(JSON).on("{'a':1}").gives("insert t {a=1}"),
                new Case("format=json").on("{'a':1}").gives("insert t {a=1}"),
                new Case("schema.inference.strategy=STATIC", JSON)
                        .on("{'a':1,'b':null}", "{'a':2,'b':3,'c':4}", "{'a':1.5}")
                        .gives(
                                "create t [a BIGINT, b STRING]",
                                "insert t {a=1, b=null}",
                                "insert t {a=2, b=3}",
                                "error topic t: $.a: column `a` BIGINT cannot hold a number with a fraction"),
                new Case("scan.max.pre.fetch.records=0").gives("samples 0"),
                new Case(
                                "scan.value.initial-schemas.ddls=CREATE TABLE t (b INT PRIMARY KEY NOT ENFORCED, c DATE)",
                                JSON)
                        .on("{'a':1,'b':2}")
                        .gives("create t [b INT, c DATE, a BIGINT] key [b]"),
                new Case("scan.header-filter=team:a|team:b&!env:dev", JSON)
                        .on(headed(1, "team", "a", "env", "dev"), headed(2, "team", "c"), headed(3, "team", "b"))
                        .gives("create t [n BIGINT]", "insert t {n=3}", "skipped 0"),
                new Case("local-time-zone=+08:00", JSON, "json.infer-schema.fixed-types=a TIMESTAMP_LTZ(0)")
                        .on("{'a':'2024-03-05 08:00:00'}")
                        .gives("{a=2024-03-05 00:00:00Z}"),
                new Case("ingestion.ignore-errors=true", JSON)
                        .on("{", "{'a':1}")
                        .gives("{a=1}", "skipped 1"),
                new Case("ingestion.error-tolerance.max-count=2", JSON, "ingestion.ignore-errors=true")
                        .on("{", "{", "{")
                        .gives("all that ingestion.error-tolerance.max-count allows)", "skipped 2"),
                new Case("limits.max-record-bytes=7", JSON)
                        .on("{'a':1}", "{'a':10}")
                        .gives(
                                "{a=1}",
                                "error topic t: the record has 8 bytes, more than the 7 that limits.max-record"),
                new Case("limits.max-depth=2", JSON)
                        .on("{'a':[1]}", "{'a':[[1]]}")
                        .gives(
                                "{a=[1]}",
                                "error topic t: the message nests deeper than the 2 levels that limits.max-d"),
                new Case("limits.max-columns=1", JSON)
                        .on("{'a':1}", "{'b':1}")
                        .gives(
                                "{a=1}",
                                "error topic t: table t would have more than 1 columns; raise limits.max-columns"),
                new Case("limits.max-tables=1", JSON)
                        .on(record(null, "{'a':1}"), RawRecord.of("u", null, json("{}")))
                        .gives("{a=1}", "error topic u: there would be more than 1 tables; raise limits.max-tables"),
                new Case("source-expand=t:d.a,d.b", JSON)
                        .on("{'a':1}")
                        .gives(
                                "create d.a [a BIGINT]",
                                "create d.b [a BIGINT]",
                                "insert d.a {a=1}",
                                "insert d.b {a=1}"));
    }

    private static List<Case> columns() {
        RawRecord keyed = record("{'id':1}", "{'a':2}");
        RawRecord twice = record("{'a':1}", "{'a':2}");
        RawRecord full = RawRecord.builder("t")
                .key(new byte[] {-1})
                .value(json("{}"))
                .partition(2)
                .offset(3)
                .timestamp(1001, RawRecord.TimestampType.LOG_APPEND_TIME)
                .headers(List.of(new Header("h", new byte[] {1})))
                .build();
        return List.of(
                new Case(KEYS, JSON).on(keyed, record(null, "{'a':3}")).gives("{id=1, a=2}", "insert t {id=null, a=3}"),
                new Case(KEYS, JSON).on(twice).gives("both have `a`; set scan.duplicate-field.strategy"),
                new Case(KEYS, JSON)
                        .on(record("{'schema':{'fields':[{'field':'id','type':'int8'}]},'payload':{'id':1}}", "{}"))
                        .gives("[id TINYINT]"),
                new Case("key.fields-prefix=k_", JSON, KEYS).on(twice).gives("{k_a=1, a=2}"),
                new Case("value.fields-prefix=v_", KEYS)
                        .on(record("{'a':1}", "{'op':'c','after':{'a':2}}"))
                        .gives("[a BIGINT, v_a BIGINT] key [v_a]"),
                new Case("scan.duplicate-field.strategy=prefer-key", JSON, KEYS)
                        .on(twice)
                        .gives("{a=1}"),
                new Case("scan.duplicate-field.strategy=PREFER_VALUE", JSON, KEYS)
                        .on(twice)
                        .gives("{a=2}"),
                new Case("key.json.infer-schema.primitive-as-string=true", JSON, KEYS)
                        .on(keyed)
                        .gives("[id STRING, a BIGINT]"),
                new Case(
                                "value.json.infer-schema.primitive-as-string=false",
                                JSON,
                                "json.infer-schema.primitive-as-string=true")
                        .on(keyed)
                        .gives("[a BIGINT]"),
                new Case("metadata.list=topic, partition,offset,timestamp,timestamp-type,leader-epoch", JSON)
                        .on(full)
                        .gives(
                                "[topic STRING, partition INT, offset BIGINT, timestamp TIMESTAMP_LTZ(3),"
                                        + " timestamp-type STRING, leader-epoch INT]",
                                "insert t {topic=t, partition=2, offset=3, timestamp=1970-01-01 00:00:01.001Z,"
                                        + " timestamp-type=LogAppendTime, leader-epoch=null}"),
                new Case("metadata.list=headers,__raw_key__,__raw_value__", JSON)
                        .on(full)
                        .gives("{headers={\"h\":\"AQ==\"}, __raw_key__=/w==, __raw_value__={}}"),
                new Case("metadata.list=topic", JSON).on("{'topic':1}").gives("would share the column `topic`"));
    }

    private static List<Case> typing(String format, String row) {
        String chosen = "value.format=" + format;
        String wall = "{'type':'int64','name':'io.debezium.time.Timestamp','field':'a'}";
        String timestamp = switch (format) {
            case "json" -> "{'schema':{'fields':[" + wall + "]},'payload':{'a':0}}";
            case "debezium-json" ->
                "{'schema':{'fields':[{'field':'after','fields':[" + wall + "]}]},'payload':" + row.formatted(0) + "}";
            default -> "{'type':'INSERT','mysqlType':{'a':'timestamp'},'data':[{'a':'1970-01-01 00:00:00 +00:00'}]}";
        };
        String asString = format + ".infer-schema.primitive-as-string=true";
        return List.of(
                new Case(format + ".ignore-parse-errors=true", chosen).on("{").gives("skipped 1"),
                new Case(asString, chosen).on(row.formatted("1.50")).gives("[a STRING]", "insert t {a=1.50}"),
                new Case(format + ".infer-schema.string-type-inference=false", chosen)
                        .on(row.formatted("'2024-03-05'"))
                        .gives("[a STRING]"),
                new Case(format + ".timestamp-format.standard=ISO-8601", chosen, asString)
                        .on(timestamp)
                        .gives("{a=1970-01-01T00:00:00}"));
    }

    private static List<Case> plainJson() {
        return List.of(
                new Case("json.infer-schema.flatten-nested-columns.enable=true", JSON)
                        .on("{'a':{'b':{'c':1},'d':[{'e':2}],'f':{}}}")
                        .gives("{a.b.c=1, a.d=[{\"e\":2}], a.f={}}"),
                new Case("json.decode.parser-table-id.fields=d,x", JSON)
                        .on("{'x':7,'d':'db'}", "{'x':7}")
                        .gives(
                                "insert db.7 {x=7, d=db}",
                                "error topic t: $: expected the field `d` to name the row's table"),
                new Case("json.infer-schema.fixed-types=a DECIMAL(4, 2)", JSON)
                        .on("{'a':'1.5'}", "{'a':100}")
                        .gives("{a=1.50}", "error topic t: $.a: column `a` DECIMAL(4, 2) cannot hold"),
                new Case("json.decode.converter-class=" + FromBase64.class.getName(), JSON)
                        .on("eyJhIjoxfQ==", "?")
                        .gives("{a=1}", "error topic t: json.decode.converter-class refused the value"),
                new Case("json.decode.empty-value-as-delete.enabled=true", JSON, KEYS)
                        .on(record("{'id':1}", "{'a':2}"), record("{'id':1}", null), record("{'id':2}", ""))
                        .gives(
                                "key [id]",
                                "insert t {id=1, a=2}",
                                "delete t {id=1, a=null}",
                                "delete t {id=2, a=null}"));
    }

    private static List<Case> debezium() {
        String ddl = "scan.value.initial-schemas.ddls=CREATE TABLE t (a DATE, b DECIMAL(4, 2))";
        String advice =
                " column in a message without a schema; if the DDL mirrors the source's types, set debezium-json";
        return List.of(
                new Case("debezium-json.schema-include=true")
                        .on("{'op':'c','after':{}}")
                        .gives("expected schema and payload"),
                new Case("debezium-json.decode.wire-forms=true", ddl)
                        .on("{'op':'c','after':{'a':1,'b':'BNI='}}")
                        .gives("{a=1970-01-02, b=12.34}"),
                new Case(ddl).on("{'op':'c','after':{'a':1}}").gives("an integer for a DATE" + advice),
                new Case(ddl).on("{'op':'c','after':{'b':'BNI='}}").gives("Base64 for a DECIMAL(4, 2)" + advice));
    }

    private static List<Case> canal() {
        String insert = "{'database':'%s','table':'%s','type':'INSERT','data':%s}";
        String typed = "{'type':'INSERT','data':[{'a':'1'}],'mysqlType':{'a':'tinyint(1)'},'sqlType':{'a':4}}";
        String strategy = "canal-json.infer-schema.strategy=";
        return List.of(
                new Case("canal-json.database.include=d\\d", CANAL)
                        .on(insert.formatted("d1", "x", "[{}]"), insert.formatted("d12", "x", "[7]"))
                        .gives("insert d1.x {}", "skipped 0"),
                new Case("canal-json.table.include=x|y", CANAL)
                        .on(insert.formatted("d", "y", "[{}]"), insert.formatted("d", "xy", "[{}]"))
                        .gives("insert d.y {}", "skipped 0"),
                new Case(strategy + "MYSQL_TYPE", CANAL).on(typed).gives("[a BOOLEAN]"),
                new Case(strategy + "MYSQL_TYPE", CANAL)
                        .on(insert.formatted("d", "x", "[{}]"))
                        .gives("$.mysqlType: expected the column types"),
                new Case(strategy + "SQL_TYPE", CANAL).on(typed).gives("[a INT]"),
                new Case(strategy + "VALUES", CANAL).on(typed).gives("[a STRING]"),
                new Case("canal-json.mysql.treat-tinyint1-as-boolean.enabled=false", CANAL, strategy + "MYSQL_TYPE")
                        .on(typed)
                        .gives("[a TINYINT]"),
                new Case(
                                "canal-json.mysql.treat-mysql-timestamp-as-datetime-enabled=false",
                                CANAL,
                                "local-time-zone=Asia/Shanghai")
                        .on("{'type':'INSERT','data':[{'a':'2024-03-05 08:00:00'}],'mysqlType':{'a':'timestamp'}}")
                        .gives("[a TIMESTAMP_LTZ(0)]", "insert t {a=2024-03-05 00:00:00Z}"));
    }

    private static RawRecord headed(int number, String... namesAndValues) {
        List<Header> headers = new ArrayList<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            headers.add(new Header(namesAndValues[i], json(namesAndValues[i + 1])));
        }
        return RawRecord.builder("t")
                .value(json("{'n':" + number + "}"))
                .headers(headers)
                .build();
    }
}
