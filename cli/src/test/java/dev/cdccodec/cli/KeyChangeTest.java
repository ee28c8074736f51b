package dev.cdccodec.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class KeyChangeTest {
    private static final String ROWS = """
            {"database":"d","table":"t","type":"INSERT","pkNames":["id"],"data":[{"id":1,"shop":1}]}
            {"database":"d","table":"t","type":"INSERT","pkNames":["id","shop"],"data":[{"id":1,"shop":2}]}
            """;

    @Test
    void convertStopsBeforeTwoRowsShareAKeyEvenIfErrorsAreIgnored() {
        Call call = toUpserts("ingestion.ignore-errors=true");

        assertThat(call.status()).isEqualTo(1);
        assertThat(call.out()).hasLineCount(1);
        assertThat(call.err()).hasLineCount(1).contains("line 2: table d.t has the primary key (`id`), but");
    }

    @Test
    void withTheNewKeyDeclaredEachRowHasItsOwn() {
        Call call = toUpserts("scan.value.initial-schemas.ddls="
                + "CREATE TABLE d.t (id BIGINT, shop BIGINT, PRIMARY KEY (id, shop) NOT ENFORCED)");

        assertThat(call.output().replace("\\\"", "")).contains("\"key\":\"{id:1,shop:1}", "\"key\":\"{id:1,shop:2}");
    }

    private static Call toUpserts(String option) {
        return Call.of(ROWS, "convert", "-o", "value.format=canal-json", "-o", option, "-O", "value.format=json");
    }
}
