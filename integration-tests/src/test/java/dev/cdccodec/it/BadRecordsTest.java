package dev.cdccodec.it;

import static dev.cdccodec.it.Example.json;
import static dev.cdccodec.it.Example.record;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.cdccodec.Codecs;
import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.Decoder;
import dev.cdccodec.api.DirtyRecordListener;
import dev.cdccodec.api.Position;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.TableId;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a user is told of a record that cannot be decoded. */
class BadRecordsTest {
    private final List<String> heard = new ArrayList<>();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            json | {'a':[1,{'b':'SECRET | $.a[1].b: the JSON is cut off after 20 bytes
            json | {'a':SECRET} | $.a: expected JSON, but the syntax is wrong near byte
            json | {'a':01} | $.a: expected JSON, but the syntax is wrong
            json | {'a':NaN} | $.a: expected JSON, but the syntax is wrong
            json | {'a':1} SECRET | expected one JSON value, but more follows it at byte 8
            json | {'a':1}{'a':2} | more follows it at byte 7
            json | 'SECRET' | $: expected an object, found a string
            json | [{'a':1},7] | $[1]: expected an object, found a number
            json | {'a':'SECRET\\ud800'} | $.a: expected Unicode text, found an unpaired surrogate
            json | {'schema':{'fields':[{'field':'a','type':'SECRET'}]},'payload':{}} | $.schema.fields[0].type: expected one of Connect's types
            debezium-json | {'a':'SECRET'} | it looks like json, so set value.format=json
            debezium-json | {'type':'INSERT','data':[{'a':'SECRET'}]} | set value.format=canal-json
            debezium-json | {'database':'d','table':'x','type':'insert','data':{}} | set value.format=maxwell-json
            debezium-json | {'op':'SECRET'} | $.op: expected one of c, r, u, d, t and m
            debezium-json | {'op':1} | $.op: expected a string, found a number
            debezium-json | {'op':'c'} | $.after: expected an object, found nothing
            debezium-json | {'op':'u','before':[],'after':{}} | $.before: expected an object, found an array
            debezium-json | {'op':'c','after':{},'source':'SECRET'} | $.source: expected an object, found a string
            canal-json | {'op':'c','after':{'a':'SECRET'}} | set value.format=debezium-json
            canal-json | {'database':'d','table':'x','type':'insert','data':{}} | set value.format=maxwell-json
            canal-json | {'type':'SECRET','data':[]} | a type such as INSERT, UPDATE or DELETE
            canal-json | {'type':'INSERT','data':null} | $.data: expected an array, found null
            canal-json | {'type':'INSERT','data':[{},'SECRET']} | $.data[1]: expected an object, found a string
            canal-json | {'type':'UPDATE','data':[{}],'old':[{},{}]} | $.old: expected at most 1 old rows, found 2
            canal-json | {'type':'INSERT','data':[{}],'pkNames':'a'} | $.pkNames: expected an array, found a string
            canal-json | {'type':'UPDATE','data':[{'b':1}],'old':[{'a':1}],'pkNames':['a']} | binlog_row_image=FULL
            canal-json | {'type':'INSERT','data':[{}],'_tidb':{'onlyHandleKey':true}} | $._tidb: TiCDC cut this row down
            canal-json | {'type':'INSERT','data':[{'a':'JSON_SET(SECRET)'}],'mysqlType':{'a':'json'}} | $.data[0].a: expected JSON, found a partial update
            """)
    void namesThePlaceAndTheCauseButNoContents(String format, String message, String error) {
        Example example = new Example("value.format=" + format).decode(message);
        assertThat(example.lines).singleElement().asString().contains(error).doesNotContain("SECRET", "\n");
        assertThat(example.paths.fast.tables()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "7b2261223a22ff227d, byte 6 is not UTF-8",
        "7b2261223a22eda080227d, byte 6 is not UTF-8",
        "fffe7b007d00, byte 0 is not UTF-8",
        "100118072a00, set value.format=canal-protobuf",
        "00000000070261, a schema registry's Avro or protobuf"
    })
    void explainsBytesThatAreNotJson(String hex, String error) {
        Example example = new Example("value.format=json")
                .decode("{'a':'x'}")
                .decode(RawRecord.of("t", null, HexFormat.of().parseHex(hex)));
        assertThat(example.last()).contains(error);
    }

    @Test
    void saysWhenTheFaultIsInTheKey() {
        Example example = new Example("value.format=json", "key.format=json").decode(record("7", "{}"));
        assertThat(example.last()).contains("in the key, expected an object, found a number");
    }

    @Test
    void givesThePlaceAsFields() {
        RawRecord record =
                RawRecord.builder("t").partition(2).offset(7).value(json("[1]")).build();
        assertThatExceptionOfType(DecodeException.class)
                .isThrownBy(() -> decoder().decode(record, event -> {}))
                .withMessageStartingWith("topic t, partition 2, offset 7: $[0]: expected an object")
                .withMessageContaining("ingestion.ignore-errors=true")
                .returns(new Position("t", 2, 7), DecodeException::position)
                .returns("$[0]", DecodeException::path);
    }

    @Test
    void reportsAndCountsWhatItSkipsButNotWhatItSamples() {
        Decoder decoder = decoder("ingestion.ignore-errors=true");
        decoder.sample(record(null, "{"));
        for (String value : List.of("{'a':1}", "{'a':2}", "[{'b':1},2]", "{'a':2.5}")) {
            decoder.decode(record(null, value), event -> {});
        }
        assertThat(heard).containsExactly("11 bytes at $[1]");
        assertThat(decoder.counters()).isEqualTo(new Decoder.Counters(4, 5, 1, 2, 3));
    }

    @Test
    void reportsEachLeftOutNameOnce() {
        Decoder decoder = decoder("schema.inference.strategy=static");
        for (String value : List.of("{'a':1}", "{'a':1,'b':1}", "{'b':2,'c':1}", "{'c':2}")) {
            decoder.decode(record(null, value), event -> {});
        }
        assertThat(heard).containsExactly("t.b", "t.c");
    }

    @Test
    void neverSkipsARecordBecauseItsConsumerFailed() {
        Decoder decoder = decoder("ingestion.ignore-errors=true");
        RawRecord record = record(null, "{'a':1}");
        assertThatExceptionOfType(DecodeException.class)
                .isThrownBy(() -> decoder.decode(record, event -> {
                    throw new DecodeException("from another decoder");
                }));
        assertThatIllegalStateException()
                .isThrownBy(() -> decoder.decode(record, event -> decoder.snapshot()))
                .withMessageContaining("must not call back");
        assertThat(heard).isEmpty();
        assertThat(decoder.tables()).isEmpty();
    }

    @Test
    void refusesAValueThatAStaticFloatColumnOfZerosCannotHold() {
        String message = "{'schema':{'fields':[{'field':'a',%s}]},'payload':{'a':%s}}";
        String decimal = "'type':'bytes','name':'org.apache.kafka.connect.data.Decimal','parameters':{'scale':'0'}";
        Example example = new Example("value.format=json", "schema.inference.strategy=static")
                .decode(message.formatted("'type':'float'", "0.0"), message.formatted(decimal, "'AA=='"));
        assertThat(example.last()).contains("column `a` FLOAT cannot hold");
    }

    private Decoder decoder(String... options) {
        return Codecs.decoderBuilder()
                .options(Example.options("value.format=json"))
                .options(Example.options(options))
                .listener(new DirtyRecordListener() {
                    @Override
                    public void recordSkipped(RawRecord record, DecodeException cause) {
                        heard.add(record.value().length + " bytes at " + cause.path());
                    }

                    @Override
                    public void fieldLeftOut(TableId table, String field) {
                        heard.add(table + "." + field);
                    }
                })
                .build();
    }
}
