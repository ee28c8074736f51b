package dev.cdccodec.inference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cdccodec.api.ChangeEvent;
import dev.cdccodec.api.DataType;
import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.SchemaChange;
import dev.cdccodec.api.TableId;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.atomic.LongAdder;
import org.junit.jupiter.api.Test;

/** The engine used alone, on plain Java maps. */
class SchemaInferenceTest {
    private static final TableId TABLE = TableId.of("t");

    private final SchemaInference engine = new SchemaInference();
    private final List<ChangeEvent> events = new ArrayList<>();

    @Test
    void announcesEachChangeBeforeTheRowThatNeedsIt() {
        engine.insert(TABLE, Map.of("n", 1), events::add);
        engine.insert(TABLE, Map.of("n", 2), events::add);
        engine.insert(TABLE, Map.of("n", 2.5, "day", "2024-03-05"), events::add);
        assertThat(events)
                .extracting(event -> event.getClass().getSimpleName())
                .containsExactly("CreateTable", "Insert", "Insert", "AddColumn", "AlterColumnType", "Insert");
        SchemaChange.AlterColumnType alter = (SchemaChange.AlterColumnType) events.get(4);
        assertThat(List.of(alter.from(), alter.column().type())).containsExactly(DataType.BIGINT, DataType.DOUBLE);
        assertThat(((RowChange) events.get(5)).after()).hasToString("{n=2.5, day=2024-03-05}");
    }

    @Test
    void typesJavasOwnClasses() {
        engine.insert(
                TABLE,
                new TreeMap<>(Map.of(
                        "a",
                        (byte) 1,
                        "b",
                        BigInteger.ONE.shiftLeft(64),
                        "c",
                        new BigDecimal("1.50"),
                        "d",
                        0.1f,
                        "e",
                        new byte[] {1},
                        "f",
                        LocalDate.EPOCH,
                        "g",
                        OffsetDateTime.parse("1970-01-01T01:00+01:00"),
                        "h",
                        List.of(Map.of("x", 1)),
                        "i",
                        new UUID(0, 0),
                        "j",
                        new LongAdder())),
                events::add);
        assertThat(engine.tables().get(0).schema().columns())
                .extracting(column -> column.type().toString())
                .containsExactly(
                        "BIGINT",
                        "DECIMAL(20, 0)",
                        "DECIMAL(20, 1)",
                        "DOUBLE",
                        "BYTES",
                        "DATE",
                        "TIMESTAMP_LTZ(0)",
                        "STRING",
                        "STRING",
                        "BIGINT");
        assertThat(((RowChange) events.get(1)).after())
                .hasToString("{a=1, b=18446744073709551616, c=1.5, d=0.1, e=AQ==, f=1970-01-01, g=1970-01-01 00:00:00Z,"
                        + " h=[{\"x\":1}], i=00000000-0000-0000-0000-000000000000, j=0}");
    }

    @Test
    void learnsNothingFromARowThatFails() {
        assertThatThrownBy(() -> engine.insert(TABLE, new TreeMap<>(Map.of("a", 1, "b", "\ud800")), events::add))
                .isInstanceOf(DecodeException.class)
                .hasMessageContaining("column `b`");
        assertThat(events).isEmpty();
        assertThat(engine.tables()).isEmpty();
    }

    /** A snapshot could not spell it. */
    @Test
    void refusesAColumnWhoseNameIsNotUnicode() {
        assertThatThrownBy(() -> engine.insert(TABLE, Map.of("a\ud800", 1), events::add))
                .isInstanceOf(DecodeException.class)
                .hasMessageContaining("unpaired surrogate in a column's name");
        assertThat(engine.tables()).isEmpty();
    }
}
