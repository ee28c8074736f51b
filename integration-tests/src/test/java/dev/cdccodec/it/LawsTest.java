package dev.cdccodec.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cdccodec.api.ChangeEvent;
import dev.cdccodec.api.Column;
import dev.cdccodec.api.DataType;
import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.Decoder;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.Schema;
import dev.cdccodec.api.SchemaChange;
import dev.cdccodec.api.TableId;
import dev.cdccodec.it.feed.Change;
import dev.cdccodec.it.feed.Dice;
import dev.cdccodec.it.feed.Feed;
import dev.cdccodec.it.feed.OptionMix;
import dev.cdccodec.it.feed.Producer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

/** The five laws of inference, over generated streams of every producer. */
@PropertyDefaults(tries = 150, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
class LawsTest {
    @Property(seed = "1")
    void lossless(@ForAll Producer producer, @ForAll long seed) {
        Feed.generate(producer, OptionMix.TYPES, new Dice(seed)).verify(feed -> {
            Decoder decoder = feed.decoder();
            Map<TableId, List<Consumer<Schema>>> earlierRows = new HashMap<>();
            for (Feed.Entry entry : feed.entries()) {
                Iterator<Change> expected = changesOf(entry).iterator();
                decoder.decode(entry.record(), event -> {
                    if (event instanceof RowChange change) {
                        List<Consumer<Schema>> checks =
                                earlierRows.computeIfAbsent(event.table(), table -> new ArrayList<>());
                        checks.add(requireKept(expected.next(), change));
                    } else if (event instanceof SchemaChange.DropTable) {
                        earlierRows.remove(event.table());
                    }
                });
                assertThat(expected).isExhausted();
            }
            decoder.tables()
                    .forEach(table -> earlierRows.get(table.table()).forEach(row -> row.accept(table.schema())));
        });
    }

    @Property(seed = "2")
    void orderFree(@ForAll Producer producer, @ForAll long seed) {
        Feed.generate(producer, OptionMix.COLUMNS, new Dice(seed)).verify(feed -> {
            Dice dice = new Dice(seed);
            Decoder inOrder = feed.decoder();
            List<RawRecord> records = new ArrayList<>(withoutDrops(feed));
            records.forEach(record -> Outcome.of(inOrder, record));

            List<Decoder> parts = new ArrayList<>(
                    Stream.generate(feed::decoder).limit(dice.nextInt(1, 6)).toList());
            Collections.shuffle(records, dice);
            for (RawRecord record : records) {
                Decoder part = dice.pick(parts);
                if (dice.oneIn(4)) {
                    part.sample(record);
                } else {
                    Outcome.of(part, record);
                }
                if (dice.oneIn(20)) {
                    part.merge(dice.pick(parts).snapshot());
                }
            }
            while (parts.size() > 1) {
                Decoder absorbed = parts.remove(dice.nextInt(parts.size()));
                dice.pick(parts).merge(absorbed.snapshot());
            }
            assertThat(types(parts.get(0))).isEqualTo(types(inOrder));
        });
    }

    @Property(seed = "3")
    void announced(@ForAll Producer producer, @ForAll long seed) {
        Feed.generate(producer, OptionMix.ALL, new Dice(seed)).verify(feed -> {
            Decoder decoder = feed.decoder();
            Decoder neighbour = feed.decoder();
            Announcements sink = new Announcements();
            boolean isStatic = feed.options().containsKey("schema.inference.strategy");
            for (RawRecord record : feed.records()) {
                Dice dice = new Dice(seed + record.offset());
                if (dice.oneIn(10)) {
                    decoder.sample(record);
                } else if (dice.oneIn(10) && !feed.options().toString().contains("limits.")) {
                    neighbour.sample(record);
                    decoder.merge(neighbour.snapshot());
                } else {
                    List<ChangeEvent> events = Outcome.of(decoder, record).events();
                    events.forEach(sink);
                    assertThat(isStatic && events.stream().anyMatch(LawsTest::changesColumns))
                            .isFalse();
                }
            }
        });
    }

    @Property(seed = "4", tries = 100)
    void atomic(@ForAll Producer producer, @ForAll long seed) {
        Dice generator = new Dice(seed);
        Feed.generate(producer, OptionMix.ALL, generator).damaged(generator).verify(feed -> {
            Decoder undisturbed = feed.decoder();
            Decoder decoder = feed.decoder();
            for (RawRecord record : feed.records()) {
                byte[] before = decoder.snapshot();
                Outcome expected = Outcome.of(undisturbed, record);
                for (ChangeEvent event : expected.events()) {
                    failAt(event, decoder, record);
                    assertThat(decoder.snapshot()).isEqualTo(before);
                }
                assertThat(Outcome.of(decoder, record)).isEqualTo(expected);
                if (expected.error() != null) {
                    assertThat(expected.events()).isEmpty();
                    assertThat(decoder.snapshot()).isEqualTo(before);
                }
            }
        });
    }

    @Property(seed = "5", tries = 60)
    void resumable(@ForAll Producer producer, @ForAll long seed) {
        Feed.generate(producer, OptionMix.ALL, new Dice(seed)).verify(feed -> {
            Decoder unbroken = feed.decoder();
            for (RawRecord record : feed.records()) {
                // Equal snapshots after each step make a restore at any position right for all that follows.
                Decoder resumed = feed.decoder();
                resumed.restore(unbroken.snapshot());
                if (record.offset() < seed % 8) {
                    resumed.sample(record);
                    unbroken.sample(record);
                } else {
                    assertThat(Outcome.of(resumed, record)).isEqualTo(Outcome.of(unbroken, record));
                }
                assertThat(resumed.tables()).isEqualTo(unbroken.tables());
                assertThat(resumed.snapshot()).isEqualTo(unbroken.snapshot());
            }
        });
    }

    private static List<Change> changesOf(Feed.Entry entry) {
        return entry.record().value() == null ? List.of() : entry.changes();
    }

    /** Checks a change now, and gives a check of it under a later schema. */
    private static Consumer<Schema> requireKept(Change expected, RowChange change) {
        Consumer<Schema> check = schema -> {
            requireKept(expected.before(), change.before(), schema);
            requireKept(expected.after(), change.after(), schema);
        };
        check.accept((change.after() == null ? change.before() : change.after()).schema());
        return check;
    }

    private static void requireKept(Map<String, Object> values, Row row, Schema schema) {
        assertThat(row == null).isEqualTo(values == null);
        if (row != null) {
            Row converted = row.convertTo(schema);
            values.keySet().forEach(name -> assertThat(schema.indexOf(name)).isNotNegative());
            for (Column column : schema.columns()) {
                Object value = values.get(column.name());
                if (!Meaning.isKept(value, converted.get(column.name()))) {
                    throw new AssertionError(column + " of " + converted + " should be " + value);
                }
            }
        }
    }

    private static List<RawRecord> withoutDrops(Feed feed) {
        Decoder decoder = feed.decoder();
        return feed.records().stream()
                .filter(record -> Outcome.of(decoder, record).events().stream()
                        .noneMatch(SchemaChange.DropTable.class::isInstance))
                .toList();
    }

    private static Map<String, DataType> types(Decoder decoder) {
        Map<String, DataType> types = new TreeMap<>();
        for (SchemaChange.CreateTable table : decoder.tables()) {
            table.schema().columns().forEach(column -> types.put(table.table() + " " + column.name(), column.type()));
        }
        return types;
    }

    private static boolean changesColumns(ChangeEvent event) {
        return event instanceof SchemaChange.AddColumn || event instanceof SchemaChange.AlterColumnType;
    }

    /** The consumer throws the decoder's own kind of exception, which must not be taken for a fault of the record. */
    private static void failAt(ChangeEvent fatal, Decoder decoder, RawRecord record) {
        DecodeException failure = new DecodeException("the sink is down");
        try {
            decoder.decode(record, event -> {
                if (event.equals(fatal)) {
                    throw failure;
                }
            });
        } catch (DecodeException thrown) {
            assertThat(thrown).isSameAs(failure);
            return;
        }
        throw new AssertionError("the consumer's exception was swallowed");
    }
}
