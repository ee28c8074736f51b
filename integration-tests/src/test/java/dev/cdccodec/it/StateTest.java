package dev.cdccodec.it;

import static dev.cdccodec.it.Example.record;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cdccodec.Codecs;
import dev.cdccodec.api.Cause;
import dev.cdccodec.api.Decoder;
import dev.cdccodec.api.Position;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.SchemaChange.CreateTable;
import dev.cdccodec.api.SnapshotException;
import dev.cdccodec.api.TableId;
import dev.cdccodec.inference.ddl.Ddl;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;

/** Sampling, telling, listing, and snapshots. */
class StateTest {
    private static final String CANAL = "value.format=canal-json";
    private static final String INSERT = "{'database':'d','table':'%s','type':'INSERT','pkNames':['id'],'data':[%s]%s}";

    /** Users hold such bytes, so these files never change. A new format version gets a file of its own. */
    private static final String VERSION_1 = "/snapshots/version-1.bin";

    /** The same state, after the table {@code d.typed} was told its key. */
    private static final String VERSION_2 = "/snapshots/version-2.bin";

    /** The state that the stored snapshot was taken of. */
    static Decoder storedState() {
        Decoder decoder = Codecs.decoder(Example.options(CANAL, "metadata.list=headers"));
        Ddl.parseTables("CREATE TABLE a.b.told (r ROW<x ARRAY<FLOAT>, y BINARY(2)>, c CHAR(3), t TIME(2))")
                .forEach(decoder::tell);
        String types = ",'mysqlType':{'id':'int','flag':'bit(1)','名':'varchar(5)','ratio':'double','b':'varbinary(2)'}";
        List.of(
                        INSERT.formatted("typed", "{'id':'1','flag':'1','名':'é','ratio':'NaN','b':''}", types),
                        INSERT.formatted("inferred", "{'id':'2024-03-05','n':9007199254740993,'x':null,'ok':true}", ""))
                .forEach(value -> decoder.decode(
                        RawRecord.builder("t")
                                .partition(1)
                                .offset(1L << 40)
                                .value(Example.json(value))
                                .build(),
                        event -> {}));
        String pending = "{'x':'2024-03-05 07:08:09.1Z','wall':'2024-03-05 07:08:09','d':1.25}";
        decoder.sample(record(null, INSERT.formatted("inferred", pending, "")));
        return decoder;
    }

    @Test
    void readsAVersion1Snapshot() throws IOException {
        byte[] stored = stored(VERSION_1);
        Example example = new Example(CANAL);
        onBoth(example, decoder -> decoder.restore(stored));
        List<CreateTable> tables = example.paths.fast.tables();
        assertThat(tables).isEqualTo(storedState().tables());
        assertThat(tables.get(1).causes())
                .containsEntry("id", new Cause("declared as int", new Position("t", 1, 1L << 40)));

        example.decode(
                INSERT.formatted("typed", "{'id':'2','flag':'2'}", ",'mysqlType':{'id':'int','flag':'bit(1)'}"),
                INSERT.formatted("inferred", "{'id':'2024-03-06','n':0.5,'d':9007199254740993}", ""));
        assertThat(example.lines)
                .containsExactly(
                        "alter d.typed flag TINYINT",
                        "insert d.typed {id=2, flag=2, 名=null, ratio=null, b=null, headers=null}",
                        "add d.inferred wall TIMESTAMP(0)",
                        "add d.inferred d DECIMAL(21, 2)",
                        "alter d.inferred n DECIMAL(20, 1)",
                        "alter d.inferred x TIMESTAMP_LTZ(3)",
                        "insert d.inferred {id=2024-03-06, n=0.5, x=null, ok=null, headers=null, wall=null,"
                                + " d=9007199254740993.00}");
    }

    @Test
    void readsAndStillWritesVersion2() throws IOException {
        byte[] stored = stored(VERSION_2);
        Example example = new Example(CANAL);
        onBoth(example, decoder -> decoder.restore(stored));
        assertThat(example.paths.fast.snapshot()).isEqualTo(stored);
        assertThat(example.paths.fast.tables()).isEqualTo(storedState().tables());

        String otherKey = INSERT.replace("['id']", "['id','n']");
        assertThat(example.decode(otherKey.formatted("typed", "{'id':2}", "")).last())
                .startsWith("insert");
        assertThat(example.decode(otherKey.formatted("inferred", "{'id':2}", ""))
                        .last())
                .contains("primary key");
    }

    @Test
    void refusesEveryCutAndEveryChangedByte() throws IOException {
        byte[] whole = stored(VERSION_2);
        Decoder decoder = new Example("value.format=json").decode("{'a':1}").paths.fast;
        byte[] before = decoder.snapshot();
        for (int i = 0; i < whole.length; i++) {
            byte[] cut = Arrays.copyOf(whole, i);
            byte[] changed = whole.clone();
            changed[i] ^= (byte) (1 << (i % 8));
            assertThatThrownBy(() -> decoder.merge(cut))
                    .isInstanceOf(SnapshotException.class)
                    .hasMessageContaining("damaged");
            assertThatThrownBy(() -> decoder.restore(changed)).isInstanceOf(SnapshotException.class);
        }
        assertThat(decoder.snapshot()).isEqualTo(before);
    }

    @Test
    void refusesASnapshotOfANewerRelease() throws IOException {
        byte[] newer = sealed(ByteBuffer.wrap(stored(VERSION_2)).putInt(4, 3).array());
        assertThatThrownBy(() -> new Example().paths.fast.restore(newer))
                .isInstanceOf(SnapshotException.class)
                .hasMessageContaining("format version 3, from a newer release");
    }

    /** A right checksum does not make the contents possible: whatever is taken must be fit to go on with. */
    @Test
    void takesOnlyStateThatItCanWriteAgain() {
        String flag = INSERT.formatted("x", "{'id':'1'}", ",'mysqlType':{'id':'bit(1)'}");
        byte[] whole = new Example(CANAL).decode(flag).paths.fast.snapshot();
        Decoder decoder = Codecs.decoder(Example.options(CANAL));
        int refused = 0;
        for (int i = 8; i < whole.length - 5; i++) {
            byte[] swapped = whole.clone();
            swapped[i] = whole[i + 1];
            swapped[i + 1] = whole[i];
            try {
                decoder.restore(sealed(swapped));
            } catch (SnapshotException refusal) {
                refused++;
                continue;
            }
            Outcome.of(decoder, record(null, flag));
            decoder.restore(decoder.snapshot());
        }
        assertThat(refused).isPositive();
    }

    @Test
    void refusesASnapshotThatTheOptionsCannotHoldAndKeepsItsOwnState() {
        byte[] other = new Example("value.format=json")
                .decode("{'b':null,'a':'text'}")
                .paths
                .fast
                .snapshot();
        Decoder decoder = Codecs.decoder(Example.options("value.format=json", "json.infer-schema.fixed-types=a INT"));
        decoder.sample(RawRecord.of("first", null, Example.json("{}")));
        decoder.sample(record(null, "{'a':1}"));
        byte[] before = decoder.snapshot();
        for (Consumer<byte[]> load : List.<Consumer<byte[]>>of(decoder::merge, decoder::restore)) {
            assertThatThrownBy(() -> load.accept(other))
                    .isInstanceOf(SnapshotException.class)
                    .hasMessageContaining("its fixed type INT cannot hold");
            assertThat(decoder.snapshot()).isEqualTo(before);
        }
    }

    @Test
    void keepsATablesPlaceWhenItsDropFails() {
        Decoder decoder =
                new Example(CANAL).decode(INSERT.formatted("a", "{}", ""), INSERT.formatted("b", "{}", "")).paths.fast;
        RawRecord drop = record(null, "{'database':'d','table':'a','type':'ERASE','isDdl':true}");
        decoder.sample(drop);
        assertThatThrownBy(() -> decoder.decode(drop, event -> {
                    throw new IllegalStateException("the sink is down");
                }))
                .hasMessage("the sink is down");
        assertThat(decoder.tables())
                .extracting(CreateTable::table)
                .containsExactly(TableId.of("d", "a"), TableId.of("d", "b"));
    }

    @Test
    void createsATableWithWhatTheSampleShowed() {
        Example example = new Example("value.format=json");
        for (String value : List.of("{'a':1}", "{'a':1.5,'b':true}", "[{'c':1},7]")) {
            onBoth(example, decoder -> decoder.sample(record(null, value)));
        }
        assertThat(example.decode("{'a':1}").lines)
                .containsExactly("create t [a DOUBLE, b BOOLEAN]", "insert t {a=1, b=null}");
    }

    @Test
    void announcesWhatItMergedBeforeTheNextRow() {
        byte[] other = new Example("value.format=json")
                .decode("{'b':true,'a':1.5}")
                .paths
                .fast
                .snapshot();
        Example example = new Example("value.format=json").decode("{'a':1}", "{'a':2}");
        onBoth(example, decoder -> decoder.merge(other));
        assertThat(example.decode("{'a':3}").lines)
                .endsWith("add t b BOOLEAN", "alter t a DOUBLE", "insert t {a=3, b=null}");
    }

    @Test
    void readsValuesAsTheTypesThatItWasToldButNarrowsNothing() {
        Example example = new Example("value.format=json").decode("{'a':null,'b':'x'}");
        onBoth(
                example,
                decoder -> Ddl.parseTables("CREATE TABLE t (a SMALLINT, b INT, PRIMARY KEY (b) NOT ENFORCED)")
                        .forEach(decoder::tell));
        assertThat(example.decode("{'a':'12','b':1}").lines).endsWith("alter t a SMALLINT", "insert t {a=12, b=1}");
        assertThat(example.changes.get(1).after().schema()).hasToString("[`a` SMALLINT, `b` STRING]");
    }

    private static void onBoth(Example example, Consumer<Decoder> call) {
        call.accept(example.paths.fast);
        call.accept(example.paths.general);
    }

    private static byte[] sealed(byte[] snapshot) {
        CRC32 checksum = new CRC32();
        checksum.update(snapshot, 0, snapshot.length - 4);
        return ByteBuffer.wrap(snapshot)
                .putInt(snapshot.length - 4, (int) checksum.getValue())
                .array();
    }

    private static byte[] stored(String name) throws IOException {
        try (InputStream in = StateTest.class.getResourceAsStream(name)) {
            return in.readAllBytes();
        }
    }
}
