package dev.cdccodec.maxwell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cdccodec.Codecs;
import dev.cdccodec.api.ChangeEvent;
import dev.cdccodec.api.DataType;
import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.Decoder;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.TableId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Messages are written with single quotes, for double ones. */
class ReadingTest {
    private static final String NAMES = "{'database':'shop','table':'tea',";

    private final Decoder decoder = Codecs.decoder(Map.of("value.format", "maxwell-json"));
    private final List<ChangeEvent> events = new ArrayList<>();

    @Test
    void readsEachKindOfRowOnBothPaths() {
        for (int i = 0; i < 20; i++) {
            String head = NAMES + "'ts':170000000" + i % 10 + ",'xid':" + i
                    + (i % 2 == 0 ? ",'commit':true" : ",'xoffset':" + i);
            assertThat(row(head + ",'type':'bootstrap-insert','data':{'id':1,'note':null}}"))
                    .isInstanceOf(RowChange.Insert.class);
            assertThat(row(head + ",'type':'insert','data':{'id':2,'note':'a'}}"))
                    .isInstanceOf(RowChange.Insert.class)
                    .returns(TableId.of("shop", "tea"), RowChange::table)
                    .returns(1_700_000_000_000L + i % 10 * 1000L, RowChange::sourceMillis);
            RowChange update = row(head + ",'type':'update','data':{'id':1,'note':'b'},'old':{'note':null}}");
            assertThat(update.before()).hasToString("{id=1, note=null}");
            assertThat(update.after()).hasToString("{id=1, note=b}");
            RowChange delete = row(head + ",'type':'delete','data':{'id':2,'note':'a'}}");
            assertThat(delete).isInstanceOf(RowChange.Delete.class);
            assertThat(delete.before()).hasToString("{id=2, note=a}");
        }
        assertThat(decoder.counters().fastPathMisses()).isLessThan(20);
    }

    @Test
    void anUpdateThatChangedNothingHasNoOld() {
        RowChange update = row(NAMES + "'type':'update','data':{'id':1}}");
        assertThat(update).isInstanceOf(RowChange.Update.class).returns(update.after(), RowChange::before);
    }

    @Test
    void typesComeFromTheValues() {
        RowChange insert =
                row(NAMES + "'type':'insert','data':{'n':18446744073709551615,'at':'2024-03-05 07:08:09.120000',"
                        + "'set':['a', 'b'],'zero':'0000-00-00 00:00:00'}}");
        Schema schema = insert.after().schema();
        assertThat(schema.type(0)).isEqualTo(DataType.decimal(20, 0));
        assertThat(schema.type(1)).isEqualTo(DataType.timestamp(3));
        assertThat(insert.after().get("set")).isEqualTo("[\"a\",\"b\"]");
        assertThat(insert.after().get("zero")).isEqualTo("0000-00-00 00:00:00");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ,'primary_key_columns':['b','Id'] | {'pk.b':2}                                      | [b, Id]
            ,'xid':1                          | {'database':'shop','table':'tea','pk.id':1,'pk.b':2} | [Id, b]
            ,'xid':1                          | {'database':'shop','table':'tea','_uuid':'x'}   | []
            ,'xid':1                          | {'pk.id':1,'pk.excluded':2}                     | []
            ,'xid':1                          | not JSON                                        | []
            """)
    void theKeyIsListedOrElseInTheKafkaKey(String more, String key, String expected) {
        decoder.decode(
                RawRecord.of(
                        "t", json(key), json(NAMES + "'type':'insert','data':{'Id':1,'b':2,'table':3}" + more + "}")),
                events::add);
        assertThat(decoder.tables().get(0).schema().primaryKey()).hasToString(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                NAMES + "'type':'bootstrap-start','ts':1,'data':{}}",
                NAMES + "'type':'bootstrap-complete','ts':1,'data':{}}",
                NAMES + "'type':'table-alter','old':{'columns':[]},'def':{'columns':[]},'sql':'alter table tea'}",
                NAMES + "'type':'table-drop','sql':'drop table tea'}",
                "{'type':'database-create','database':'shop','charset':'utf8mb4'}"
            })
    void otherMessagesGiveNoEvent(String message) {
        decode(message);
        decode(message);
        assertThat(events).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'op':'c','after':{'id':1}}                                 | looks like debezium-json
            {'database':'d','type':'INSERT','data':[{'id':'1'}]}        | looks like canal-json
            {'database':'d','type':'ALTER','isDdl':true,'data':null}    | looks like canal-json
            {'type':'click','page':'home'}                              | looks like json
            {'database':'d','table':'t','type':'merge','data':{'id':1}} | a type such as insert
            {'database':'d','table':'t','type':'insert'}                | an object in data
            {'database':'d','table':'t','type':'insert','data':7}       | $.data: expected an object
            {'type':'delete','data':null,'query':'DELETE FROM t'}       | $.data: expected an object
            {'type':'insert','encrypted':{'iv':'','bytes':''}}          | encrypt=none
            {'type':'update','data':{'a':1},'primary_key_columns':['id']} | binlog_row_image
            """)
    void refusesWhatItCannotRead(String message, String words) {
        assertThatThrownBy(() -> decode(message))
                .isInstanceOf(DecodeException.class)
                .hasMessageContaining(words);
        assertThat(events).isEmpty();
        assertThat(decoder.tables()).isEmpty();
    }

    private RowChange row(String message) {
        events.clear();
        decode(message);
        return (RowChange) events.get(events.size() - 1);
    }

    private void decode(String message) {
        decoder.decode(RawRecord.of("maxwell", null, json(message)), events::add);
    }

    private static byte[] json(String text) {
        return text.replace('\'', '"').getBytes(UTF_8);
    }
}
