package dev.cdccodec.flink.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cdccodec.api.Decoder;
import dev.cdccodec.api.Options;
import dev.cdccodec.api.TableId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.flink.cdc.common.event.AlterColumnTypeEvent;
import org.apache.flink.cdc.common.event.DataChangeEvent;
import org.apache.flink.cdc.common.event.Event;
import org.apache.flink.cdc.common.event.TruncateTableEvent;
import org.apache.flink.cdc.common.types.DataTypes;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One reader and the schemas' owner, without Flink between them. */
class AgreementTest {
    private static final ClassLoader LOADER = AgreementTest.class.getClassLoader();
    private static final String DDL = "CREATE TABLE d.t (%1$s BIGINT, PRIMARY KEY (%1$s) NOT ENFORCED)";

    private final List<Event> out = new ArrayList<>();
    private final Map<TableId, Announcement> announcements = new HashMap<>();
    private Agreement agreement;
    private Decoder decoder;
    private RecordTranslator translator;

    @Test
    void droppedTablesDoNotCountTowardsTheLimitEvenAfterARestore() {
        start(false, "limits.max-tables", "2");
        insert("kept", "'id'", "{'id':1}");
        for (int i = 0; i < 6; i++) {
            insert("passing" + i, "'id'", "{'id':1}");
            send("passing" + i, "'type':'ERASE','isDdl':true");
            if (i == 3) {
                start(false, "limits.max-tables", "2");
            }
        }
        insert("second", "'id'", "{'id':1}");

        assertThat(out).filteredOn(DataChangeEvent.class::isInstance).hasSize(8);
        assertThatThrownBy(() -> insert("third", "'id'", "{'id':1}")).hasMessageContaining("limits.max-tables");
    }

    @Test
    void aTableThatIsMadeAgainWidensFromWhatItHeldBeforeItsDrop() {
        start(false);
        insertAndDrop("{'id':1,'n':9007199254740993}");
        insert("t", "'id'", "{'id':1,'n':0.5}");

        assertThat(((AlterColumnTypeEvent) out.get(out.size() - 2)).getTypeMapping())
                .isEqualTo(Map.of("n", DataTypes.DECIMAL(20, 1)));
    }

    @Test
    void aTableThatIsMadeAgainAsItWasCanBeTruncated() {
        start(false);
        insertAndDrop("{'id':1}");
        insert("t", "'id'", "{'id':1}");
        send("t", "'type':'TRUNCATE','isDdl':true");

        assertThat(out).last().isInstanceOf(TruncateTableEvent.class);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "'shop'|{'id':1,'shop':2}|(`shop`)",
                "'id','code'|{'id':1,'code':'x'}|(`id`, `code`)",
                "\"\"|{'id':1,'more':2}|none"
            })
    void aTableThatIsMadeAgainWithAnotherKeyIsRefusedUnlessItsFirstIsDeclared(String key, String row, String found) {
        start(false);
        insertAndDrop("{'id':1,'shop':2}");
        out.clear();

        assertThatThrownBy(() -> insert("t", key, row))
                .hasMessageContaining("table d.t: Flink CDC keeps its primary key (`id`), but it now has " + found);
        assertThat(out).isEmpty();

        start(false, "scan.value.initial-schemas.ddls", DDL.formatted("id"));
        insert("t", key, row);
        assertThat(out).last().isInstanceOf(DataChangeEvent.class);
    }

    @ParameterizedTest
    @CsvSource({"false", "true"})
    void ddlCannotGiveARestoredTableAnotherKey(boolean distributed) {
        start(distributed);
        insert("t", "'id'", "{'id':1,'shop':2}");

        assertThatThrownBy(() -> {
                    start(distributed, "scan.value.initial-schemas.ddls", DDL.formatted("shop"));
                    insert("t", "'shop'", "{'id':1,'shop':3}");
                })
                .hasMessageContaining("table d.t: Flink CDC keeps its primary key (`id`), but it now has (`shop`)");
    }

    /** Starts the source, from its state if it has run. */
    private void start(boolean distributed, String... option) {
        Map<String, String> options = new HashMap<>(Map.of("value.format", "canal-json"));
        if (option.length > 0) {
            options.put(option[0], option[1]);
        }
        SourceSettings settings = new SourceSettings(Options.of(options), distributed);
        Decoder earlier = decoder;
        decoder = settings.newDecoder(LOADER);
        agreement = new Agreement(settings, LOADER, earlier == null ? decoder.snapshot() : agreement.whole());
        agreement.requireSameKeys();
        if (earlier != null) {
            decoder.merge(earlier.snapshot());
        }
        translator = new RecordTranslator(decoder, new FlinkEvents(CarriedTypes.of(settings), announcements::put));
        agree(distributed ? Map.of() : Map.copyOf(announcements));
    }

    /** The other table brings a round of agreement after the drop. */
    private void insertAndDrop(String row) {
        insert("t", "'id'", row);
        send("t", "'type':'ERASE','isDdl':true");
        insert("other", "'id'", row);
    }

    private void insert(String table, String key, String row) {
        send(table, "'type':'INSERT','pkNames':[" + key + "],'data':[" + row + "]");
    }

    private void send(String table, String members) {
        String message = "{'database':'d','table':'" + table + "'," + members + "}";
        var record = new ConsumerRecord<byte[], byte[]>(
                "topic", 0, 0, null, message.replace('\'', '"').getBytes(UTF_8));
        if (!translator.emitIfAgreed(record, out::add)) {
            agree(Map.of());
            translator.emit(record, out::add);
        }
    }

    private void agree(Map<TableId, Announcement> earlier) {
        byte[] snapshot = agreement.merge(List.of(new Messages.Learned(decoder.snapshot())));
        translator.agree(new Messages.Agreed(snapshot, earlier));
    }
}
