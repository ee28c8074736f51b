package dev.cdccodec.broker;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import kafka.tools.StorageTool;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.common.utils.Utils;

/** A real one-node Kafka cluster that listens on loopback alone and keeps nothing once closed. Thread-safe. */
public final class LocalBroker implements AutoCloseable {
    private static final String LOOPBACK = "127.0.0.1";
    private static final int MOST_RECORD_BYTES = 128 << 20;

    private final Path folder;
    private final String address;
    private final KafkaRaftServer server;
    private final Admin admin;

    private LocalBroker() throws IOException {
        folder = Files.createTempDirectory("local-broker");
        String controller;
        try (ServerSocket one = freePort();
                ServerSocket other = freePort()) {
            address = LOOPBACK + ":" + one.getLocalPort();
            controller = LOOPBACK + ":" + other.getLocalPort();
        }
        Properties settings = settings(controller);
        format(settings);
        server = new KafkaRaftServer(KafkaConfig.fromProps(settings, false), Time.SYSTEM);
        server.startup();
        admin = Admin.create(Map.of("bootstrap.servers", address));
    }

    /** Starts a broker, which takes a few seconds. Writing to a missing topic creates it with one partition. */
    public static LocalBroker start() {
        try {
            return new LocalBroker();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The value for {@code bootstrap.servers}. */
    public String address() {
        return address;
    }

    /** A client that this broker owns and closes. */
    public Admin admin() {
        return admin;
    }

    /** Creates a topic, and waits until its partitions can be read. */
    public void createTopic(String name, int partitions) {
        await(admin.createTopics(List.of(new NewTopic(name, partitions, (short) 1)))
                .all());
        try (KafkaConsumer<byte[], byte[]> consumer = consumer()) {
            consumer.endOffsets(IntStream.range(0, partitions)
                    .mapToObj(i -> new TopicPartition(name, i))
                    .toList());
        }
    }

    /** The names of all topics but Kafka's own. */
    public SortedSet<String> topics() {
        return new TreeSet<>(await(admin.listTopics().names()));
    }

    /** Writes records in order, and waits until all are stored. */
    public void send(Iterable<ProducerRecord<byte[], byte[]>> records) {
        Map<String, Object> settings = Map.of(
                "bootstrap.servers", address,
                "max.request.size", MOST_RECORD_BYTES,
                "buffer.memory", 2L * MOST_RECORD_BYTES);
        List<Future<?>> receipts = new ArrayList<>();
        try (var producer = new KafkaProducer<>(settings, new ByteArraySerializer(), new ByteArraySerializer())) {
            records.forEach(record -> receipts.add(producer.send(record)));
        }
        receipts.forEach(LocalBroker::await);
    }

    /** A topic's committed records, partition by partition. */
    public List<ConsumerRecord<byte[], byte[]>> read(String topic) {
        List<ConsumerRecord<byte[], byte[]>> records = new ArrayList<>();
        try (KafkaConsumer<byte[], byte[]> consumer = consumer()) {
            int partitions = consumer.partitionsFor(topic).size();
            for (int i = 0; i < partitions; i++) {
                TopicPartition partition = new TopicPartition(topic, i);
                consumer.assign(List.of(partition));
                long end = consumer.endOffsets(List.of(partition)).getOrDefault(partition, 0L);
                while (consumer.position(partition) < end) {
                    consumer.poll(Duration.ofMillis(50)).forEach(records::add);
                }
            }
        }
        return records;
    }

    @Override
    public void close() {
        admin.close(Duration.ZERO);
        server.shutdown();
        server.awaitShutdown();
        try {
            Utils.delete(folder.toFile());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private KafkaConsumer<byte[], byte[]> consumer() {
        Map<String, Object> settings = Map.of(
                "bootstrap.servers",
                address,
                "auto.offset.reset",
                "earliest",
                "isolation.level",
                "read_committed",
                "allow.auto.create.topics",
                false,
                "fetch.max.wait.ms",
                10);
        return new KafkaConsumer<>(settings, new ByteArrayDeserializer(), new ByteArrayDeserializer());
    }

    private Properties settings(String controller) {
        Properties settings = new Properties();
        settings.setProperty("process.roles", "broker,controller");
        settings.setProperty("node.id", "1");
        settings.setProperty("log.dirs", folder.resolve("log").toString());
        settings.setProperty("listeners", "PLAINTEXT://" + address + ",CONTROLLER://" + controller);
        settings.setProperty("controller.listener.names", "CONTROLLER");
        settings.setProperty("controller.quorum.voters", "1@" + controller);
        settings.setProperty("offsets.topic.replication.factor", "1");
        settings.setProperty("offsets.topic.num.partitions", "1");
        settings.setProperty("transaction.state.log.replication.factor", "1");
        settings.setProperty("transaction.state.log.min.isr", "1");
        settings.setProperty("transaction.state.log.num.partitions", "1");
        settings.setProperty("group.initial.rebalance.delay.ms", "0");
        settings.setProperty("controlled.shutdown.enable", "false");
        settings.setProperty("log.cleaner.dedupe.buffer.size", Integer.toString(2 << 20));
        settings.setProperty("message.max.bytes", Integer.toString(MOST_RECORD_BYTES));
        settings.setProperty("socket.request.max.bytes", Integer.toString(2 * MOST_RECORD_BYTES));
        // A sample keeps its own timestamps, however far from today they are.
        settings.setProperty("log.retention.ms", "-1");
        settings.setProperty("log.message.timestamp.after.max.ms", Long.toString(Long.MAX_VALUE));
        // On a busy machine, a late heartbeat must not fence the only broker.
        settings.setProperty("broker.session.timeout.ms", "120000");
        return settings;
    }

    private void format(Properties settings) throws IOException {
        Path file = folder.resolve("server.properties");
        try (Writer writer = Files.newBufferedWriter(file)) {
            settings.store(writer, null);
        }
        String[] command = {"format", "-t", Uuid.randomUuid().toString(), "-c", file.toString()};
        if (StorageTool.execute(command, new PrintStream(OutputStream.nullOutputStream())) != 0) {
            throw new IOException("cannot format " + folder);
        }
    }

    private static ServerSocket freePort() throws IOException {
        return new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
    }

    private static <T> T await(Future<T> future) {
        try {
            return future.get();
        } catch (ExecutionException failure) {
            throw new IllegalStateException(failure.getMessage(), failure);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(interrupted);
        }
    }
}
