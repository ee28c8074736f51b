package dev.cdccodec.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cdccodec.Codecs;
import dev.cdccodec.api.Decoder;
import dev.cdccodec.api.Encoder;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.SchemaChange;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A row holds its text in the form that the table's earlier rows were read in, and only speed shows it. */
class StringsOrBytesTest {
    private static final List<String> TEXTS = List.of("key", "", "é😀名", "a\"b\n");
    private static final String UPDATE = "{'database':'d','table':'t','pkNames':['a'],'type':'UPDATE','es':1,"
            + "'data':[{'a':'key','b':'','c':'é😀名','d':'a\\\"b\\n'}],'old':[{'b':'wäs'}]}";

    private final Decoder decoder = Codecs.decoder(Map.of("value.format", "canal-json"));

    @Test
    void aColumnHoldsStringsFromWhenItIsReadAsOneUntilItIsReadAsBytes() {
        next().after().getString(0);
        Row row = next().after();
        assertThat(row.getString(0)).isSameAs(row.getString(0));
        assertThat(row.getString(2)).isNotSameAs(row.getString(2));

        row.getByteLength(0);
        for (int i = 0; i < 2; i++) {
            row = next().after();
            assertThat(row.getString(0)).isNotSameAs(row.getString(0));
        }
    }

    @Test
    void everyGetterGivesTheSameInBothForms() {
        for (RowChange change : bothForms()) {
            Row row = change.after();
            for (int column = 0; column < TEXTS.size(); column++) {
                byte[] utf8 = TEXTS.get(column).getBytes(UTF_8);
                byte[] copy = new byte[1 + utf8.length];
                assertThat(row.getString(column)).isEqualTo(TEXTS.get(column));
                assertThat(row.getBytes(column)).isEqualTo(utf8);
                assertThat(row.getByteLength(column)).isEqualTo(utf8.length);
                assertThat(row.copyBytes(column, copy, 1)).isEqualTo(utf8.length);
                assertThat(copy).isEqualTo(("\0" + TEXTS.get(column)).getBytes(UTF_8));
                assertThat(row.sameCell(column, change.before())).isEqualTo(column != 1);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"debezium-json", "canal-json", "canal-protobuf", "maxwell-json"})
    void bothFormsSurviveEncoding(String format) {
        for (RowChange change : bothForms()) {
            Encoder encoder = Codecs.encoder(Map.of("value.format", format));
            Decoder reader = Codecs.decoder(Map.of("value.format", format));
            List<Object> events = new ArrayList<>();
            encoder.encode(
                    new SchemaChange.CreateTable(change.table(), change.after().schema()), record -> {});
            encoder.encode(change, record -> reader.decode(record, events::add));
            RowChange read = (RowChange) events.get(events.size() - 1);
            assertThat(read.after()).hasToString("{a=key, b=, c=é😀名, d=a\"b\n}");
            assertThat(read.before()).hasToString("{a=key, b=wäs, c=é😀名, d=a\"b\n}");
        }
    }

    private List<RowChange> bothForms() {
        RowChange asBytes = next();
        for (int column = 0; column < TEXTS.size(); column++) {
            asBytes.after().getString(column);
        }
        RowChange asStrings = next();
        assertThat(asStrings.after().getString(2)).isSameAs(asStrings.before().getString(2));
        assertThat(asStrings).isEqualTo(asBytes).hasSameHashCodeAs(asBytes);
        return List.of(asBytes, asStrings);
    }

    private RowChange next() {
        List<Object> events = new ArrayList<>();
        decoder.decode(Example.record(null, UPDATE), events::add);
        return (RowChange) events.get(events.size() - 1);
    }
}
