package dev.cdccodec.canal.write;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.cdccodec.Codecs;
import dev.cdccodec.api.ChangeEvent;
import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import dev.cdccodec.api.EncodeException;
import dev.cdccodec.api.Encoder;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.SchemaChange;
import dev.cdccodec.api.TableId;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CanalEncodingTest {
    private static final String DIALECT = "canal-json.encode.dialect";
    private static final String CHANGED_ONLY = "canal-json.serialize.update.keep-changed-fields-only";
    private static final TableId TABLE = TableId.of("d", "t");
    private static final Schema SCHEMA =
            Schema.of(List.of(new Column("id", DataType.INT), new Column("name", DataType.STRING)), List.of("id"));
    private static final RowChange UPDATE =
            new RowChange.Update(TABLE, Row.of(SCHEMA, 1, null), Row.of(SCHEMA, 1, "b"), 1000);

    @Test
    void theFlinkDialectHasTheShapesOfFlinkCdcsSink() {
        String names = "\"database\":\"d\",\"table\":\"t\",\"pkNames\":[\"id\"]}";

        assertThat(encode(
                        Map.of(),
                        SCHEMA,
                        UPDATE,
                        new RowChange.Delete(TABLE, Row.of(SCHEMA, 1, "b")),
                        new SchemaChange.TruncateTable(TABLE),
                        new SchemaChange.DropTable(TABLE)))
                .containsExactly(
                        "{\"old\":[{\"id\":1,\"name\":null}],\"data\":[{\"id\":1,\"name\":\"b\"}],\"type\":\"UPDATE\","
                                + names,
                        "{\"old\":null,\"data\":[{\"id\":1,\"name\":\"b\"}],\"type\":\"DELETE\"," + names,
                        "{\"old\":null,\"data\":null,\"type\":\"TRUNCATE\"," + names,
                        "{\"old\":null,\"data\":null,\"type\":\"ERASE\"," + names);
        assertThat(encode(Map.of(CHANGED_ONLY, "true"), SCHEMA, UPDATE).get(0))
                .startsWith("{\"old\":[{\"name\":null}],");
    }

    @Test
    void theCanalDialectHasCanalsMembersInItsOrder() {
        assertThat(encode(Map.of(DIALECT, "canal"), SCHEMA, UPDATE))
                .containsExactly(
                        "{\"data\":[{\"id\":\"1\",\"name\":\"b\"}],\"database\":\"d\",\"es\":1000,\"gtid\":\"\",\"id\":0,"
                                + "\"isDdl\":false,\"mysqlType\":{\"id\":\"int\",\"name\":\"longtext\"},\"old\":[{\"name\":null}],"
                                + "\"pkNames\":[\"id\"],\"sql\":\"\",\"sqlType\":{\"id\":4,\"name\":2005},\"table\":\"t\",\"ts\":1000,"
                                + "\"type\":\"UPDATE\"}");
        assertThat(encode(Map.of(DIALECT, "canal", CHANGED_ONLY, "false"), SCHEMA, UPDATE)
                        .get(0))
                .contains("\"old\":[{\"id\":\"1\",\"name\":null}]");
    }

    static List<Arguments> sourceTypes() {
        DataType text = DataType.STRING;
        DataType unsignedLong = DataType.decimal(20, 0);
        return List.of(
                arguments("enum('a','b')", text, "b", "2", "c", "longtext"),
                arguments("set('a','b','c')", text, "a,c", "5", "c,a", "longtext"),
                arguments("enum", text, "2", "2", "b", "longtext"),
                arguments("json", text, "[1]", "[1]", "not JSON", "longtext"),
                arguments("tinytext", text, "a", "a", "é".repeat(128), "longtext"),
                arguments("decimal(65,2)", text, "-1.50", "-1.50", "one", "longtext"),
                arguments("year", DataType.INT, 0, "0000", 7, "int"),
                arguments("MEDIUMINT(9)", DataType.INT, -5, "-5", 1 << 23, "int"),
                arguments("int unsigned", DataType.BIGINT, 0xFFFFFFFFL, "4294967295", -1, "bigint"),
                arguments(
                        "bigint unsigned",
                        unsignedLong,
                        new BigDecimal("18446744073709551615"),
                        "18446744073709551615",
                        new BigDecimal("18446744073709551616"),
                        "decimal(20,0)"),
                arguments("double unsigned", DataType.DOUBLE, 1e10, "1.0E10", -1.0, "double"),
                arguments("bit(10)", DataType.binary(2), new byte[] {1, 2}, "258", new byte[] {4, 0}, "varbinary(2)"),
                arguments("binary(2)", DataType.binary(2), new byte[] {'a', -1}, "aÿ", new byte[] {1}, "varbinary(2)"));
    }

    @ParameterizedTest
    @MethodSource("sourceTypes")
    void aSourcesTypeNameStaysUntilAValueOutgrowsIt(
            String name, DataType type, Object held, String spelled, Object beyond, String next) {
        Schema schema = Schema.of(List.of(new Column("c", type, name)), List.of());
        RowChange fits = new RowChange.Insert(TABLE, Row.of(schema, held));

        List<String> messages = encode(
                Map.of(DIALECT, "canal"), schema, fits, new RowChange.Delete(TABLE, Row.of(schema, beyond)), fits);

        assertThat(messages.get(0)).contains("[{\"c\":\"" + spelled + "\"}]", "\"mysqlType\":{\"c\":\"" + name + "\"}");
        assertThat(messages.subList(1, 3))
                .allSatisfy(message -> assertThat(message).contains("\"mysqlType\":{\"c\":\"" + next + "\"}"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"int", "time", "UUID", "text(100)"})
    void aNameThatWouldNotBeReadAsTheColumnsTypeIsNotUsed(String name) {
        Schema schema = Schema.of(List.of(new Column("c", DataType.STRING, name)), List.of());

        assertThat(encode(Map.of(DIALECT, "canal"), schema, new RowChange.Insert(TABLE, Row.of(schema, "x")))
                        .get(0))
                .contains("\"mysqlType\":{\"c\":\"longtext\"}", "\"pkNames\":null", "\"es\":null");
    }

    @Test
    void anInstantIsSpelledInTheChosenZone() {
        Schema schema = Schema.of(List.of(new Column("at", DataType.timestampLtz(3))), List.of());
        RowChange summer = new RowChange.Insert(TABLE, Row.of(schema, Instant.parse("2024-07-01T00:00:00Z")));

        assertThat(encode(Map.of(DIALECT, "canal"), schema, summer).get(0)).contains("2024-07-01 00:00:00.000");
        assertThat(encode(Map.of(DIALECT, "canal", "local-time-zone", "Europe/Berlin"), schema, summer)
                        .get(0))
                .contains("2024-07-01 02:00:00.000");
    }

    @ParameterizedTest
    @ValueSource(strings = {"flink", "canal"})
    void refusesWhatCanalCannotSay(String dialect) {
        Row toasted = Row.of(SCHEMA, 1, Row.UNAVAILABLE);
        for (RowChange change : List.of(
                new RowChange.Update(TABLE, null, Row.of(SCHEMA, 1, "a")),
                new RowChange.Update(TABLE, Row.of(SCHEMA, 1, "a"), toasted),
                new RowChange.Update(TABLE, toasted, Row.of(SCHEMA, 1, "a")))) {
            assertThatExceptionOfType(EncodeException.class)
                    .isThrownBy(() -> encode(Map.of(DIALECT, dialect), SCHEMA, change))
                    .withMessageContainingAll("d.t", "REPLICA IDENTITY FULL");
        }
    }

    private static List<String> encode(Map<String, String> options, Schema schema, ChangeEvent... events) {
        Map<String, String> all = new HashMap<>(options);
        all.put("value.format", "canal-json");
        Encoder encoder = Codecs.encoder(all);
        List<String> values = new ArrayList<>();
        encoder.encode(new SchemaChange.CreateTable(TABLE, schema), record -> values.add("unexpected"));
        for (ChangeEvent event : events) {
            encoder.encode(event, record -> values.add(new String(record.value(), UTF_8)));
        }
        return values;
    }
}
