package dev.cdccodec.inference.ddl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.TableId;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DdlTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            integer not null                      | INT
            Double Precision                      | DOUBLE
            DEC                                   | DECIMAL(10, 0)
            numeric(5)                            | DECIMAL(5, 0)
            CHAR                                  | CHAR(1)
            VARCHAR                               | STRING
            CHARACTER VARYING(7)                  | VARCHAR(7)
            VARBINARY(2147483647)                 | BYTES
            BINARY                                | BINARY(1)
            TIME WITHOUT TIME ZONE                | TIME(0)
            TIMESTAMP                             | TIMESTAMP(6)
            TIMESTAMP(3) WITH LOCAL TIME ZONE     | TIMESTAMP_LTZ(3)
            INT NOT NULL ARRAY NULL ARRAY         | ARRAY<ARRAY<INT>>
            MULTISET<DATE>                        | MAP<DATE, INT>
            MAP<STRING,ARRAY<DECIMAL(18,2)>>      | MAP<STRING, ARRAY<DECIMAL(18, 2)>>
            ROW(a INT 'it''s a', `b``` NULL NULL) | ROW<`a` INT, `b``` NULL>
            """)
    void readsEachSpellingOfAType(String text, String expected) {
        assertThat(Ddl.parseType(text)).hasToString(expected);
    }

    @Test
    void readsStatementsAsPeopleWriteThem() {
        Map<TableId, Schema> tables = Ddl.parseTables("""
                \uFEFF-- orders; first
                create temporary table if not exists shop.`order lines` (
                  CONSTRAINT pk PRIMARY KEY (line, id) NOT ENFORCED, /* ; */
                  id BIGINT NOT NULL COMMENT 'x;y', line\u00A0INT
                ) COMMENT 'all' PARTITIONED BY (id) WITH ('a' = 'b', 'c' = ')');
                CREATE TABLE 用户 (primary STRING PRIMARY KEY NOT ENFORCED)
                """);

        assertThat(tables.keySet()).containsExactly(TableId.of("shop", "order lines"), TableId.of("用户"));
        assertThat(tables.values())
                .map(Schema::toString)
                .containsExactly("[`id` BIGINT, `line` INT] key [line, id]", "[`primary` STRING] key [primary]");
    }

    @Test
    void readsAListOfColumns() {
        assertThat(Ddl.parseColumns("id BIGINT, `a.b` DECIMAL(18, 2)"))
                .containsExactly(new Column("id", DataType.BIGINT), new Column("a.b", DataType.decimal(18, 2)));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Ddl.parseColumns("id BIGINT,\n a.b INT"))
                .withMessageStartingWith("line 2, column 3: expected a Flink SQL type")
                .withMessageEndingWith("found '.'; put a name that is not one plain word in `backticks`");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            t (a TEXT)                          | 19: expected a Flink SQL type such as STRING, found 'TEXT'
            t (a DECIMAL(39))                   | 27: expected a precision from 1 to 38, found '39'
            t (a DECIMAL(3, 4))                 | 30: expected a scale from 0 to 3, found '4'
            t (a INT UNSIGNED)                  | 23: expected ',' or ')', found 'UNSIGNED'
            t (a INT,)                          | 23: expected a column name, found ')'
            t (a INT                            | 22: expected ',' or ')', found the end of the text
            t (a INT, a INT)                    | 24: expected a new column name, found `a` again
            t (PRIMARY KEY (b), a INT)          | 30: expected one of the table's columns, found `b`
            t (a INT PRIMARY KEY, PRIMARY KEY)  | 36: expected one PRIMARY KEY, found a second
            t (); CREATE TABLE t ()             | 33: expected a new table name, found t again
            t (`a INT)                          | 17: expected a closing ` for this one, found the end of the text
            t () WITH ('password' 'secret')     | 36: expected '=', found a string
            """)
    void errorsSayWhereAndWhat(String statement, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Ddl.parseTables("CREATE TABLE " + statement))
                .withMessage("line 1, column " + message);
    }

    @Test
    void nestingIsBoundedHoweverItIsSpelled() {
        int most = TypeParser.MAX_DEPTH;
        String deepest = "ARRAY<".repeat(most) + "INT" + ">".repeat(most);
        assertThat(Ddl.parseType("INT" + " ARRAY".repeat(most))).hasToString(deepest);
        assertThat(Ddl.parseColumns("a " + deepest + ", b INT ARRAY")).hasSize(2);
        for (String text : List.of(
                "ROW<a ".repeat(100_000),
                "INT" + " ARRAY".repeat(100_000),
                "MAP<INT" + " ARRAY".repeat(most - 1) + ", INT> ARRAY")) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Ddl.parseType(text))
                    .withMessageEndingWith("nested more than 200 deep");
        }
    }

    @Property(seed = "1", tries = 300)
    void whatIsPrintedParsesBack(
            @ForAll("tableIds") TableId table, @ForAll("schemas") Schema schema, @ForAll("names") String comment) {
        Map<String, String> comments = schema.columns().stream().collect(Collectors.toMap(Column::name, c -> comment));

        assertThat(Ddl.parseTables(Ddl.print(table, schema))).isEqualTo(Map.of(table, schema));
        assertThat(Ddl.parseTables(Ddl.print(table, schema, comments))).isEqualTo(Map.of(table, schema));
    }

    @Property(seed = "2", tries = 300)
    void aCutStatementIsRefusedWithItsPlace(@ForAll("schemas") Schema schema, @ForAll @IntRange(max = 9999) int cut) {
        String text = Ddl.print(TableId.of("t"), schema);
        String start = text.substring(0, 1 + cut % (text.length() - ");".length()));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> Ddl.parseTables(start))
                .withMessageMatching("(?s)line \\d+, column \\d+: expected .*, found .*");
    }

    @Provide
    Arbitrary<String> names() {
        return Arbitraries.oneOf(
                Arbitraries.strings().withChars("`'\".,;()<>-/*\\ \n\r\0aé中").ofMaxLength(6),
                Arbitraries.strings().all().ofMaxLength(4),
                Arbitraries.of("PRIMARY", "CONSTRAINT", "NULL", "IF"));
    }

    @Provide
    Arbitrary<TableId> tableIds() {
        return names().array(String[].class).ofMinSize(1).ofMaxSize(3).map(TableId::of);
    }

    @Provide
    Arbitrary<Schema> schemas() {
        return Combinators.combine(columns(2), Arbitraries.integers().between(0, 2))
                .as((columns, keySize) -> Schema.of(
                        columns,
                        columns.stream()
                                .map(Column::name)
                                .sorted()
                                .limit(keySize)
                                .toList()));
    }

    private Arbitrary<List<Column>> columns(int depth) {
        return Combinators.combine(names(), types(depth))
                .as((name, type) -> new Column(name, type))
                .list()
                .uniqueElements(Column::name)
                .ofMaxSize(4);
    }

    private Arbitrary<DataType> types(int depth) {
        Arbitrary<DataType> scalars = Arbitraries.of(
                DataType.NULL,
                DataType.BOOLEAN,
                DataType.TINYINT,
                DataType.SMALLINT,
                DataType.INT,
                DataType.BIGINT,
                DataType.FLOAT,
                DataType.DOUBLE,
                DataType.STRING,
                DataType.BYTES,
                DataType.DATE,
                DataType.decimal(38, 38),
                DataType.fixedChar(3),
                DataType.varchar(1),
                DataType.binary(Integer.MAX_VALUE),
                DataType.varbinary(9),
                DataType.time(9),
                DataType.timestamp(0),
                DataType.timestampLtz(3));
        if (depth == 0) {
            return scalars;
        }
        Arbitrary<DataType> inner = types(depth - 1);
        return Arbitraries.oneOf(
                scalars,
                inner.map(DataType::array),
                Combinators.combine(inner, inner).as(DataType::map),
                columns(depth - 1).map(DataType::row));
    }
}
