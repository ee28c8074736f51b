package dev.cdccodec.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cdccodec.api.Decoder;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each MySQL type as Canal spells it: a declaration and a value, and the column's type and cell. */
class CanalTypesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            tinyint(4) | "-128" | TINYINT -128
            TINYINT(1) | "1" | TINYINT 1
            BOOL | "0" | TINYINT 0
            tinyint unsigned | "255" | SMALLINT 255
            smallint | "-32768" | SMALLINT -32768
            smallint(5) unsigned | "65535" | INT 65535
            mediumint unsigned | "16777215" | INT 16777215
            INT | 7 | INT 7
            int | "007" | STRING 007
            INT unsigned | "4294967295" | BIGINT 4294967295
            bigint(20) | "-9223372036854775808" | BIGINT -9223372036854775808
            BIGINT(16) unsigned zerofill | "18446744073709551615" | DECIMAL(20, 0) 18446744073709551615
            SERIAL | "1" | DECIMAL(20, 0) 1
            decimal(10, 4) | "-12.5000" | DECIMAL(10, 4) -12.5000
            NUMERIC(8) | "12" | DECIMAL(8, 0) 12
            FIXED(40,3) | "1.500" | STRING 1.500
            decimal | "12.50" | DECIMAL(4, 2) 12.50
            FLOAT(4) | "1.0E10" | FLOAT 10000000000
            float(25) | "0.1" | DOUBLE 0.1
            float(10,2) | "0.1" | FLOAT 0.1
            REAL(10,7) | "0.1" | DOUBLE 0.1
            DOUBLE PRECISION(10,7) unsigned zerofill | "4.9E-324" | DOUBLE 4.9E-324
            bit(1) | "1" | BOOLEAN true
            bit(10) | "258" | BINARY(2) 0102
            bit(64) | "18446744073709551615" | BINARY(8) ffffffffffffffff
            bit | "5" | TINYINT 5
            char(2) | "😀😀" | CHAR(2) 😀😀
            varchar(2) | "abc" | STRING abc
            varchar(20) | "2024-03-05" | VARCHAR(20) 2024-03-05
            varchar | "" | STRING
            LONGTEXT | "é" | STRING é
            text(100) | "Ã©" | STRING é
            binary(4) | "ÿ" | BINARY(4) ff000000
            varbinary(4) | "\\u0000ÿ" | VARBINARY(4) 00ff
            mediumblob | "" | BYTES
            blob | "数" | STRING 数
            MULTIPOLYGON | "\\u0001" | BYTES 01
            date | "2024-03-09" | DATE 2024-03-09
            date | "0000-00-00" | DATE null
            date | "2024-00-15" | STRING 2024-00-15
            DATETIME(3) | "2024-03-09 08:05:00.120" | TIMESTAMP(3) 2024-03-09 08:05:00.12
            datetime | "0000-00-00T00:00:00" | TIMESTAMP(0) null
            datetime | "0000-00-00 00:00:01" | STRING 0000-00-00 00:00:01
            datetime | "0000-00-00 00" | STRING 0000-00-00 00
            datetime(3) | "0000-00-00 00:00:00.000" | TIMESTAMP(3) null
            datetime | "2024-03-09 08:05:00.1234" | TIMESTAMP(6) 2024-03-09 08:05:00.1234
            TIMESTAMP(6) | "2024-03-09 08:05:00.000001" | TIMESTAMP(6) 2024-03-09 08:05:00.000001
            timestamp | "2024-03-09 00:05:00 +00:00" | TIMESTAMP(0) 2024-03-09 00:05:00
            timestamp | "0000-00-00 00:00:00 +00:00" | TIMESTAMP(0) null
            timestamp | "+999999999-12-31 23:59:59 -18:00" | STRING +999999999-12-31 23:59:59 -18:00
            time | "08:05:00" | TIME(0) 08:05:00
            time | "838:59:59" | STRING 838:59:59
            time(2) | "-00:00:00.50" | STRING -00:00:00.50
            YEAR | "0000" | INT 0
            year(4) | "2024" | INT 2024
            enum('a,b','c)','it''s') | "3" | STRING it's
            enum('a,b','c)') | "2" | STRING c)
            enum('a') | "0" | STRING
            enum('a','b') | "b" | STRING b
            enum | "2" | STRING 2
            SET('a','b','c') | "5" | STRING a,c
            set('a','b') | "0" | STRING
            json | "{\\"a\\": 1}" | STRING {"a": 1}
            inet6 | "::1" | STRING ::1
            """)
    void readsMySqlTypes(String type, String value, String expected) {
        assertThat(Example.cell(message("mysqlType", '"' + type + '"', value), "value.format=canal-json"))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            16 | "1" | BOOLEAN true
            -6 | "-5" | TINYINT -5
            -6 | "200" | SMALLINT 200
            5 | "1" | SMALLINT 1
            4 | "1" | INT 1
            -5 | "1" | BIGINT 1
            -7 | "5" | BIGINT 5
            -7 | "18446744073709551615" | DECIMAL(20, 0) 18446744073709551615
            3 | "12.50" | DECIMAL(4, 2) 12.50
            7 | "0.1" | FLOAT 0.1
            8 | "1.0E10" | DOUBLE 10000000000
            12 | "2024-03-09" | STRING 2024-03-09
            2005 | "é" | STRING é
            2004 | "\\u0000ÿ" | BYTES 00ff
            -4 | "数" | STRING 数
            91 | "0000-00-00" | DATE null
            92 | "08:05:00.5" | TIME(3) 08:05:00.5
            93 | "2024-03-09 08:05:00.120" | TIMESTAMP(3) 2024-03-09 08:05:00.12
            1111 | null | STRING null
            """)
    void readsJdbcTypes(String code, String value, String expected) {
        assertThat(Example.cell(message("sqlType", code, value), "value.format=canal-json"))
                .isEqualTo(expected);
    }

    @Test
    void keepsTheSourcesNameForATypeUntilTheColumnOutgrowsIt() {
        Example example = new Example("value.format=canal-json")
                .decode(message("mysqlType", "'int(11)'", "'1'"), message("mysqlType", "'int(11)'", "'x'"));
        assertThat(example.changes)
                .extracting(change -> change.after().schema().columns().get(0).sourceType())
                .containsExactly("int(11)", null);
    }

    @Test
    void leavesRoomForAFlagBesideADecimalWithoutWholeDigits() {
        Example example = new Example("value.format=canal-json")
                .decode(message("mysqlType", "'bit(1)'", "'1'"), message("mysqlType", "'decimal(2,2)'", "'0.50'"));
        assertThat(example.lines).contains("alter t c DECIMAL(3, 2)");
    }

    @Test
    void readsATextColumnThatOlderCanalCallsBinaryWhenItIsNull() {
        Example example = new Example("value.format=canal-json")
                .decode(
                        message("sqlType", "-4", "null"),
                        message("sqlType", "2005", "'é'"),
                        message("sqlType", "-4", "'é'"));
        assertThat(example.lines).endsWith("alter t c STRING", "insert t {c=é}", "insert t {c=é}");
    }

    /** Canal numbers a column by its last row, and gives a null SET or TEXT the number of a binary type. */
    @ParameterizedTest
    @CsvSource({
        "-7, 1, -2, STRING",
        "-7, 1, 2004, STRING",
        "-7, 18446744073709551615, 2004, STRING",
        "2005, é, -4, STRING",
        "2004, 1, -4, BYTES"
    })
    void aValueUnderTheNumberOfANullGivesOneTypeInAnyOrder(String code, String value, String ofNull, String type) {
        String plain = message("sqlType", code, "'" + value + "'");
        String cleared = clearing(ofNull);
        Example forwards = new Example("value.format=canal-json").decode(plain, plain, cleared, cleared);
        Example backwards = new Example("value.format=canal-json").decode(cleared, cleared, plain, plain);
        Decoder merged = new Example("value.format=canal-json").decode(plain).paths.fast;
        merged.merge(new Example("value.format=canal-json")
                .decode(cleared)
                .paths
                .fast
                .snapshot());

        assertThat(List.of(forwards.paths.fast, backwards.paths.fast, merged))
                .extracting(decoder -> decoder.tables().get(0).schema().type(0).toString())
                .containsOnly(type);
        Object old = type.equals("BYTES") ? new byte[] {'5'} : "5";
        assertThat(forwards.changes.subList(2, 4))
                .extracting(change -> change.before().get("c"))
                .containsOnly(old);
    }

    @ParameterizedTest
    @CsvSource({"schema.inference.strategy=static", "scan.value.initial-schemas.ddls=CREATE TABLE t (c BIGINT)"})
    void aSetThatIsClearedStaysANumberIfItsTypeIsSettled(String option) {
        Example example = new Example("value.format=canal-json", option)
                .decode(message("sqlType", "-7", "'1'"), clearing("2004"));
        assertThat(example.lines)
                .containsExactly("create t [c BIGINT]", "insert t {c=1}", "update t {c=5} to {c=null}");
    }

    @Test
    void putsUndeclaredTextInAStaticColumnThatHoldsIt() {
        Example example = new Example("value.format=canal-json", "schema.inference.strategy=static")
                .decode(message("mysqlType", "'varchar(10)'", "'a'"), message("mysqlType", "null", "'2024-03-05'"));
        assertThat(example.last()).isEqualTo("insert t {c=2024-03-05}");
    }

    @Test
    void aDeclaredSetStaysANumberAfterItHasWidened() {
        Example example = new Example(
                        "value.format=canal-json", "scan.value.initial-schemas.ddls=CREATE TABLE t (c BIGINT)")
                .decode(message("sqlType", "-7", "'18446744073709551615'"), clearing("2004"));
        assertThat(example.lines)
                .startsWith("create t [c DECIMAL(20, 0)]")
                .hasSize(3)
                .endsWith("update t {c=5} to {c=null}");
    }

    private static String clearing(String code) {
        return "{'type':'UPDATE','data':[{'c':null}],'old':[{'c':'5'}],'sqlType':{'c':" + code + "}}";
    }

    private static String message(String block, String type, String value) {
        return "{\"type\":\"INSERT\",\"data\":[{\"c\":" + value + "}],\"" + block + "\":{\"c\":" + type + "}}";
    }
}
