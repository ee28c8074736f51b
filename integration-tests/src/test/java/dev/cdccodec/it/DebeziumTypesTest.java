package dev.cdccodec.it;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each of Connect's and Debezium's types: a field's schema and value, and the column's type and cell. */
class DebeziumTypesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "type":"boolean" | true | BOOLEAN true
            "type":"int8" | -128 | TINYINT -128
            "type":"int16" | 32767 | SMALLINT 32767
            "type":"int16" | 32768 | INT 32768
            "type":"int32","default":7 | null | INT null
            "type":"int64" | -9223372036854775808 | BIGINT -9223372036854775808
            "type":"float" | 3.4028235E38 | FLOAT 3.4028235E+38
            "type":"float" | 0.1 | FLOAT 0.1
            "type":"float" | "-Infinity" | FLOAT -Infinity
            "type":"double" | "NaN" | DOUBLE NaN
            "type":"double" | -0.0 | DOUBLE -0.0
            "type":"double" | 1.9999999999999998E23 | DOUBLE 2E+23
            "type":"string" | "2024-03-05" | STRING 2024-03-05
            "type":"string" | "NAN" | STRING NAN
            "type":"bytes" | "AP8=" | BYTES 00ff
            "type":"bytes" | "" | BYTES
            "type":"bytes" | "not base64" | STRING not base64
            "type":"int32","name":"com.example.Unknown" | 5 | INT 5
            "type":"array","items":{"type":"int32"} | [1,null] | ARRAY<INT> [1,null]
            "type":"array","items":{"type":"int32"} | [] | ARRAY<INT> []
            "type":"array","items":{"type":"int32"} | [5000000000] | ARRAY<BIGINT> [5000000000]
            "type":"array","items":{"type":"int32"} | {"a":1.50} | STRING {"a":1.50}
            "type":"array","items":{"type":"int32","name":"io.debezium.time.Date"} | [-1] | ARRAY<DATE> ["1969-12-31"]
            "type":"map","keys":{"type":"string"},"values":{"type":"string"} | {"a":null} | MAP<STRING, STRING> {"a":null}
            "type":"map","keys":{"type":"int16"},"values":{"type":"double"} | [[1,0.5]] | MAP<SMALLINT, DOUBLE> {"1":0.5}
            "type":"struct","fields":[{"type":"int8","field":"x"}] | {} | ROW<x TINYINT> {"x":null}
            "type":"struct","fields":[{"type":"int8","field":"x"}] | {"x":1,"y":2} | STRING {"x":1,"y":2}
            """)
    void readsPlainTypes(String schema, String value, String expected) {
        assertThat(cell(schema, value)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            10 | 2 | "BNI=" | DECIMAL(10, 2) 12.34
            10 | 2 | "+y4=" | DECIMAL(10, 2) -12.34
            10 | 2 | "AIA=" | DECIMAL(10, 2) 1.28
            10 | 2 | "AA==" | DECIMAL(10, 2) 0.00
            10 | 2 | 12.5 | DECIMAL(10, 2) 12.50
            3 | 2 | "BNI=" | DECIMAL(4, 2) 12.34
            20 | 0 | "AP//////////" | DECIMAL(20, 0) 18446744073709551615
            4 | -2 | "BNI=" | DECIMAL(6, 0) 123400
            2 | 5 | "DA==" | DECIMAL(5, 5) 0.00012
            65 | 30 | "AQ==" | STRING 0.000000000000000000000000000001
            """)
    void readsDecimals(int precision, int scale, String value, String expected) {
        String schema = """
                "type":"bytes","name":"org.apache.kafka.connect.data.Decimal",\
                "parameters":{"scale":"%d","connect.decimal.precision":"%d"}""";
        assertThat(cell(schema.formatted(scale, precision), value)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            int32 | org.apache.kafka.connect.data.Date | -1 | DATE 1969-12-31
            int32 | org.apache.kafka.connect.data.Time | 25689120 | TIME(3) 07:08:09.12
            int64 | org.apache.kafka.connect.data.Timestamp | -1 | TIMESTAMP(3) 1969-12-31 23:59:59.999
            int32 | io.debezium.time.Date | 19787 | DATE 2024-03-05
            int32 | io.debezium.time.Date | "2024-03-05" | DATE 2024-03-05
            int32 | io.debezium.time.Date | -2147472692 | STRING infinity
            int32 | io.debezium.time.Date | -2147472691 | STRING -infinity
            int32 | io.debezium.time.Time | 86399999 | TIME(3) 23:59:59.999
            int64 | io.debezium.time.MicroTime | 1 | TIME(6) 00:00:00.000001
            int64 | io.debezium.time.MicroTime | 86400000000 | STRING 24:00:00
            int64 | io.debezium.time.MicroTime | 3020399000000 | STRING 838:59:59
            int64 | io.debezium.time.MicroTime | -500000 | STRING -00:00:00.5
            int64 | io.debezium.time.NanoTime | 1 | TIME(9) 00:00:00.000000001
            int64 | io.debezium.time.Timestamp | 253402300799999 | TIMESTAMP(3) 9999-12-31 23:59:59.999
            int64 | io.debezium.time.MicroTimestamp | -1 | TIMESTAMP(6) 1969-12-31 23:59:59.999999
            int64 | io.debezium.time.MicroTimestamp | 9223372036825200000 | STRING infinity
            int64 | io.debezium.time.MicroTimestamp | -9223372036832400000 | STRING -infinity
            int64 | io.debezium.time.NanoTimestamp | -1 | TIMESTAMP(9) 1969-12-31 23:59:59.999999999
            int64 | io.debezium.time.NanoTimestamp | -9223372036854775808 | STRING -infinity
            string | io.debezium.time.ZonedTimestamp | "2024-03-05T07:08:09.12+08:00" | TIMESTAMP_LTZ(6) 2024-03-04 23:08:09.12Z
            string | io.debezium.time.ZonedTimestamp | "2024-03-05T07:08:09.1234567Z" | TIMESTAMP_LTZ(9) 2024-03-05 07:08:09.1234567Z
            string | io.debezium.time.ZonedTimestamp | "infinity" | STRING infinity
            string | io.debezium.time.ZonedTime | "07:08:09.12Z" | STRING 07:08:09.12Z
            int32 | io.debezium.time.Year | 2155 | INT 2155
            string | io.debezium.time.IsoDate | "2024-03-05Z" | DATE 2024-03-05
            string | io.debezium.time.IsoTime | "07:08:09.12Z" | TIME(6) 07:08:09.12
            string | io.debezium.time.IsoTimestamp | "2024-03-05T07:08:09.12Z" | TIMESTAMP(6) 2024-03-05 07:08:09.12
            int64 | io.debezium.time.MicroDuration | -5 | BIGINT -5
            int64 | io.debezium.time.NanoDuration | 5 | BIGINT 5
            string | io.debezium.time.Interval | "P1Y0M3DT4H0M6.5S" | STRING P1Y0M3DT4H0M6.5S
            struct | io.debezium.time.StructuredDate | {"year":2024,"month":3,"day":5} | DATE 2024-03-05
            struct | io.debezium.time.StructuredDate | {"year":0,"month":0,"day":0} | DATE null
            struct | io.debezium.time.StructuredDate | {"year":2024,"month":0,"day":15} | STRING 2024-00-15
            struct | io.debezium.time.StructuredDate | {"year":null,"specialValue":"NEGATIVE_INFINITY"} | STRING -infinity
            struct | io.debezium.time.StructuredTime | {"hour":7,"minute":8,"second":10,"nanos":0} | TIME(9) 07:08:10
            struct | io.debezium.time.StructuredTimestamp | {"year":2024,"month":3,"day":5,"nanos":1} | TIMESTAMP(9) 2024-03-05 00:00:00.000000001
            struct | io.debezium.time.StructuredZonedTime | {"hour":24,"offsetSeconds":-12600} | STRING 24:00:00-03:30
            struct | io.debezium.time.StructuredZonedTimestamp | {"year":2024,"month":3,"day":5,"offsetSeconds":3600} | TIMESTAMP_LTZ(9) 2024-03-04 23:00:00Z
            struct | io.debezium.data.VariableScaleDecimal | {"scale":2,"value":"BNI="} | DECIMAL(4, 2) 12.34
            struct | io.debezium.data.VariableScaleDecimal | {"value":"AQ==","scale":-40} | STRING 10000000000000000000000000000000000000000
            string | io.debezium.data.Enum | "2" | STRING 2
            string | io.debezium.data.EnumSet | "a,b" | STRING a,b
            string | io.debezium.data.Json | "[1, 2]" | STRING [1, 2]
            string | io.debezium.data.Xml | "<a/>" | STRING <a/>
            string | io.debezium.data.Ltree | "a.b" | STRING a.b
            """)
    void readsNamedTypes(String type, String name, String value, String expected) {
        String fields = type.equals("struct") ? ",\"fields\":[]" : "";
        assertThat(cell("\"type\":\"" + type + "\",\"name\":\"" + name + "\"" + fields, value))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "type":"bytes","name":"io.debezium.data.Bits","parameters":{"length":"10"} | "AgE=" | BINARY(2) 0102
            "type":"bytes","name":"io.debezium.data.Bits","parameters":{"length":"24"} | "BQ==" | BINARY(3) 000005
            "type":"bytes","name":"io.debezium.data.Bits","parameters":{"length":"2147483647"} | "AgE=" | BYTES 0102
            "type":"bytes","name":"org.apache.kafka.connect.data.Decimal","parameters":{"scale":"2"} | "BNI=" | DECIMAL(4, 2) 12.34
            "type":"array","name":"io.debezium.data.FloatVector","items":{"type":"float"} | [0.1,2] | ARRAY<FLOAT> [0.1,2]
            "type":"struct","name":"io.debezium.data.geometry.Geometry","fields":[{"type":"bytes","field":"wkb"},{"type":"int32","field":"srid"}] | {"wkb":"AQ==","srid":null} | ROW<wkb BYTES, srid INT> {"wkb":"AQ==","srid":null}
            "type":"int64","parameters":{"__debezium.source.column.type":"BIGINT UNSIGNED"} | -1 | DECIMAL(20, 0) 18446744073709551615
            "type":"string","parameters":{"__debezium.source.column.type":"VARCHAR","__debezium.source.column.length":"2"} | "😀😀" | VARCHAR(2) 😀😀
            "type":"string","parameters":{"__debezium.source.column.type":"BPCHAR","__debezium.source.column.length":"2"} | "a " | CHAR(2) a
            """)
    void usesParametersAndParts(String schema, String value, String expected) {
        assertThat(cell(schema, value)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "type":"string" | "__debezium_unavailable_value" | STRING
            "type":"bytes" | "X19kZWJleml1bV91bmF2YWlsYWJsZV92YWx1ZQ==" | BYTES
            "type":"array","items":{"type":"string"} | [ "__debezium_unavailable_value" ] | ARRAY<STRING>
            "type":"array","items":{"type":"bytes"} | ["X19kZWJleml1bV91bmF2YWlsYWJsZV92YWx1ZQ=="] | ARRAY<BYTES>
            "type":"array","items":{"type":"string"} | ["b68a35a7-17ad-35b3-af2a-ae46edb4545a"] | ARRAY<STRING>
            "type":"array","items":{"type":"int32"} | [95,95,100,101,98,101,122,105,117,109,95,117,110,97,118,97,105,108,97,98,108,101,95,118,97,108,117,101] | ARRAY<INT>
            "type":"map","keys":{"type":"string"},"values":{"type":"string"} | {"__debezium_unavailable_value":"__debezium_unavailable_value"} | MAP<STRING, STRING>
            """)
    void knowsThePlaceholderOfEachLargeType(String schema, String value, String type) {
        assertThat(cell(schema, value)).isEqualTo(type + " UNAVAILABLE");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            mysql | DATE | 19787 | 2024-03-05
            mysql | TIME(0) | 1000000 | 00:00:01
            postgresql | TIME(0) | 1000 | 00:00:01
            postgresql | TIME(6) | 1000 | 00:00:00.001
            mysql | TIMESTAMP(3) | 1 | 1970-01-01 00:00:00.001
            mysql | TIMESTAMP(6) | 1 | 1970-01-01 00:00:00.000001
            sqlserver | TIMESTAMP(7) | 100 | 1970-01-01 00:00:00.0000001
            mysql | DECIMAL(10, 2) | "BNI=" | 12.34
            oracle | DECIMAL(10, 3) | {"scale":2,"value":"BNI="} | 12.340
            postgresql | ARRAY<DATE> | [19787,null] | ["2024-03-05",null]
            postgresql | ARRAY<DATE> | [] | []
            postgresql | ARRAY<DATE> | ["__debezium_unavailable_value"] | UNAVAILABLE
            postgresql | ARRAY<TIME(6)> | [1000] | ["00:00:00.001"]
            postgresql | ARRAY<ARRAY<TIMESTAMP(3)>> | [[1]] | [["1970-01-01 00:00:00.001"]]
            postgresql | ARRAY<DECIMAL(10, 2)> | ["BNI=",{"scale":1,"value":"DA=="},1.25] | [12.34,1.20,1.25]
            postgresql | MAP<STRING, DATE> | {"k":19787} | {"k":"2024-03-05"}
            postgresql | MAP<DATE, INT> | [[19787,1]] | {"2024-03-05":1}
            postgresql | ROW<d DATE, n INT> | {"d":19787,"n":19787} | {"d":"2024-03-05","n":19787}
            """)
    void decodesWireFormsByDdl(String connector, String type, String value, String expected) {
        String message =
                "{\"op\":\"c\",\"source\":{\"connector\":\"" + connector + "\"},\"after\":{\"c\":" + value + "}}";
        String ddl = "scan.value.initial-schemas.ddls=CREATE TABLE t (c " + type + ")";
        assertThat(Example.cell(message, ddl, "debezium-json.decode.wire-forms=true"))
                .isEqualTo(type + " " + expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ARRAY<DATE> | [19787]
            ARRAY<DECIMAL(10, 2)> | ["BNI="]
            MAP<STRING, TIME(3)> | {"k":1}
            ROW<t TIMESTAMP(3)> | {"t":1}
            """)
    void refusesNestedWireFormsThatTheUserHasNotVouchedFor(String type, String value) {
        Example example = new Example("scan.value.initial-schemas.ddls=CREATE TABLE t (c " + type + ")")
                .decode("{'op':'c','after':{'c':" + value + "}}");
        assertThat(example.lines).singleElement().asString().contains("$.after.c", "wire-forms=true");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"$oid": "65e6c4a9aa00bb11cc22dd33"} | STRING 65e6c4a9aa00bb11cc22dd33
            {"$numberLong": "9007199254740993"} | BIGINT 9007199254740993
            {"$numberLong": "0"} | BIGINT 0
            {"$numberLong": "-5"} | BIGINT -5
            {"$numberLong": "007"} | STRING {"$numberLong":"007"}
            {"$numberLong": ""} | STRING {"$numberLong":""}
            {"$numberLong": "1", "a": "2"} | STRING {"$numberLong":"1","a":"2"}
            {"$oid": "5f3b8c1e9d4a2b0012345678"} | STRING 5f3b8c1e9d4a2b0012345678
            {"$oid": "5f3b8c1e9d4a","a":"12345"} | STRING {"$oid":"5f3b8c1e9d4a","a":"12345"}
            {"$date": 1709622489012} | TIMESTAMP_LTZ(3) 2024-03-05 07:08:09.012Z
            {"$date": 1.5} | STRING {"$date":1.5}
            {"a": [1.50, {"$oid": "é"}]} | STRING {"a":[1.50,{"$oid":"é"}]}
            {"$numberDouble": "NaN"} | DOUBLE NaN
            {"$numberDecimal": "0.1234567890123456789"} | DECIMAL(38, 19) 0.1234567890123456789
            {"$date": -1} | TIMESTAMP_LTZ(3) 1969-12-31 23:59:59.999Z
            {"$date": {"$numberLong": "1000"}} | TIMESTAMP_LTZ(0) 1970-01-01 00:00:01Z
            {"$date": "2024-03-05T07:08:09Z"} | TIMESTAMP_LTZ(0) 2024-03-05 07:08:09Z
            {"$date": "+999999999-12-31T23:59:59-18:00"} | STRING {"$date":"+999999999-12-31T23:59:59-18:00"}
            {"a": [1.50, {"$oid": "ab"}]} | STRING {"a":[1.50,{"$oid":"ab"}]}
            """)
    void unwrapsMongoDbScalars(String value, String expected) {
        String document = ("{\"_id\": 1, \"c\": " + value + "}").replace("\"", "\\\"");
        assertThat(Example.cell("{\"op\":\"c\",\"source\":{\"connector\":\"mongodb\"},\"after\":\"" + document + "\"}"))
                .isEqualTo(expected);
    }

    private static String cell(String schema, String value) {
        return Example.cell("""
                {"schema":{"type":"struct","fields":[{"type":"struct","field":"after","fields":[{%s,"field":"c"}]},
                {"type":"string","field":"op"}]},"payload":{"op":"c","after":{"c":%s}}}""".formatted(schema, value));
    }
}
