package dev.cdccodec.bench.data;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cdccodec.api.RawRecord;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;

/** Variations on a stream of JSON records that keep its rows. */
public final class Rewrites {
    private static final ObjectMapper EXACT = JsonMapper.builder()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
            .build();

    private Rewrites() {}

    /** Every object of every message has its members in a new order. */
    public static RawRecord[] shuffled(RawRecord[] records) {
        Random random = new Random(11);
        return withValues(records, tree -> JsonProducer.bytes(JsonProducer.COMPACT, shuffle(tree, random)));
    }

    /** Each separator is followed by up to two spaces, at random. */
    public static RawRecord[] randomlySpaced(RawRecord[] records) {
        Random random = new Random(12);
        ObjectWriter writer = JsonProducer.spaced(() -> " ".repeat(random.nextInt(3)));
        return withValues(records, tree -> JsonProducer.bytes(writer, tree));
    }

    /** Each member of Debezium's {@code source} that names neither the table nor the time is left out half of the time. */
    public static RawRecord[] thinned(RawRecord[] records) {
        Random random = new Random(13);
        Set<String> kept = Set.of("connector", "db", "table", "ts_ms");
        return withValues(records, tree -> {
            tree.get("source").properties().removeIf(member -> !kept.contains(member.getKey()) && random.nextBoolean());
            return JsonProducer.bytes(JsonProducer.COMPACT, tree);
        });
    }

    /** Adds what a consumer gets from a broker: the row's key, a position and a timestamp. */
    public static RawRecord[] keyed(RawRecord[] records, List<Change> changes) {
        RawRecord[] keyed = new RawRecord[records.length];
        Arrays.setAll(
                keyed,
                i -> positioned(records[i], i)
                        .key(JsonProducer.bytes(
                                JsonProducer.COMPACT,
                                Collections.singletonMap(
                                        Table.KEY, changes.get(i).row().get(Table.KEY))))
                        .build());
        return keyed;
    }

    /** Adds a position and a timestamp. */
    public static RawRecord[] positioned(RawRecord[] records) {
        RawRecord[] positioned = new RawRecord[records.length];
        Arrays.setAll(positioned, i -> positioned(records[i], i).build());
        return positioned;
    }

    private static RawRecord.Builder positioned(RawRecord record, int index) {
        return RawRecord.builder(record.topic())
                .value(record.value())
                .partition(index % 4)
                .offset(3_000_000L + index / 4)
                .timestamp(Change.START_MILLIS + 20L * index, RawRecord.TimestampType.CREATE_TIME);
    }

    private static RawRecord[] withValues(RawRecord[] records, Function<JsonNode, byte[]> rewrite) {
        return Arrays.stream(records)
                .map(record -> RawRecord.of(record.topic(), record.key(), rewrite.apply(parse(record))))
                .toArray(RawRecord[]::new);
    }

    private static JsonNode parse(RawRecord record) {
        try {
            return EXACT.readTree(record.value());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static JsonNode shuffle(JsonNode tree, Random random) {
        tree.forEach(child -> shuffle(child, random));
        if (tree instanceof ObjectNode object) {
            List<Map.Entry<String, JsonNode>> members = new ArrayList<>();
            object.properties().forEach(member -> members.add(Map.entry(member.getKey(), member.getValue())));
            Collections.shuffle(members, random);
            object.removeAll();
            members.forEach(member -> object.set(member.getKey(), member.getValue()));
        }
        return tree;
    }
}
