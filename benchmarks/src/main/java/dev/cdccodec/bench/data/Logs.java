package dev.cdccodec.bench.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.ObjectWriter;
import dev.cdccodec.api.RawRecord;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;

/** A web service's log: six call sites, each with its own members in its own order, some optional and some nested. */
public final class Logs {
    private static final List<String> LEVELS = List.of("INFO", "INFO", "INFO", "DEBUG", "WARN", "ERROR");
    private static final List<String> METHODS = List.of("GET", "GET", "POST", "PUT");
    private static final List<String> RESOURCES = List.of("orders", "users", "cart", "search");

    private final Random random = new Random(31);
    private final Map<String, Object> line = new LinkedHashMap<>();

    private Logs() {}

    /** As {@code json.dumps} writes: a space after each separator, ASCII only, and {@code isoformat} times. */
    public static RawRecord[] python(int count) {
        ObjectWriter dumps = JsonProducer.spaced(() -> " ")
                .with(JsonWriteFeature.ESCAPE_NON_ASCII)
                .without(JsonWriteFeature.WRITE_HEX_UPPER_CASE);
        DateTimeFormatter time = DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSSSSxxx");
        return new Logs().records(count, time, line -> JsonProducer.bytes(dumps, line));
    }

    /** As {@code encoding/json} writes: compact, HTML's characters escaped, and times without trailing zeros. */
    public static RawRecord[] go(int count) {
        return new Logs().records(count, DateTimeFormatter.ISO_OFFSET_DATE_TIME, line -> {
            String json = new String(JsonProducer.bytes(JsonProducer.COMPACT, line), UTF_8);
            return json.replace("&", "\\u0026")
                    .replace("<", "\\u003c")
                    .replace(">", "\\u003e")
                    .getBytes(UTF_8);
        });
    }

    private RawRecord[] records(int count, DateTimeFormatter time, Function<Map<String, Object>, byte[]> writer) {
        RawRecord[] records = new RawRecord[count];
        Arrays.setAll(records, i -> {
            Instant now = Instant.ofEpochMilli(Change.START_MILLIS + 7L * i).plusNanos(random.nextInt(7_000_000));
            line.clear();
            line.put("time", time.format(now.atOffset(ZoneOffset.UTC)));
            line.put("level", Text.pick(random, LEVELS));
            line.put("msg", Text.everyday(random, Text.WORDS, random.nextInt(3, 12)));
            callSite();
            return RawRecord.of("logs", null, writer.apply(line));
        });
        return records;
    }

    private void callSite() {
        switch (random.nextInt(10)) {
            case 0, 1, 2, 3 -> add("trace_id", "http", "duration_ms", "user?");
            case 4, 5 -> add("duration_ms", "db", "trace_id", "cached?");
            case 6 -> add("user", "trace_id", "tags?", "attempt?");
            case 7 -> add("error", "attempt", "http?", "trace_id");
            case 8 -> add("queue", "attempt?", "duration_ms");
            default -> add("cached?");
        }
        line.put("host", "web-" + random.nextInt(12));
    }

    /** A name that ends in a question mark is there half of the time. */
    private void add(String... members) {
        for (String member : members) {
            if (!member.endsWith("?") || random.nextBoolean()) {
                String name = member.replace("?", "");
                line.put(name, value(name));
            }
        }
    }

    private Object value(String member) {
        return switch (member) {
            case "trace_id" -> "%016x%016x".formatted(random.nextLong(), random.nextLong());
            case "duration_ms" -> random.nextInt(1, 900_000) / 1000.0;
            case "attempt" -> random.nextInt(1, 6);
            case "cached" -> random.nextBoolean();
            case "queue" -> Text.pick(random, RESOURCES);
            case "tags" -> List.of(Text.pick(random, Text.WORDS), Text.pick(random, Text.WORDS));
            case "user" -> object("id", random.nextInt(1_000_000), "name", Text.everyday(random, Text.NAMES, 2));
            case "http" ->
                object(
                        "method",
                        Text.pick(random, METHODS),
                        "url",
                        "/v1/" + Text.pick(random, RESOURCES) + "?page=" + random.nextInt(40) + "&size=50",
                        "status",
                        random.nextInt(8) == 0 ? 404 : 200,
                        "client",
                        object("ip", "192.0.2." + random.nextInt(255), "port", random.nextInt(1024, 65_536)));
            case "db" ->
                object(
                        "statement",
                        "SELECT * FROM " + Text.pick(random, RESOURCES) + " WHERE id > $1",
                        "rows",
                        random.nextInt(500));
            case "error" ->
                object(
                        "type",
                        "Timeout",
                        "stack",
                        ("  File \"app/" + Text.pick(random, RESOURCES) + "\", line 88\n").repeat(4));
            default -> throw new IllegalArgumentException(member);
        };
    }

    private static Map<Object, Object> object(Object... namesAndValues) {
        Map<Object, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            object.put(namesAndValues[i], namesAndValues[i + 1]);
        }
        return object;
    }
}
