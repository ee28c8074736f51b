package dev.cdccodec.maxwell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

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
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class WritingTest {
    private static final TableId TABLE = TableId.of("shop", "tea");
    private static final Schema SCHEMA = Schema.of(
            List.of(new Column("id", DataType.BIGINT), new Column("at", DataType.timestamp(0))), List.of("id"));
    private static final Row UNSET = Row.of(SCHEMA, 1, null);
    private static final Row SET = Row.of(SCHEMA, 1, LocalDateTime.of(2024, 3, 5, 7, 8, 9));

    @Test
    void writesMaxwellsShape() {
        assertThat(write(
                        Map.of(),
                        new RowChange.Insert(TABLE, UNSET, 1_700_000_000_999L),
                        new RowChange.Update(TABLE, UNSET, SET),
                        new RowChange.Delete(TABLE, UNSET)))
                .containsExactlyElementsOf("""
                {"database":"shop","table":"tea","type":"insert","ts":1700000000,"data":{"id":1,"at":null},"primary_key_columns":["id"]}
                {"database":"shop","table":"tea","type":"update","data":{"id":1,"at":"2024-03-05 07:08:09"},"old":{"at":null},"primary_key_columns":["id"]}
                {"database":"shop","table":"tea","type":"delete","data":{"id":1,"at":null},"primary_key_columns":["id"]}
                """.lines().toList());
    }

    @Test
    void spellsTimestampsAsAsked() {
        assertThat(write(
                        Map.of("maxwell-json.timestamp-format.standard", "ISO-8601"), new RowChange.Insert(TABLE, SET)))
                .singleElement()
                .asString()
                .contains("2024-03-05T07:08:09");
    }

    @Test
    void refusesRowsThatItCannotSay() {
        Row toasted = Row.of(SCHEMA, 1, Row.UNAVAILABLE);
        for (RowChange change : List.of(
                new RowChange.Update(TABLE, null, SET),
                new RowChange.Update(TABLE, SET, toasted),
                new RowChange.Update(TABLE, toasted, SET))) {
            assertThatThrownBy(() -> write(Map.of(), change))
                    .isInstanceOf(EncodeException.class)
                    .hasMessageContaining("REPLICA IDENTITY FULL");
        }
    }

    @Test
    void refusesToEmptyATableUnlessThatIsExcluded() {
        for (ChangeEvent removal : List.of(new SchemaChange.TruncateTable(TABLE), new SchemaChange.DropTable(TABLE))) {
            assertThatThrownBy(() -> write(Map.of(), removal))
                    .isInstanceOf(EncodeException.class)
                    .hasMessageContaining("add truncate.table to exclude.schema.changes");
            assertThat(write(Map.of("exclude.schema.changes", "truncate.table"), removal))
                    .isEmpty();
        }
    }

    private static List<String> write(Map<String, String> options, ChangeEvent... events) {
        Encoder encoder = Codecs.encoderBuilder()
                .options(options)
                .options(Map.of("value.format", "maxwell-json"))
                .build();
        List<String> values = new ArrayList<>();
        encoder.encode(new SchemaChange.CreateTable(TABLE, SCHEMA), record -> {});
        for (ChangeEvent event : events) {
            encoder.encode(event, record -> values.add(new String(record.value(), UTF_8)));
        }
        return values;
    }
}
