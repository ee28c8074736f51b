package dev.cdccodec.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import dev.cdccodec.api.Decoder;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.SchemaChange.CreateTable;
import dev.cdccodec.it.feed.Dice;
import dev.cdccodec.it.feed.Feed;
import dev.cdccodec.it.feed.OptionMix;
import dev.cdccodec.it.feed.Producer;
import java.util.List;
import java.util.function.Consumer;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Templates are only a cache: with them or without, a stream gives the same events, errors and state. */
@PropertyDefaults(tries = 300, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
class FastPathTest {
    @Property(seed = "1")
    void agreesWithTheGeneralPathOnWholeRecords(@ForAll Producer producer, @ForAll long seed) {
        Feed.generate(producer, OptionMix.ALL, new Dice(seed)).verify(FastPathTest::compare);
    }

    @Property(seed = "2")
    void agreesWithTheGeneralPathOnDamagedRecords(@ForAll Producer producer, @ForAll long seed) {
        Dice dice = new Dice(seed);
        Feed.generate(producer, OptionMix.ALL, dice).damaged(dice).verify(FastPathTest::compare);
    }

    @Property(seed = "3", tries = 150)
    void agreesWithTheGeneralPathWhenStateChangesUnderItsTemplates(@ForAll Producer producer, @ForAll long seed) {
        Feed.generate(producer, OptionMix.COLUMNS, new Dice(seed)).verify(feed -> {
            BothPaths paths = new BothPaths(feed.options());
            for (RawRecord record : feed.records()) {
                Dice dice = new Dice(seed + record.offset());
                Consumer<Decoder> call = dice.oneIn(8) ? anyCall(feed, paths.general, dice) : decoder -> {};
                call.accept(paths.fast);
                call.accept(paths.general);
                paths.decode(record);
            }
            paths.assertSameState();
        });
    }

    /** Without this, the properties above could hold because no template ever matched. */
    @ParameterizedTest
    @EnumSource
    void readsMuchOfTheseFeeds(Producer producer) {
        long records = 0;
        long hits = 0;
        for (int seed = 0; seed < 20; seed++) {
            BothPaths paths = compare(Feed.generate(producer, OptionMix.ALL, new Dice(seed)));
            Decoder.Counters general = paths.general.counters();
            assertThat(general.fastPathMisses()).isEqualTo(general.records());
            records += general.records();
            hits += paths.hits();
        }
        assertThat(hits).isGreaterThan(records / 4);
    }

    private static BothPaths compare(Feed feed) {
        BothPaths paths = new BothPaths(feed.options());
        feed.records().forEach(paths::decode);
        paths.assertSameState();
        return paths;
    }

    private static Consumer<Decoder> anyCall(Feed feed, Decoder state, Dice dice) {
        RawRecord sample = dice.pick(feed.records());
        Decoder other = feed.decoder();
        other.sample(sample);
        byte[] snapshot = state.snapshot();
        Column told = new Column(
                dice.pick("id", "a", "b"), dice.pick(List.of(DataType.INT, DataType.STRING, DataType.timestamp(3))));
        List<CreateTable> tables = state.tables();
        return dice.pick(List.<Consumer<Decoder>>of(
                decoder -> decoder.sample(sample),
                decoder -> decoder.merge(other.snapshot()),
                decoder -> decoder.restore(snapshot),
                decoder -> tables.forEach(table -> decoder.tell(table.table(), Schema.of(List.of(told), List.of())))));
    }
}
