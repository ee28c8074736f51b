package dev.cdccodec.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cdccodec.api.Header;
import dev.cdccodec.api.Options;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.broker.LocalBroker;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class TopicReaderTest {
    private static LocalBroker broker;

    /** Topic "ten" holds a0 to a9 in partition 0 and b0 to b9 in partition 1, each at 1,000 ms times its digit. */
    @BeforeAll
    static void startBroker() {
        broker = LocalBroker.start();
        broker.createTopic("ten", 2);
        broker.send(IntStream.range(0, 20)
                .mapToObj(i -> new ProducerRecord<byte[], byte[]>(
                        "ten", i / 10, i % 10 * 1000L, null, bytes((i < 10 ? "a" : "b") + i % 10)))
                .toList());
    }

    @AfterAll
    static void stopBroker() {
        broker.close();
    }

    @Test
    void readsEverythingByDefaultAndCommitsNothing() throws Exception {
        assertThat(read("topic=ten")).hasSize(20).containsSubsequence("a0", "a1", "a9");
        assertThat(read(
                        "topic=ten",
                        "properties.group.id=idle",
                        "properties.auto.offset.reset=earliest",
                        "properties.enable.auto.commit=true"))
                .hasSize(20);
        assertThat(broker.admin()
                        .listConsumerGroupOffsets("idle")
                        .partitionsToOffsetAndMetadata()
                        .get())
                .isEmpty();
    }

    @Test
    void keepsEveryPartOfARecord() {
        RawRecord sent = RawRecord.builder("parts")
                .key(bytes("k"))
                .partition(1)
                .timestamp(1234, RawRecord.TimestampType.CREATE_TIME)
                .headers(List.of(new Header("h", bytes("1")), new Header("h", null)))
                .build();
        broker.createTopic("parts", 2);
        broker.send(List.of(KafkaRecords.toProducerRecord(sent)));

        List<RawRecord> got = new ArrayList<>();
        try (TopicReader reader = TopicReader.browse(options("topic=parts"))) {
            reader.readToEnd(got::addAll);
        }

        assertThat(got)
                .singleElement()
                .usingRecursiveComparison()
                .ignoringFields("offset", "leaderEpoch")
                .isEqualTo(sent);
        assertThat(got.get(0).offset()).isZero();
    }

    @Test
    void startsWhereTheModeSays() {
        assertThat(read("topic=ten", "scan.startup.mode=latest-offset")).isEmpty();
        assertThat(read("topic=ten", "scan.startup.mode=timestamp", "scan.startup.timestamp-millis=8500"))
                .containsExactlyInAnyOrder("a9", "b9");
        assertThat(read("topic=ten", "scan.startup.mode=timestamp", "scan.startup.timestamp-millis=9001"))
                .isEmpty();
        assertThat(read(
                        "topic=ten",
                        "scan.startup.mode=specific-offsets",
                        "scan.startup.specific-offsets=partition:0,offset:8"))
                .hasSize(12)
                .contains("a8", "b0");
    }

    @Test
    void refusesOffsetsThatTheTopicLacks() {
        String mode = "scan.startup.mode=specific-offsets";
        assertThatThrownBy(() -> read("topic=ten", mode, "scan.startup.specific-offsets=partition:0,offset:11"))
                .hasMessageContaining("offset 11 for topic ten, partition 0, which runs from 0 to 10");
        assertThatThrownBy(() -> read("topic=ten", mode, "scan.startup.specific-offsets=partition:2,offset:0"))
                .hasMessageContaining("has only partitions 0 to 1");
    }

    @Test
    void resumesAGroupAndSaysWhatANewOneNeeds() throws Exception {
        commit("half", 7);

        assertThat(read("topic=ten", "properties.group.id=half", "properties.auto.offset.reset=latest"))
                .containsExactly("a7", "a8", "a9");
        assertThatThrownBy(() -> read("topic=ten", "properties.group.id=half"))
                .hasMessageContainingAll("no offset for topic ten, partition 1", "properties.auto.offset.reset");
    }

    @Test
    void refusesAGroupThatIsInUse() throws Exception {
        String check = "scan.check.duplicated.group.id=true";
        String mode = "scan.startup.mode=earliest-offset";
        commit("committed", 1);

        assertThat(read("topic=ten", mode, check, "properties.group.id=unused")).hasSize(20);
        assertThatThrownBy(() -> read("topic=ten", mode, check, "properties.group.id=committed"))
                .hasMessageStartingWith("consumer group committed is already in use");
        Options joined = options("topic=ten", "properties.group.id=joined", "properties.auto.offset.reset=latest");
        try (var member = new KafkaConsumer<>(Subscription.of(joined).consumerProperties())) {
            member.subscribe(List.of("ten"));
            while (member.assignment().isEmpty()) {
                member.poll(Duration.ofMillis(50));
            }
            assertThatThrownBy(() -> read("topic=ten", mode, check, "properties.group.id=joined"))
                    .hasMessageStartingWith("consumer group joined is already in use");
        }
    }

    @Test
    void samplesTheStartAndTheNewestOfEachPartition() {
        assertThat(sample(2, "topic=ten")).containsExactly("a0", "a1", "a8", "a9", "b0", "b1", "b8", "b9");
        assertThat(sample(1, "topic=ten", "scan.startup.mode=latest-offset")).containsExactly("a9", "b9");
        assertThat(sample(50, "topic=ten")).hasSize(20).doesNotHaveDuplicates();
        assertThat(sample(0, "topic=ten")).isEmpty();
    }

    @Test
    void seesPastAbortedTransactions() throws Exception {
        broker.createTopic("transactions", 1);
        Map<String, Object> settings = Map.of("bootstrap.servers", broker.address(), "transactional.id", "t");
        try (var producer = new KafkaProducer<>(settings, new ByteArraySerializer(), new ByteArraySerializer())) {
            producer.initTransactions();
            for (String value : List.of("first", "middle", "last", "aborted", "aborted")) {
                producer.beginTransaction();
                producer.send(new ProducerRecord<>("transactions", bytes(value)))
                        .get();
                if (value.equals("aborted")) {
                    producer.abortTransaction();
                } else {
                    producer.commitTransaction();
                }
            }
        }

        assertThat(read("topic=transactions")).containsExactly("first", "middle", "last");
        assertThat(sample(1, "topic=transactions")).containsExactly("first", "last");
    }

    @Test
    void stopsAtTheEndThatItFoundOnOpening() {
        broker.send(List.of(new ProducerRecord<>("growing", bytes("old"))));
        List<RawRecord> got = new ArrayList<>();
        try (TopicReader reader = TopicReader.browse(options("topic=growing"))) {
            broker.send(List.of(new ProducerRecord<>("growing", bytes("new"))));
            reader.readToEnd(got::addAll);
        }
        assertThat(values(got)).containsExactly("old");
    }

    @Test
    void followsNewRecordsAndNewTopics() {
        broker.createTopic("live-1", 1);
        List<RawRecord> got = new ArrayList<>();
        Options options = options("topic-pattern=live-\\d", "scan.topic-partition-discovery.interval=100 ms");
        try (TopicReader reader = TopicReader.browse(options)) {
            broker.send(
                    List.of(new ProducerRecord<>("live-1", bytes("1")), new ProducerRecord<>("live-2", bytes("2"))));
            assertThatThrownBy(() -> reader.follow(batch -> {
                        got.addAll(batch);
                        if (got.size() == 2) {
                            throw new CancellationException();
                        }
                    }))
                    .isInstanceOf(CancellationException.class);
        }
        assertThat(values(got)).containsExactlyInAnyOrder("1", "2");
    }

    @Test
    void waitsForThePatternsFirstTopic() {
        List<List<RawRecord>> batches = new ArrayList<>();
        Options options = options("topic-pattern=late-\\d", "scan.topic-partition-discovery.interval=100 ms");
        try (TopicReader reader = TopicReader.open(Subscription.of(options))) {
            reader.sample(1, record -> batches.add(List.of(record)));
            long start = System.nanoTime();
            assertThatThrownBy(() -> reader.follow(batch -> {
                        batches.add(batch);
                        if (!batch.isEmpty()) {
                            throw new CancellationException();
                        } else if (batches.size() == 4) {
                            assertThat(Duration.ofNanos(System.nanoTime() - start))
                                    .as("the wait, which must not spin")
                                    .isGreaterThan(Duration.ofMillis(300));
                            broker.send(List.of(new ProducerRecord<>("late-1", bytes("first"))));
                        }
                    }))
                    .isInstanceOf(CancellationException.class);
        }
        assertThat(values(batches.get(batches.size() - 1))).containsExactly("first");
    }

    @Test
    void doesNotWaitForATopicThatItWouldNeverFind() {
        Options options = options("topic-pattern=never", "scan.topic-partition-discovery.interval=0 ms");
        try (TopicReader reader = TopicReader.open(Subscription.of(options))) {
            assertThatThrownBy(() -> reader.follow(batch -> {}))
                    .isInstanceOf(BrokerException.class)
                    .hasMessageEndingWith("no topic whose whole name matches never");
        }
    }

    @Test
    void namesAMissingTopicAndDoesNotCreateIt() {
        assertThatThrownBy(() -> read("topic=ten;absent"))
                .isInstanceOf(BrokerException.class)
                .hasMessageEndingWith("has no topic absent");
        assertThatThrownBy(() -> read("topic-pattern=te")).hasMessageEndingWith("no topic whose whole name matches te");
        assertThat(broker.topics()).doesNotContain("absent");
    }

    private static void commit(String group, long offset) throws Exception {
        var offsets = Map.of(new TopicPartition("ten", 0), new OffsetAndMetadata(offset));
        broker.admin().alterConsumerGroupOffsets(group, offsets).all().get();
    }

    private static List<String> read(String... settings) {
        List<RawRecord> records = new ArrayList<>();
        try (TopicReader reader = TopicReader.browse(options(settings))) {
            reader.readToEnd(records::addAll);
        }
        return values(records);
    }

    private static List<String> sample(int count, String... settings) {
        List<RawRecord> records = new ArrayList<>();
        try (TopicReader reader = TopicReader.browse(options(settings))) {
            reader.sample(count, records::add);
        }
        return values(records);
    }

    private static Options options(String... settings) {
        Map<String, String> options = new HashMap<>(
                Map.of("properties.bootstrap.servers", broker.address(), "properties.request.timeout.ms", "60000"));
        for (String setting : settings) {
            options.put(setting.substring(0, setting.indexOf('=')), setting.substring(setting.indexOf('=') + 1));
        }
        return Options.of(options);
    }

    private static List<String> values(List<RawRecord> records) {
        return records.stream().map(record -> new String(record.value(), UTF_8)).toList();
    }

    private static byte[] bytes(String text) {
        return text.getBytes(UTF_8);
    }
}
