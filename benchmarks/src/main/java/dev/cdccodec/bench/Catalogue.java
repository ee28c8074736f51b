package dev.cdccodec.bench;

import static dev.cdccodec.bench.contenders.Format.CANAL_JSON;
import static dev.cdccodec.bench.contenders.Format.CANAL_PROTOBUF;
import static dev.cdccodec.bench.contenders.Format.DEBEZIUM_JSON;
import static dev.cdccodec.bench.contenders.Format.JSON;
import static dev.cdccodec.bench.contenders.Format.MAXWELL_JSON;
import static dev.cdccodec.bench.contenders.Format.SLS;

import dev.cdccodec.api.RawRecord;
import dev.cdccodec.bench.Workload.Group;
import dev.cdccodec.bench.contenders.Connect;
import dev.cdccodec.bench.contenders.Envelope;
import dev.cdccodec.bench.contenders.FastjsonConverter;
import dev.cdccodec.bench.contenders.Flink;
import dev.cdccodec.bench.contenders.FlinkWriters;
import dev.cdccodec.bench.contenders.Format;
import dev.cdccodec.bench.contenders.OrderClasses;
import dev.cdccodec.bench.contenders.OurWriters;
import dev.cdccodec.bench.contenders.Ours;
import dev.cdccodec.bench.contenders.Writers;
import dev.cdccodec.bench.data.CanalPacket;
import dev.cdccodec.bench.data.CanalProducer;
import dev.cdccodec.bench.data.Change;
import dev.cdccodec.bench.data.DebeziumProducer;
import dev.cdccodec.bench.data.DebeziumProducer.Style;
import dev.cdccodec.bench.data.JsonProducer;
import dev.cdccodec.bench.data.Logs;
import dev.cdccodec.bench.data.MaxwellProducer;
import dev.cdccodec.bench.data.Rewrites;
import dev.cdccodec.bench.data.SlsProducer;
import dev.cdccodec.bench.data.Table;
import dev.cdccodec.bench.data.Tables;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/** Every workload, in the report's order. Nothing is generated until a workload's records are asked for. */
public final class Catalogue {
    private static final String FLATTEN = "json.infer-schema.flatten-nested-columns.enable=true";

    /** A format, a producer's way of writing changes in it, and the class that reads the orders table from that. */
    private record Wire(
            String name,
            String title,
            Format format,
            Function<List<Change>, RawRecord[]> producer,
            Contender orderClass) {
        Supplier<RawRecord[]> of(Supplier<List<Change>> changes) {
            return () -> producer.apply(changes.get());
        }
    }

    private static final Wire DEBEZIUM = debezium("debezium", "Debezium", Style.BARE, OrderClasses.debezium());
    private static final Wire SCHEMA =
            debezium("debezium-schema", "Debezium with schema", Style.SCHEMA, OrderClasses.debeziumWithSchema());
    private static final Wire BASE64 = debezium(
            "debezium-base64",
            "Debezium with schema, Base64 decimals",
            Style.SCHEMA_BASE64,
            OrderClasses.debeziumWithBase64());
    private static final Wire CANAL =
            new Wire("canal", "Canal", CANAL_JSON, CanalProducer::records, OrderClasses.canal());
    private static final Wire PLAIN = new Wire("json", "Plain JSON", JSON, JsonProducer::records, OrderClasses.plain());

    private final List<Workload> workloads = new ArrayList<>();
    private final int messages;
    private final Table ordersTable = Tables.orders();
    private final Supplier<List<Change>> orders;

    /** The catalogue as it is timed. */
    public Catalogue() {
        this(5000);
    }

    /** A catalogue whose usual workload has this many messages. */
    Catalogue(int messages) {
        this.messages = messages;
        this.orders = changes(List.of(ordersTable), messages);
        formats();
        captures();
        interleavedTables();
        shapes();
        logs();
        worstCases();
        options();
        encoders();
    }

    public List<Workload> all() {
        return Collections.unmodifiableList(workloads);
    }

    public Workload named(String name) {
        return Commands.select(List.of(name), workloads, Workload::name).get(0);
    }

    private void formats() {
        format(DEBEZIUM, 3, Flink.reader(Envelope.DEBEZIUM, ordersTable));
        format(SCHEMA, 7, Flink.debeziumWithSchemaReader(ordersTable));
        format(BASE64, 7); // Flink cannot read Base64 decimals.
        format(CANAL, 3.5, Flink.reader(Envelope.CANAL, ordersTable));
        format(PLAIN, 2.2, Flink.reader(Envelope.PLAIN, ordersTable));
        decoding(
                Group.FORMATS,
                "canal-protobuf",
                "Canal protobuf",
                2,
                CANAL_PROTOBUF.options(),
                () -> CanalPacket.records(orders.get()));
        decoding(
                Group.FORMATS,
                "maxwell",
                "Maxwell",
                2,
                MAXWELL_JSON.options(),
                () -> MaxwellProducer.records(orders.get()),
                Flink.reader(Envelope.MAXWELL, ordersTable));
        decoding(
                Group.FORMATS,
                "sls",
                "Log Service, 100 logs a group",
                2,
                SLS.options(),
                () -> SlsProducer.records(orders.get(), 100));
    }

    private void format(Wire wire, double target, Contender... peersWithSchema) {
        List<Contender> rivals = new ArrayList<>(wire.format.peers());
        Collections.addAll(rivals, peersWithSchema);
        rivals.add(wire.orderClass);
        add(Group.FORMATS, wire.name, wire.title, target, wire.of(orders), beside(wire.format.options(), rivals));
    }

    private void captures() {
        capture("debezium-mysql-plain", "Debezium, MySQL", DEBEZIUM_JSON, 2);
        capture("debezium-postgres-plain", "Debezium, PostgreSQL", DEBEZIUM_JSON, 2);
        capture("debezium-mysql-schema", "Debezium with schema, MySQL", DEBEZIUM_JSON, 4);
        capture("debezium-postgres-schema", "Debezium with schema, PostgreSQL", DEBEZIUM_JSON, 4);
        capture("canal-json", "Canal, MySQL", CANAL_JSON, 2);
        capture("canal-protobuf", "Canal protobuf, MySQL", CANAL_PROTOBUF, 2);
    }

    private void capture(String folder, String title, Format format, double target) {
        decoding(
                Group.CAPTURES,
                "capture-" + folder,
                title,
                target,
                format.options(),
                () -> RowRecords.ofCapture(folder, format.options()));
    }

    private void interleavedTables() {
        for (int count : new int[] {32, 1000}) {
            Supplier<List<Change>> changes = () -> Change.stream(Tables.many(count), 2 * messages);
            decoding(
                    Group.TABLES,
                    "maxwell-" + count + "-tables",
                    "Maxwell, " + count + " tables",
                    2,
                    MAXWELL_JSON.options(),
                    () -> MaxwellProducer.records(changes.get()));
            for (Wire wire : List.of(DEBEZIUM, BASE64, CANAL)) {
                variant(Group.TABLES, wire, count + "-tables", count + " tables", changes, wire.orderClass);
            }
        }
    }

    private void shapes() {
        for (Wire wire : List.of(DEBEZIUM, CANAL, PLAIN)) {
            shape(wire, "300-columns", "300 columns", Tables::wide, messages / 10);
            shape(wire, "5-columns", "5 columns", Tables::narrow, messages);
            shape(wire, "100kb-strings", "100 KB strings", Tables::documents, messages / 50);
            shape(wire, "cjk", "mostly CJK text", Tables::cjkOrders, messages, wire.orderClass);
            shape(wire, "escapes", "mostly escaped text", Tables::escapedOrders, messages, wire.orderClass);
            shape(wire, "38-digit-decimals", "38-digit decimals", Tables::longDecimals, messages);
            shape(wire, "17-digit-doubles", "17-digit doubles", Tables::longDoubles, messages);
        }
        decoding(
                Group.SHAPES,
                "sls-1-log",
                "Log Service, one log a group",
                2,
                SLS.options(),
                () -> SlsProducer.records(orders.get(), 1));
        Wire batches =
                new Wire(CANAL.name, CANAL.title, CANAL_JSON, all -> CanalProducer.records(all, 100), CANAL.orderClass);
        variant(
                Group.SHAPES,
                batches,
                "100-rows",
                "100 rows a message",
                changes(List.of(ordersTable), 2 * messages),
                CANAL.orderClass);
    }

    private void shape(Wire wire, String name, String title, Supplier<Table> table, int count, Contender... extra) {
        variant(Group.SHAPES, wire, name, title, () -> Change.stream(List.of(table.get()), count), extra);
    }

    private void variant(
            Group group, Wire wire, String name, String title, Supplier<List<Change>> changes, Contender... extra) {
        decoding(
                group,
                wire.name + "-" + name,
                wire.title + ", " + title,
                2,
                wire.format.options(),
                wire.of(changes),
                extra);
    }

    private void logs() {
        log("python", "Python", () -> Logs.python(messages));
        log("go", "Go", () -> Logs.go(messages));
    }

    private void log(String name, String language, Supplier<RawRecord[]> records) {
        decoding(Group.LOGS, "logs-" + name, language + ", objects as text", 2, JSON.options(), records);
        decoding(Group.LOGS, "logs-" + name + "-flat", language + ", flattened", 2, JSON.options(FLATTEN), records);
    }

    private void worstCases() {
        String order = "a new key order in every message";
        worst(DEBEZIUM, "shuffled", order, Envelope.DEBEZIUM, ordersTable, Rewrites::shuffled);
        worst(CANAL, "shuffled", order, Envelope.CANAL, ordersTable, Rewrites::shuffled);
        worst(PLAIN, "shuffled", order, Envelope.PLAIN, ordersTable, Rewrites::shuffled);
        worst(DEBEZIUM, "spaced", "random white space", Envelope.DEBEZIUM, ordersTable, Rewrites::randomlySpaced);
        worst(DEBEZIUM, "thinned", "members left out at random", Envelope.DEBEZIUM, ordersTable, Rewrites::thinned);
        worst(PLAIN, "sparse", "10 of 1000 keys, in any order", Envelope.PLAIN, Tables.sparse(), Rewrites::shuffled);
    }

    private void worst(
            Wire wire,
            String name,
            String title,
            Envelope envelope,
            Table table,
            Function<RawRecord[], RawRecord[]> rewrite) {
        Supplier<RawRecord[]> tidy = wire.of(changes(List.of(table), messages));
        List<Contender> contenders =
                List.of(Ours.decoder(wire.format.options()), Flink.reader(envelope, table), Connect.reader(envelope));
        add(
                Group.WORST,
                "worst-" + wire.name + "-" + name,
                wire.title + ", " + title,
                1,
                () -> rewrite.apply(tidy.get()),
                contenders);
    }

    private void options() {
        Supplier<RawRecord[]> debezium = DEBEZIUM.of(orders);
        Supplier<RawRecord[]> keyedDebezium = () -> Rewrites.keyed(debezium.get(), orders.get());
        Supplier<RawRecord[]> json = PLAIN.of(orders);
        Supplier<RawRecord[]> keyedJson = () -> Rewrites.keyed(json.get(), orders.get());
        Supplier<RawRecord[]> positioned = () -> Rewrites.positioned(json.get());
        option(DEBEZIUM, "primary-key", "primary key from the Kafka key", 0.7, keyedDebezium);
        option(PLAIN, "keys", "key columns", 0.7, keyedJson, "key.format=json", "key.fields-prefix=key_");
        option(
                PLAIN,
                "metadata",
                "four metadata columns",
                0.7,
                positioned,
                "metadata.list=topic,partition,offset,timestamp");
        option(PLAIN, "flatten", "logs, flattened", 0.7, () -> Logs.go(messages), FLATTEN);
        for (Wire wire : List.of(DEBEZIUM, PLAIN)) {
            option(wire, "static", "static schema", 1, wire.of(orders), "schema.inference.strategy=static");
            String asString = wire.format.optionValue() + ".infer-schema.primitive-as-string=true";
            option(wire, "as-string", "primitive-as-string", 1, wire.of(orders), asString);
            add(
                    Group.OPTIONS,
                    "option-" + wire.name + "-as-string-utf8",
                    wire.title + ", primitive-as-string, both sides through the UTF-8 getters",
                    1,
                    wire.of(orders),
                    Ours.utf8Pair(wire.format.options(asString), wire.format.options()));
        }
    }

    private void option(
            Wire wire, String name, String title, double target, Supplier<RawRecord[]> records, String... options) {
        List<Contender> contenders =
                List.of(Ours.decoder(wire.format.options(options)), Ours.plainCase(wire.format.options()));
        add(Group.OPTIONS, "option-" + wire.name + "-" + name, wire.title + ", " + title, target, records, contenders);
    }

    private void encoders() {
        encoder(
                "debezium",
                "Debezium",
                2.5,
                DEBEZIUM_JSON.options(),
                orders,
                DEBEZIUM.producer,
                Writers.fastjson(Envelope.DEBEZIUM, orders),
                Writers.connect(Style.BARE, ordersTable, orders),
                FlinkWriters.writer(Envelope.DEBEZIUM, ordersTable));
        encoder(
                "debezium-schema",
                "Debezium with schema",
                6,
                DEBEZIUM_JSON.options("debezium-json.include-schema.enabled=true"),
                orders,
                BASE64.producer,
                Writers.fastjsonWithSchema(ordersTable, orders),
                Writers.connect(Style.SCHEMA_BASE64, ordersTable, orders));
        encoder(
                "canal",
                "Canal, as Canal writes it",
                2.5,
                CANAL_JSON.options("canal-json.encode.dialect=canal"),
                orders,
                CANAL.producer,
                Writers.flatMessages(orders));
        encoder(
                "canal-flink",
                "Canal, as Flink writes it",
                2.5,
                CANAL_JSON.options(),
                orders,
                CANAL.producer,
                Writers.fastjson(Envelope.CANAL, orders),
                FlinkWriters.writer(Envelope.CANAL, ordersTable));
        encoder(
                "maxwell",
                "Maxwell",
                2,
                MAXWELL_JSON.options(),
                orders,
                MaxwellProducer::records,
                Writers.fastjson(Envelope.MAXWELL, orders),
                FlinkWriters.writer(Envelope.MAXWELL, ordersTable));
        // A delete has no value in the upsert form, and would be nearly free for us alone.
        Supplier<List<Change>> upserts = () ->
                orders.get().stream().filter(change -> change.after() != null).toList();
        encoder(
                "json",
                "Upsert JSON",
                2.5,
                JSON.options(),
                upserts,
                PLAIN.producer,
                Writers.fastjson(Envelope.PLAIN, upserts),
                FlinkWriters.writer(Envelope.PLAIN, ordersTable));
        encoder(
                "canal-protobuf",
                "Canal protobuf",
                2.5,
                CANAL_PROTOBUF.options(),
                orders,
                CanalPacket::records,
                Writers.canalBuilders(orders));
        List<Contender> pairs = List.of(
                OurWriters.converter(CANAL_JSON.options(), DEBEZIUM_JSON.options()),
                FastjsonConverter.canalToDebezium(),
                FlinkWriters.canalToDebezium(ordersTable));
        add(Group.ENCODING, "canal-to-debezium", "Canal to Debezium, decoded and encoded", 3, CANAL.of(orders), pairs);
    }

    private void encoder(
            String name,
            String title,
            double target,
            Map<String, String> options,
            Supplier<List<Change>> changes,
            Function<List<Change>, RawRecord[]> producer,
            Contender... peers) {
        List<Contender> contenders = new ArrayList<>(List.of(OurWriters.encoder(options, ordersTable, changes)));
        Collections.addAll(contenders, peers);
        add(Group.ENCODING, "encode-" + name, title, target, () -> producer.apply(changes.get()), contenders);
    }

    /** Adds a workload on which we meet the format's fastest peers. */
    private void decoding(
            Group group,
            String name,
            String title,
            double target,
            Map<String, String> options,
            Supplier<RawRecord[]> records,
            Contender... extra) {
        List<Contender> rivals = new ArrayList<>(Format.of(options).fastestPeers());
        Collections.addAll(rivals, extra);
        add(group, name, title, target, records, beside(options, rivals));
    }

    private void add(
            Group group,
            String name,
            String title,
            double target,
            Supplier<RawRecord[]> records,
            List<Contender> contenders) {
        workloads.add(new Workload(group, name, title, target, records, contenders));
    }

    /** Both of our ways to read, and then the rivals. */
    public static List<Contender> beside(Map<String, String> options, List<Contender> rivals) {
        List<Contender> contenders = new ArrayList<>(List.of(Ours.decoder(options), Ours.utf8Decoder(options)));
        contenders.addAll(rivals);
        return contenders;
    }

    private static Supplier<List<Change>> changes(List<Table> tables, int count) {
        return () -> Change.stream(tables, count);
    }

    private static Wire debezium(String name, String title, Style style, Contender orderClass) {
        return new Wire(name, title, DEBEZIUM_JSON, changes -> DebeziumProducer.records(changes, style), orderClass);
    }
}
