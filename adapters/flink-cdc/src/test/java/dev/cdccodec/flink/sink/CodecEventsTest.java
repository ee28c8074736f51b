package dev.cdccodec.flink.sink;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cdccodec.api.ChangeEvent;
import dev.cdccodec.api.RowChange;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.flink.cdc.common.event.AddColumnEvent;
import org.apache.flink.cdc.common.event.AlterColumnTypeEvent;
import org.apache.flink.cdc.common.event.CreateTableEvent;
import org.apache.flink.cdc.common.event.DataChangeEvent;
import org.apache.flink.cdc.common.event.Event;
import org.apache.flink.cdc.common.event.TableId;
import org.apache.flink.cdc.common.schema.Schema;
import org.apache.flink.cdc.common.types.DataType;
import org.apache.flink.cdc.common.types.DataTypes;
import org.apache.flink.cdc.runtime.typeutils.BinaryRecordDataGenerator;
import org.junit.jupiter.api.Test;

class CodecEventsTest {
    @Test
    void aRestoredWriterTakesChangesThatItsSchemaAlreadyHas() {
        TableId table = TableId.tableId("t");
        Schema changed = Schema.newBuilder()
                .physicalColumn("n", DataTypes.BIGINT())
                .physicalColumn("late", DataTypes.BOOLEAN())
                .build();
        var rows = new BinaryRecordDataGenerator(changed.getColumnDataTypes().toArray(DataType[]::new));
        CodecEvents events = new CodecEvents();
        List<ChangeEvent> out = new ArrayList<>();

        for (Event event : List.of(
                new CreateTableEvent(table, changed),
                new AddColumnEvent(
                        table, List.of(AddColumnEvent.last(changed.getColumns().get(1)))),
                new AlterColumnTypeEvent(table, Map.of("n", DataTypes.BIGINT())),
                DataChangeEvent.insertEvent(table, rows.generate(new Object[] {9L, true})))) {
            events.convert(event, out::add);
        }

        assertThat(out).hasSize(2);
        assertThat(((RowChange) out.get(1)).after()).hasToString("{n=9, late=true}");
    }
}
