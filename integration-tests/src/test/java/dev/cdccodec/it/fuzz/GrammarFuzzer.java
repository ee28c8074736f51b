package dev.cdccodec.it.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cdccodec.Codecs;
import dev.cdccodec.api.Option;
import dev.cdccodec.api.OptionException;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.TableId;
import dev.cdccodec.inference.ddl.Ddl;
import dev.cdccodec.it.Outcome;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The grammars of DDL and of every option. An input's first byte chooses an option, and the rest is its value, which
 * must give a working decoder or encoder, or an {@link OptionException}. DDL that parses must survive being printed.
 */
public final class GrammarFuzzer {
    private record Setting(boolean decodes, String format, Option<?> option) {}

    private static final List<Setting> SETTINGS = new ArrayList<>();

    private static final RawRecord RECORD =
            RawRecord.of("db.t", null, "{\"id\":1,\"a\":\"2024-03-05\",\"b\":[1],\"c\":{\"x\":1.5}}".getBytes(UTF_8));

    private static final Map<String, String> EXAMPLES = Map.of(
            "scan.value.initial-schemas.ddls",
            "CREATE TEMPORARY TABLE IF NOT EXISTS db.t (id BIGINT NOT NULL COMMENT 'it''s', `a` TIMESTAMP(3) WITH LOCAL"
                    + " TIME ZONE, b INT ARRAY, c ROW<x DECIMAL(9, 2) 'x'>, d MULTISET<CHARACTER VARYING(3)>, /* key */"
                    + " CONSTRAINT k PRIMARY KEY (id) NOT ENFORCED) PARTITIONED BY (id) WITH ('a' = 'b'); -- end",
            "json.infer-schema.fixed-types",
            "id DOUBLE PRECISION, a DATE, b ARRAY<TINYINT>, c MAP<STRING, FLOAT>, d VARBINARY(4), e TIME(9)",
            "scan.header-filter",
            "team:a|team:b&!env:dev",
            "source-expand",
            "db.t:db.t,db.b;db.c:db.d",
            "metadata.list",
            "topic,offset,headers",
            "json.decode.parser-table-id.fields",
            "id,a",
            "sink.tableId-to-topic.mapping",
            "db.t,db.u\\.*:one;db.v:two",
            "sink.custom-header",
            "a:b;c:d",
            "include.schema.changes",
            "add.column,alter.column.type");

    static {
        Codecs.decodeOptions().forEach((format, options) -> add(true, format, options));
        Codecs.encodeOptions().forEach((format, options) -> add(false, format, options));
    }

    private GrammarFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        if (input.length == 0) {
            return;
        }
        Setting setting = SETTINGS.get((input[0] & 0xFF) % SETTINGS.size());
        String text = new String(input, 1, input.length - 1, UTF_8);
        Map<String, String> options = new HashMap<>(Map.of("value.format", setting.format()));
        options.put(setting.option().name(), text);
        try {
            if (setting.decodes()) {
                Outcome.of(Codecs.decoder(options), RECORD);
            } else {
                Codecs.encoder(options);
            }
        } catch (OptionException refusal) {
            assertThat(refusal).hasMessageContaining("option");
        }
        parsed(text)
                .forEach((table, schema) ->
                        assertThat(Ddl.parseTables(Ddl.print(table, schema))).isEqualTo(Map.of(table, schema)));
    }

    static List<byte[]> seeds() {
        List<byte[]> seeds = new ArrayList<>();
        for (Setting setting : SETTINGS) {
            Option<?> option = setting.option();
            byte[] seed = (" " + EXAMPLES.getOrDefault(option.name(), option.defaultText())).getBytes(UTF_8);
            seed[0] = (byte) seeds.size();
            seeds.add(seed);
        }
        return seeds;
    }

    private static Map<TableId, Schema> parsed(String text) {
        try {
            return Ddl.parseTables(text);
        } catch (IllegalArgumentException refusal) {
            assertThat(refusal).hasMessageContaining("line");
            return Map.of();
        }
    }

    private static void add(boolean decodes, String format, List<Option<?>> options) {
        options.forEach(option -> SETTINGS.add(new Setting(decodes, format.isEmpty() ? "json" : format, option)));
    }
}
