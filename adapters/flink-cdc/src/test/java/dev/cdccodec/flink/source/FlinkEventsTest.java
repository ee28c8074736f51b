package dev.cdccodec.flink.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cdccodec.api.Row;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.SchemaChange;
import dev.cdccodec.api.TableId;
import dev.cdccodec.inference.ddl.Ddl;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.flink.cdc.common.data.ArrayData;
import org.apache.flink.cdc.common.data.RecordData;
import org.apache.flink.cdc.common.event.CreateTableEvent;
import org.apache.flink.cdc.common.event.DataChangeEvent;
import org.apache.flink.cdc.common.event.Event;
import org.apache.flink.cdc.common.event.OperationType;
import org.apache.flink.cdc.common.event.SchemaChangeEvent;
import org.apache.flink.cdc.common.utils.SchemaUtils;
import org.junit.jupiter.api.Test;

class FlinkEventsTest {
    private static final TableId TABLE = TableId.of("db", "a.b");

    private final Map<TableId, Announcement> announcements = new HashMap<>();
    private final List<Event> out = new ArrayList<>();
    private FlinkEvents events = new FlinkEvents(CarriedTypes.AS_DECODED, announcements::put);

    @Test
    void flinkCdcReadsBackEveryPlainType() {
        insert(
                "a BOOLEAN, b TINYINT, c SMALLINT, d INT, e BIGINT, f FLOAT, g DOUBLE, h DECIMAL(18, 2), i DECIMAL(38, 1),"
                        + " j CHAR(2), k STRING, l DATE, m TIME(3), n TIMESTAMP(9), o TIMESTAMP_LTZ(6), p INT",
                true,
                -128,
                -32768,
                Integer.MIN_VALUE,
                Long.MAX_VALUE,
                0.1f,
                0.1,
                new BigDecimal("-9999999999999999.99"),
                new BigDecimal("9".repeat(37) + ".5"),
                "é",
                "茶碗 and a lamp 💡",
                LocalDate.of(1, 1, 1),
                LocalTime.parse("23:59:59.999"),
                LocalDateTime.parse("1969-12-31T23:59:59.999999999"),
                Instant.parse("9999-12-31T23:59:59.000001Z"),
                null);

        assertThat(lastCells())
                .containsExactly(
                        "true",
                        "-128",
                        "-32768",
                        "-2147483648",
                        "9223372036854775807",
                        "0.1",
                        "0.1",
                        "-9999999999999999.99",
                        "9".repeat(37) + ".5",
                        "é",
                        "茶碗 and a lamp 💡",
                        "0001-01-01",
                        "23:59:59.999",
                        "1969-12-31T23:59:59.999999999",
                        "9999-12-31T23:59:59.000001",
                        "null");
    }

    @Test
    void nestedValuesKeepTheirNullsAndFineTimes() {
        insert(
                "a ARRAY<SMALLINT>, r ROW<t TIME(6), m MAP<STRING, BYTES>>",
                Arrays.asList(1, null, 3),
                Map.of("t", LocalTime.parse("01:02:03.000004"), "m", Map.of("k", new byte[] {7})));

        RecordData row = lastChange().after();
        ArrayData array = row.getArray(0);
        assertThat(List.of(array.getShort(0), array.isNullAt(1), array.getShort(2)))
                .containsExactly((short) 1, true, (short) 3);
        assertThat(row.getRow(1, 2).getString(0)).hasToString("01:02:03.000004");
        assertThat(row.getRow(1, 2).getMap(1).valueArray().getBinary(0)).containsExactly(7);
    }

    @Test
    void emptyShortAndNullTextFollowEachOther() {
        insert("a STRING, b STRING, c STRING, d STRING", "first row", "x", "y", "z");
        insert("a STRING, b STRING, c STRING, d STRING", "", null, "eight 88", "");

        assertThat(lastCells()).containsExactly("", "null", "eight 88", "");
    }

    @Test
    void aNullColumnWaitsForItsType() {
        insert("a NULL, b INT", null, 1);
        assertThat(columns()).containsExactly("`b` INT");

        insert("a DATE, b INT", LocalDate.of(2024, 3, 5), 2);
        assertThat(columns()).containsExactly("`b` INT", "`a` DATE");
        assertThat(lastCells()).containsExactly("2", "2024-03-05");
    }

    @Test
    void aTableOfNullsAloneGetsAColumnThatHoldsAnything() {
        insert("a NULL", (Object) null);
        insert("a BIGINT", 5);

        assertThat(columns()).containsExactly("`a` STRING");
        assertThat(lastCells()).containsExactly("5");
    }

    @Test
    void aTimeFinerThanMillisecondsTravelsAsText() {
        insert("t TIME(3)", LocalTime.parse("01:02:03.004"));
        insert("t TIME(6)", LocalTime.parse("01:02:03.004005"));

        assertThat(columns()).containsExactly("`t` STRING");
        assertThat(lastCells()).containsExactly("01:02:03.004005");
    }

    @Test
    void typesThatFlinkCdcWouldMergeIntoGarbageAreWidenedFirst() {
        events = new FlinkEvents(CarriedTypes.MERGEABLE, announcements::put);
        insert("b VARBINARY(2), t TIME(0), a ARRAY<INT>", new byte[] {1}, LocalTime.NOON, List.of(1, 2));

        assertThat(columns()).containsExactly("`b` BYTES", "`t` TIME(3)", "`a` STRING");
        assertThat(lastCells()).endsWith("12:00", "[1,2]");
    }

    @Test
    void anUpdateWithoutItsOldRowIsAReplacement() {
        events.emit(new RowChange.Update(TABLE, null, Row.of(schema("a INT"), 1), 1234), out::add);

        assertThat(lastChange().op()).isEqualTo(OperationType.REPLACE);
        assertThat(lastChange().meta()).containsEntry("op_ts", "1234");
    }

    @Test
    void whatFlinkCdcCannotSayIsRefused() {
        assertThatThrownBy(() -> insert("a INT, b NULL", 1, Row.UNAVAILABLE))
                .hasMessageContaining("REPLICA IDENTITY FULL");
        events = new FlinkEvents(CarriedTypes.AS_DECODED, announcements::put);
        assertThatThrownBy(() -> insert("a INT PRIMARY KEY NOT ENFORCED", (Object) null))
                .hasMessageContaining("key column `a` is null");
    }

    @Test
    void onlyWhatIsNeitherAnnouncedNorAgreedNeedsAgreement() {
        events.agree(List.of(new SchemaChange.CreateTable(TABLE, schema("a INT"))), Map.of());
        assertThat(events.needsAgreement(change("a INT", 1))).isFalse();
        insert("a INT", 1);

        assertThat(events.needsAgreement(change("a INT, b NULL", 1, null))).isFalse();
        assertThat(events.needsAgreement(change("a BIGINT", 1))).isTrue();
    }

    @Test
    void afterARestoreTheLastChangeIsAnnouncedAgain() throws IOException {
        insert("a INT", 1);
        insert("a BIGINT, b DATE", 2, null);
        OwnerState.Serializer serializer = new OwnerState.Serializer();
        byte[] checkpoint =
                serializer.serialize(new OwnerState(OwnerState.fresh().partitions(), null, announcements));

        out.clear();
        events = new FlinkEvents(CarriedTypes.AS_DECODED, announcements::put);
        events.agree(
                List.of(),
                serializer.deserialize(serializer.getVersion(), checkpoint).announcements());
        insert("a BIGINT, b DATE", 3, null);

        assertThat(((CreateTableEvent) out.get(0)).getSchema().getColumns())
                .map(Object::toString)
                .containsExactly("`a` INT");
        assertThat(columns()).containsExactly("`a` BIGINT", "`b` DATE");
        assertThatThrownBy(() -> serializer.deserialize(2, checkpoint)).hasMessageContaining("version 2");
    }

    @Test
    void aTableThatIsMadeAgainGrowsFromTheSchemaThatFlinkCdcKeeps() {
        events.agree(List.of(new SchemaChange.CreateTable(TABLE, schema("a INT"))), Map.of());
        insert("a INT", 1);
        events.emit(new SchemaChange.DropTable(TABLE), out::add);
        insert("b STRING", "new");

        // As Flink CDC's coordinator does.
        org.apache.flink.cdc.common.schema.Schema kept = null;
        for (Event event : out) {
            if (event instanceof SchemaChangeEvent change && !SchemaUtils.isSchemaChangeEventRedundant(kept, change)) {
                kept = SchemaUtils.applySchemaChangeEvent(kept, change);
            }
        }
        assertThat(kept).isEqualTo(announced());
        assertThat(columns()).containsExactly("`a` INT", "`b` STRING");
        assertThat(lastCells()).containsExactly("null", "new");
    }

    private void insert(String columns, Object... cells) {
        events.emit(change(columns, cells), out::add);
    }

    private static RowChange change(String columns, Object... cells) {
        return new RowChange.Insert(TABLE, Row.of(schema(columns), cells));
    }

    private static Schema schema(String columns) {
        return Ddl.parseTables("CREATE TABLE t (" + columns + ")").get(TableId.of("t"));
    }

    /** The schema that Flink CDC makes of the events so far. */
    private org.apache.flink.cdc.common.schema.Schema announced() {
        org.apache.flink.cdc.common.schema.Schema schema = null;
        for (Event event : out) {
            if (event instanceof SchemaChangeEvent change) {
                schema = SchemaUtils.applySchemaChangeEvent(schema, change);
            }
        }
        return schema;
    }

    private List<String> columns() {
        return announced().getColumns().stream().map(Object::toString).toList();
    }

    private DataChangeEvent lastChange() {
        return (DataChangeEvent) out.get(out.size() - 1);
    }

    private List<String> lastCells() {
        return SchemaUtils.restoreOriginalData(lastChange().after(), SchemaUtils.createFieldGetters(announced()))
                .stream()
                .map(String::valueOf)
                .toList();
    }
}
