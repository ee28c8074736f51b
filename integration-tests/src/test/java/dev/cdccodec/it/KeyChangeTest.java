package dev.cdccodec.it;

import static dev.cdccodec.it.Example.record;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.cdccodec.Codecs;
import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.Decoder;
import dev.cdccodec.api.Encoder;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.SchemaChange;
import dev.cdccodec.api.TableId;
import dev.cdccodec.inference.ddl.Ddl;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A table's primary key changes upstream, while its columns stay as they are. */
class KeyChangeTest {
    private static final TableId TABLE = TableId.of("d", "t");
    private static final String DDL = "CREATE TABLE d.t (id BIGINT, shop BIGINT, PRIMARY KEY (%s) NOT ENFORCED)";
    private static final String DEBEZIUM = "{'op':'c','source':{'db':'d','table':'t'},'after':%s}";
    private static final String ROW = "{'id':1,'shop':2}";
    private static final String REFUSAL = "table d.t has the primary key (`id`), but this record's is (`id`, `shop`)";

    /** Each way in which a record names its key. */
    enum Source {
        CANAL("canal-json"),
        CANAL_PROTOBUF("canal-protobuf"),
        MAXWELL("maxwell-json"),
        MAXWELL_KAFKA_KEY("maxwell-json"),
        DEBEZIUM_KEY("debezium-json"),
        DEBEZIUM_WRAPPED_KEY("debezium-json"),
        DEBEZIUM_ROUTED_KEY("debezium-json");

        private final String format;

        Source(String format) {
            this.format = format;
        }

        Example example(String... options) {
            return new Example(Stream.concat(Stream.of("value.format=" + format), Stream.of(options))
                    .toArray(String[]::new));
        }

        RawRecord keyedBy(String... key) {
            String row = DEBEZIUM.formatted(ROW);
            return switch (this) {
                case CANAL, CANAL_PROTOBUF, MAXWELL -> encoded(key);
                case MAXWELL_KAFKA_KEY ->
                    record(
                            key.length == 0 ? "{'table':'t','_uuid':'x'}" : "{'table':'t'," + members("pk.", key) + "}",
                            "{'database':'d','table':'t','type':'insert','data':" + ROW + "}");
                case DEBEZIUM_KEY -> record(key.length == 0 ? null : "{" + members("", key) + "}", row);
                case DEBEZIUM_WRAPPED_KEY -> record("{'schema':null,'payload':{" + members("", key) + "}}", row);
                case DEBEZIUM_ROUTED_KEY ->
                    record(
                            "{" + members("", key) + (key.length == 0 ? "" : ",")
                                    + "'__dbz__physicalTableIdentifier':'d.t'}",
                            row);
            };
        }

        private RawRecord encoded(String... key) {
            Schema schema = Schema.of(declared("id").columns(), List.of(key));
            Encoder encoder = Codecs.encoder(Map.of("value.format", format));
            List<RawRecord> records = new ArrayList<>();
            encoder.encode(new SchemaChange.CreateTable(TABLE, schema), records::add);
            encoder.encode(new RowChange.Insert(TABLE, Row.of(schema, 1L, 2L), 1000), records::add);
            return records.get(0);
        }

        private static String members(String prefix, String... key) {
            return Stream.of(key).map(name -> "'" + prefix + name + "':1").collect(Collectors.joining(","));
        }
    }

    @ParameterizedTest
    @EnumSource
    void refusesAnotherKeyOnBothPathsAndLearnsNothing(Source source) {
        Example example = source.example().decode(source.keyedBy("id"), source.keyedBy("id"));
        assertThat(example.paths.hits()).isEqualTo(1);
        byte[] before = example.paths.fast.snapshot();

        assertThat(example.decode(source.keyedBy("id", "shop")).last())
                .contains(REFUSAL, "PRIMARY KEY in scan.value.initial-schemas.ddls")
                .doesNotContain("ignore-errors");
        assertThat(example.decode(source.keyedBy("shop")).last()).contains("this record's is (`shop`)");
        assertThat(example.changes).hasSize(2);
        assertThat(example.paths.fast.snapshot()).isEqualTo(before);
        assertThat(example.decode(source.keyedBy("id")).changes).hasSize(3);
    }

    /** PostgreSQL's deletes would no longer hold the whole of the announced key. */
    @ParameterizedTest
    @EnumSource
    void refusesAKeyThatLosesAColumn(Source source) {
        Example example = source.example().decode(source.keyedBy("id", "shop"), source.keyedBy("id"));
        assertThat(example.last()).contains("(`id`, `shop`), but this record's is (`id`)");
    }

    @ParameterizedTest
    @EnumSource
    void takesAnotherOrderAndNoKeyAndStillNoticesAChange(Source source) {
        Example example = source.example()
                .decode(source.keyedBy("id", "shop"), source.keyedBy("shop", "id"), source.keyedBy(), source.keyedBy());
        assertThat(example.changes).hasSize(4);
        assertThat(example.decode(source.keyedBy("shop")).last()).contains("this record's is (`shop`)");
    }

    @ParameterizedTest
    @EnumSource
    void aTableThatWasCreatedWithoutAKeyStaysSo(Source source) {
        Example example = source.example().decode(source.keyedBy(), source.keyedBy("id"), source.keyedBy("shop"));
        assertThat(example.changes).hasSize(3);
        assertThat(keyOf(example)).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void aDeclaredKeyBeatsEveryMessages(Source source) {
        Example example = source.example(ddl("shop")).decode(source.keyedBy("id"), source.keyedBy("id", "shop"));
        assertThat(example.changes).hasSize(2);
        assertThat(keyOf(example)).containsExactly("shop");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ingestion.ignore-errors=true",
                "canal-json.ignore-parse-errors=true",
                "schema.inference.strategy=static",
                "scan.value.initial-schemas.ddls=CREATE TABLE d.t (id BIGINT)"
            })
    void noOtherOptionHidesTheChange(String option) {
        Decoder decoder = Source.CANAL.example(option).decode(Source.CANAL.keyedBy("id")).paths.fast;
        assertThatExceptionOfType(DecodeException.class)
                .isThrownBy(() -> decoder.decode(Source.CANAL.keyedBy("id", "shop"), event -> {}))
                .withMessageContaining(REFUSAL)
                .matches(fault -> !fault.isSkippable() && fault.position() != null);
        assertThat(decoder.counters().skipped()).isZero();
    }

    @Test
    void refusesOtherKeyFieldsInAnUpsertTopic() {
        Example example = new Example(
                        "value.format=json", "key.format=json", "json.decode.empty-value-as-delete.enabled=true")
                .decode(record("{'id':1}", "{'n':1}"), record("{'id':1,'shop':2}", "{'n':2}"));
        assertThat(example.last()).contains("this record's is (`id`, `shop`)");
        assertThat(example.decode(record("{'shop':2}", null)).last()).contains("this record's is (`shop`)");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "{'id':12345}|true",
                "{'id':'a\\',\\'shop\\':2'}|true",
                "{'id':{'scale':0,'value':'AQ=='}}|true",
                "Struct{id=1,shop=2}|true",
                "{id=1, shop=2}|true",
                "|true",
                "{ 'id': 1 }|false",
                "{'id':1,'other':2}|false",
                "{'id':1,'shop':|false"
            })
    void kafkaKeysThatNameNoOtherColumnPassAndMostKeepTheFastPath(String key, boolean fast) {
        Example example = new Example().decode(Source.DEBEZIUM_KEY.keyedBy("id"), record(key, DEBEZIUM.formatted(ROW)));
        assertThat(example.changes).hasSize(2);
        assertThat(example.paths.hits()).isEqualTo(fast ? 1 : 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\uFEFF{'id':1,'shop':2}", " {\n'id':1,'shop':2}", "{'id':1,'\\u0073hop':2}"})
    void noticesAChangeHoweverTheKafkaKeyIsSpelled(String key) {
        Example example = new Example().decode(Source.DEBEZIUM_KEY.keyedBy("id"), record(key, DEBEZIUM.formatted(ROW)));
        assertThat(example.last()).contains(REFUSAL);
    }

    @Test
    void aRowThatLacksAMemberOfItsKafkaKeyChangesNoKey() {
        Example example = new Example()
                .decode(
                        Source.DEBEZIUM_KEY.keyedBy("id", "shop"),
                        record("{'id':1,'shop':2}", DEBEZIUM.formatted("{'id':1}")));
        assertThat(example.last()).isEqualTo("insert d.t {id=1, shop=null}");
    }

    @Test
    void noticesAMemberOfTheKafkaKeyThatBecomesAColumn() {
        String key = "{'id':1,'shop':2}";
        Example example = new Example()
                .decode(
                        record(key, DEBEZIUM.formatted("{'id':1}")),
                        record(null, DEBEZIUM.formatted(ROW).replace("{'op'", "{'ts_ms':1,'op'")),
                        record(key, DEBEZIUM.formatted(ROW)));
        assertThat(example.last()).contains(REFUSAL);
    }

    @Test
    void aDroppedTableMayComeBackWithAnotherKey() {
        Example example = Source.CANAL.example();
        example.decode(Source.CANAL.keyedBy("id"))
                .decode("{'database':'d','table':'t','type':'ERASE','isDdl':true}")
                .decode(Source.CANAL.keyedBy("shop"));
        assertThat(example.changes).hasSize(2);
        assertThat(keyOf(example)).containsExactly("shop");
    }

    @Test
    void aSampleLearnsFromRecordsOfAnyKeyAndKeepsTheFirst() {
        Example example = new Example();
        onBoth(example, decoder -> {
            decoder.sample(Source.DEBEZIUM_KEY.keyedBy("id"));
            decoder.sample(record("{'id':1,'shop':2}", DEBEZIUM.formatted("{'id':1,'shop':2.5}")));
        });
        assertThat(example.decode(Source.DEBEZIUM_KEY.keyedBy("id", "shop")).last())
                .contains(REFUSAL);
        assertThat(example.decode(Source.DEBEZIUM_KEY.keyedBy("id")).lines.get(1))
                .contains("shop DOUBLE");
    }

    @ParameterizedTest
    @CsvSource({
        // A restored table keeps its announced key, so declaring another must not hide the change.
        "true, , ",
        "true, 'id, shop', ",
        "true, id, id",
        "false, , ",
        "false, 'id, shop', 'id, shop'",
        "false, id, id"
    })
    void afterARestartOnlyADeclaredKeyThatIsInForceLetsTheTableGoOn(boolean restores, String declared, String inForce) {
        Source source = Source.CANAL;
        byte[] snapshot =
                source.example().decode(source.keyedBy("id")).paths.fast.snapshot();
        Example example = declared == null ? source.example() : source.example(ddl(declared));
        onBoth(example, restores ? decoder -> decoder.restore(snapshot) : decoder -> decoder.merge(snapshot));

        example.decode(source.keyedBy("id", "shop"));
        if (inForce == null) {
            assertThat(example.last()).contains(REFUSAL);
        } else {
            assertThat(String.join(", ", keyOf(example))).isEqualTo(inForce);
        }
    }

    @Test
    void aToldKeyOutlivesARestoreAndAMergeInEitherOrder() {
        Source source = Source.CANAL;
        Decoder told = source.example().paths.fast;
        told.tell(TABLE, declared("shop"));
        byte[] untold = source.example().decode(source.keyedBy("id")).paths.fast.snapshot();
        for (Consumer<Decoder> load : List.<Consumer<Decoder>>of(
                decoder -> decoder.restore(told.snapshot()),
                decoder -> List.of(told.snapshot(), untold).forEach(decoder::merge),
                decoder -> List.of(untold, told.snapshot()).forEach(decoder::merge))) {
            Example example = source.example();
            onBoth(example, load);
            assertThat(keyOf(example.decode(source.keyedBy("id")))).containsExactly("shop");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"continuous", "static"})
    void tellingTheAnnouncedKeyLetsARefusedRecordThroughUntilAnotherIsTold(String strategy) {
        Source source = Source.CANAL;
        RawRecord changed = source.keyedBy("id", "shop");
        Example example =
                source.example("schema.inference.strategy=" + strategy).decode(source.keyedBy("id"), changed);
        onBoth(example, decoder -> decoder.tell(TABLE, declared("id")));
        assertThat(example.decode(changed, changed).changes).hasSize(3);

        onBoth(example, decoder -> decoder.tell(TABLE, declared("id, shop")));
        assertThat(example.decode(changed).last()).contains(REFUSAL);
    }

    private static String ddl(String key) {
        return "scan.value.initial-schemas.ddls=" + DDL.formatted(key);
    }

    private static Schema declared(String key) {
        return Ddl.parseTables(DDL.formatted(key)).get(TABLE);
    }

    private static List<String> keyOf(Example example) {
        return example.changes.get(example.changes.size() - 1).after().schema().primaryKey();
    }

    private static void onBoth(Example example, Consumer<Decoder> call) {
        call.accept(example.paths.fast);
        call.accept(example.paths.general);
    }
}
