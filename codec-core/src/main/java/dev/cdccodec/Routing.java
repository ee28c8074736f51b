package dev.cdccodec;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cdccodec.api.Header;
import dev.cdccodec.api.Options;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.TableId;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where each table's records go, and the headers that they carry. */
final class Routing {
    private final String onlyTopic;
    private final TopicRules rules;
    private final boolean byKey;
    private final boolean tableIdHeaders;
    private final List<Header> customHeaders;

    Routing(Options options) {
        onlyTopic = options.find(EncodeOptions.TOPIC).orElse("").strip();
        rules = new TopicRules(options.find(EncodeOptions.TOPIC_MAPPING).orElse(""));
        byKey = options.get(EncodeOptions.PARTITION_STRATEGY) == EncodeOptions.PartitionStrategy.HASH_BY_KEY;
        tableIdHeaders = options.get(EncodeOptions.TABLE_ID_HEADERS);
        customHeaders = customHeaders(options.find(EncodeOptions.CUSTOM_HEADERS).orElse(""));
    }

    /** Whether a table's records are spread over partitions, so that only those of one key stay in order. */
    boolean byKey() {
        return byKey;
    }

    Route route(TableId table) {
        List<Header> headers = new ArrayList<>();
        if (tableIdHeaders) {
            headers.add(header("namespace", table.namespace()));
            headers.add(header("schemaName", table.schemaName()));
            headers.add(header("tableName", table.tableName()));
        }
        headers.addAll(customHeaders);
        String topic = onlyTopic.isEmpty() ? rules.topic(table) : onlyTopic;
        return new Route(topic, byKey ? RawRecord.UNKNOWN : 0, List.copyOf(headers));
    }

    /** @throws IllegalArgumentException if the text is not a list of pairs; the message shows no value */
    static List<Header> customHeaders(String text) {
        List<Header> headers = new ArrayList<>();
        for (String pair : text.split(";", -1)) {
            if (pair.isBlank()) {
                continue;
            }
            int colon = pair.indexOf(':');
            if (colon < 0 || pair.substring(0, colon).isBlank()) {
                throw new IllegalArgumentException("pair " + (headers.size() + 1) + " has no name before a colon");
            }
            headers.add(header(
                    pair.substring(0, colon).strip(), pair.substring(colon + 1).strip()));
        }
        return headers;
    }

    private static Header header(String name, @Nullable String value) {
        return new Header(name, value == null ? new byte[0] : value.getBytes(UTF_8));
    }

    /** What all records of one table have in common. */
    record Route(String topic, int partition, List<Header> headers) {
        RawRecord record(byte[] key, byte @Nullable [] value) {
            return RawRecord.builder(topic)
                    .partition(partition)
                    .headers(headers)
                    .key(key)
                    .value(value)
                    .build();
        }
    }
}
