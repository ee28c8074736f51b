package dev.cdccodec.it.feed;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cdccodec.Codecs;
import dev.cdccodec.api.Decoder;
import dev.cdccodec.api.Header;
import dev.cdccodec.api.RawRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A generated stream of interleaved tables, with options to decode it by. */
public record Feed(Map<String, String> options, List<Entry> entries) {
    private static final int LENGTH = 60;

    /** A record, and the row changes that it was made from. */
    public record Entry(RawRecord record, List<Change> changes) {}

    public static Feed generate(Producer producer, OptionMix mix, Dice dice) {
        List<SourceTable> tables = Stream.generate(() -> new SourceTable(
                        dice.pick("shop", "shop", "crm"), dice.pick("a", "b", "c"), producer.kinds(), dice))
                .limit(dice.nextInt(1, 4))
                .toList();
        List<Spelling> writers =
                List.of(dice.nextBoolean() ? Spelling.COMPACT : Spelling.any(dice), Spelling.any(dice));
        boolean topicPerTable = dice.nextBoolean();
        List<Entry> entries = new ArrayList<>();
        for (int offset = 0; offset < LENGTH; offset++) {
            SourceTable table = dice.pick(tables);
            if (dice.oneIn(12)) {
                table.alter();
            }
            Spelling spelling = dice.oneIn(20) ? Spelling.any(dice) : writers.get(dice.oneIn(5) ? 1 : 0);
            Envelopes envelopes = new Envelopes(table, dice);
            byte[] value = dice.oneIn(30) ? null : producer.message(envelopes, spelling);
            RawRecord record = RawRecord.builder(topicPerTable ? table.database + "." + table.name : "all")
                    .key(spelling.write(key(dice)).getBytes(UTF_8))
                    .value(value)
                    .partition(dice.nextInt(3))
                    .offset(offset)
                    .timestamp(dice.nextInt(1 << 30), RawRecord.TimestampType.CREATE_TIME)
                    .headers(List.of(new Header("trace", dice.bytes(3))))
                    .build();
            entries.add(new Entry(record, envelopes.changes));
        }
        return new Feed(mix.draw(producer, dice), entries);
    }

    public Decoder decoder() {
        return Codecs.decoder(options);
    }

    public List<RawRecord> records() {
        return entries.stream().map(Entry::record).toList();
    }

    /** This feed with about a third of its records damaged. Their changes are no longer known. */
    public Feed damaged(Dice dice) {
        List<Entry> damaged = new ArrayList<>();
        for (RawRecord whole : records()) {
            RawRecord record = RawRecord.builder(whole.topic())
                    .key(dice.oneIn(12) ? Damage.to(whole.key(), dice) : whole.key())
                    .value(dice.oneIn(3) ? Damage.to(whole.value(), dice) : whole.value())
                    .offset(whole.offset())
                    .build();
            damaged.add(new Entry(record, List.of()));
        }
        return new Feed(options, damaged);
    }

    /** Runs a check, and if it fails, reports the fewest records with which it still does. */
    public void verify(Consumer<Feed> check) {
        Throwable failure = failure(check);
        Feed least = this;
        for (int i = entries.size() - 1; failure != null && i >= 0; i--) {
            List<Entry> fewer = new ArrayList<>(least.entries);
            fewer.remove(i);
            Throwable still = new Feed(options, fewer).failure(check);
            if (still != null) {
                least = new Feed(options, fewer);
                failure = still;
            }
        }
        if (failure != null) {
            throw new AssertionError(least + "\n" + failure, failure);
        }
    }

    @Override
    public String toString() {
        return records().stream()
                .map(record -> record.topic() + " " + text(record.key()) + " " + text(record.value()))
                .collect(Collectors.joining("\n", options + "\n", ""));
    }

    private Throwable failure(Consumer<Feed> check) {
        try {
            check.accept(this);
            return null;
        } catch (AssertionError | RuntimeException failure) {
            return failure;
        }
    }

    private static Object key(Dice dice) {
        Map<String, Object> key = Draw.object("id", dice.oneIn(40) ? Draw.text(dice) : dice.nextInt(1000));
        if (dice.oneIn(15)) {
            key.put("shard", Draw.nested(dice, dice.nextInt(2)));
        }
        return key;
    }

    private static String text(byte[] bytes) {
        return bytes == null ? "-" : new String(bytes, UTF_8);
    }
}
