package dev.cdccodec.it;

import static dev.cdccodec.it.Example.record;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cdccodec.api.Cause;
import dev.cdccodec.api.Position;
import dev.cdccodec.api.RawRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Types from values, and the shapes that a plain message may have. */
class PlainJsonTest {
    private static final String FLATTEN = "json.infer-schema.flatten-nested-columns.enable=true";

    private final Example example = new Example("value.format=json");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            null | NULL null
            false | BOOLEAN false
            -9223372036854775808 | BIGINT -9223372036854775808
            9223372036854775808 | DECIMAL(19, 0) 9223372036854775808
            1.50 | DOUBLE 1.5
            1e2 | DOUBLE 100
            2e23 | DOUBLE 2E+23
            -0.0 | DOUBLE -0.0
            0.30000000000000004 | DOUBLE 0.30000000000000004
            0.10000000000000001 | DECIMAL(36, 17) 0.10000000000000001
            0.12345678901234567891 | STRING 0.12345678901234567891
            1e400 | STRING 1e400
            1e-400 | STRING 1e-400
            1e99999999999 | STRING 1e99999999999
            "00123" | STRING 00123
            "12" | STRING 12
            "\\ud83d\\ude00\\u00e9\\/" | STRING 😀é/
            "2024-02-29" | DATE 2024-02-29
            "2023-02-29" | STRING 2023-02-29
            "0000-00-00" | STRING 0000-00-00
            "07:08:09.1234" | TIME(6) 07:08:09.1234
            "24:00:00" | STRING 24:00:00
            "2024-03-05T07:08" | TIMESTAMP(0) 2024-03-05 07:08:00
            "2024-03-05 07:08:09.1" | TIMESTAMP(3) 2024-03-05 07:08:09.1
            "2024-03-05T07:08:09-03:30" | TIMESTAMP_LTZ(0) 2024-03-05 10:38:09Z
            { "a" : [1.50, 1E400, "\\u00e9 \\n"] } | STRING {"a":[1.50,1E400,"é \\n"]}
            """)
    void typesAValue(String value, String expected) {
        assertThat(Example.cell("{\"c\":" + value + "}", "value.format=json")).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            null | 1 | BIGINT
            9007199254740992 | 1.5 | DOUBLE
            9007199254740993 | 1.5 | DECIMAL(20, 1)
            9007199254740993 | 1e-20 | STRING
            true | 1 | STRING
            1 | '1' | STRING
            '2024-03-05' | '2024-03-05 07:08:09.1' | TIMESTAMP(3)
            '2024-03-05 07:08:09' | '2024-03-05 07:08:09Z' | STRING
            '2024-03-05' | '07:08:09' | STRING
            """)
    void joinsTwoValuesInEitherOrder(String one, String other, String type) {
        example.decode("{'a':" + one + ",'b':" + other + "}", "{'a':" + other + ",'b':" + one + "}");
        assertThat(example.changes.get(1).after().schema()).hasToString("[`a` " + type + ", `b` " + type + "]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            BIGINT | "12" | BIGINT 12
            BIGINT | "007" | STRING 007
            BIGINT | 12.0 | BIGINT 12
            INT | 1.5 | DOUBLE 1.5
            INT | 1e20 | DECIMAL(21, 0) 100000000000000000000
            INT | 1e300 | DOUBLE 1E+300
            ARRAY<INT> | [1e9999] | ARRAY<STRING> ["1E+9999"]
            FLOAT | 0.1 | FLOAT 0.1
            FLOAT | 765432.2 | FLOAT 765432.2
            FLOAT | 765432.19 | DOUBLE 765432.19
            DOUBLE | 1234567890123456700 | DECIMAL(19, 0) 1234567890123456700
            FLOAT | 16777217 | DOUBLE 16777217
            DOUBLE | 9007199254740993 | DECIMAL(19, 0) 9007199254740993
            DECIMAL(4, 2) | 123.456 | DECIMAL(6, 3) 123.456
            BOOLEAN | "true" | BOOLEAN true
            STRING | 1.50 | STRING 1.50
            VARCHAR(2) | "abc" | STRING abc
            BYTES | "AP8=" | BYTES 00ff
            TIMESTAMP(0) | "2024-03-05" | TIMESTAMP(0) 2024-03-05 00:00:00
            ARRAY<DATE> | ["2024-03-05",null] | ARRAY<DATE> ["2024-03-05",null]
            MAP<INT, STRING> | {"1":1.50} | MAP<INT, STRING> {"1":"1.50"}
            ROW<x INT> | {"x":"1"} | ROW<x INT> {"x":1}
            """)
    void readsAValueAsItsDeclaredTypeOrWidensThat(String type, String value, String expected) {
        String ddl = "scan.value.initial-schemas.ddls=CREATE TABLE t (c " + type + ")";
        assertThat(Example.cell("{\"c\":" + value + "}", "value.format=json", ddl))
                .isEqualTo(expected);
    }

    @Test
    void appendsNewFieldsAndLeavesMissingOnesNull() {
        example.decode("{'a':1}", "[{'A':true},{'a':'x','a':2}]", "[]", "\uFEFF {} \r\n");
        assertThat(example.lines)
                .containsExactly(
                        "create t [a BIGINT]",
                        "insert t {a=1}",
                        "add t A BOOLEAN",
                        "insert t {a=null, A=true}",
                        "insert t {a=2, A=null}",
                        "insert t {a=null, A=null}");
    }

    @Test
    void unwrapsConnectsWrapperButNotARowWithThoseNames() {
        example.decode(
                "{'schema':{'type':'struct','fields':[{'type':'int8','field':'a'}]},'payload':{'a':1}}",
                "{'schema':'public','payload':{'a':1}}");
        assertThat(example.lines).startsWith("create t [a TINYINT]", "insert t {a=1}");
        assertThat(example.last()).isEqualTo("insert t {a=null, schema=public, payload={\"a\":1}}");
    }

    @Test
    void knowsTheWrapperWhenANameInItIsRepeated() {
        example.decode("{'schema':null,'payload':{'a':1},'n':1}", "{'schema':null,'payload':{},'payload':{'a':1}}");
        assertThat(example.last()).isEqualTo("insert t {schema=null, payload=null, n=null, a=1}");
    }

    @Test
    void refusesTwoFieldsThatFlattenToOneColumn() {
        Example flat = new Example("value.format=json", FLATTEN)
                .decode("{'a.b':1}", "{'x':1,'a':{'b':2}}", "{'a.b':1,'a':{'b':2}}");
        assertThat(flat.last()).contains("error", "$.a.b", "`a.b`");
    }

    @Test
    void refusesThemEvenWhenTheirColumnIsLeftOut() {
        Example flat = new Example("value.format=json", FLATTEN, "schema.inference.strategy=static")
                .decode("{'x':1}", "{'a.b':1}", "{'x':1,'a':{'b':2}}", "{'a.b':1,'a':{'b':2}}");
        assertThat(flat.last()).contains("error", "`a.b`");
    }

    @Test
    void keepsAKeyThatSpellsADateAsText() {
        Example keyed = new Example(
                        "value.format=json", "key.format=json", "json.decode.empty-value-as-delete.enabled=true")
                .decode(record("{'day':'2024-03-05'}", "{'seen':'2024-03-05'}"));
        assertThat(keyed.lines).startsWith("create t [day STRING, seen DATE] key [day]");
    }

    @Test
    void saysWhichRecordAndKindOfValueForcedAType() {
        for (String value : new String[] {"1", "1.5", "2", "'secret'"}) {
            example.decode(RawRecord.builder("t")
                    .partition(3)
                    .offset(example.changes.size())
                    .value(Example.json("{'a':" + value + ",'b':" + value.replace("'secret'", "0") + "}"))
                    .build());
        }
        assertThat(example.paths.fast.tables().get(0).causes())
                .containsEntry("a", new Cause("text of length 6", new Position("t", 3, 3)))
                .containsEntry("b", new Cause("a number with a fraction or exponent", new Position("t", 3, 1)));
    }
}
