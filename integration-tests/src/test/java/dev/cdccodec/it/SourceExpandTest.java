package dev.cdccodec.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cdccodec.Codecs;
import dev.cdccodec.api.ChangeEvent;
import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import dev.cdccodec.api.Decoder;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.SchemaChange;
import dev.cdccodec.api.TableId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SourceExpandTest {
    @Test
    void tellingAnOutputReachesATopicWithADotInItsName() {
        Decoder decoder = Codecs.decoder(Map.of("value.format", "json", "source-expand", "a.b:x"));
        TableId output = TableId.of("x");
        Schema told = Schema.of(List.of(new Column("n", DataType.STRING)), List.of());
        decoder.tell(output, told);

        List<ChangeEvent> events = new ArrayList<>();
        decoder.decode(RawRecord.of("a.b", null, "{\"n\":1}".getBytes(UTF_8)), events::add);

        assertThat(events).hasSize(2).endsWith(new RowChange.Insert(output, Row.of(told, "1")));
        assertThat(decoder.tables()).extracting(SchemaChange.CreateTable::table).containsExactly(output);
    }
}
