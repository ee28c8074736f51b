package dev.cdccodec.bench.data;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import dev.cdccodec.api.RawRecord;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Writes rows as plain JSON objects, as an application does with Jackson: null members are left out. */
public final class JsonProducer {
    static final ObjectWriter COMPACT = new ObjectMapper().writer();

    private JsonProducer() {}

    public static RawRecord[] records(List<Change> changes) {
        return changes.stream()
                .map(change -> RawRecord.of(change.table().name(), null, bytes(COMPACT, members(change))))
                .toArray(RawRecord[]::new);
    }

    /** A writer that puts what {@code space} gives after each colon and comma. */
    static ObjectWriter spaced(Supplier<String> space) {
        return COMPACT.with(new MinimalPrettyPrinter() {
            @Override
            public void writeObjectFieldValueSeparator(JsonGenerator json) throws IOException {
                json.writeRaw(":" + space.get());
            }

            @Override
            public void writeObjectEntrySeparator(JsonGenerator json) throws IOException {
                json.writeRaw("," + space.get());
            }

            @Override
            public void writeArrayValueSeparator(JsonGenerator json) throws IOException {
                writeObjectEntrySeparator(json);
            }
        });
    }

    static byte[] bytes(ObjectWriter writer, Object tree) {
        try {
            return writer.writeValueAsBytes(tree);
        } catch (JsonProcessingException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static Map<String, Object> members(Change change) {
        Map<String, Object> members = new LinkedHashMap<>();
        change.row().forEach((name, value) -> {
            if (value instanceof LocalDateTime time) {
                members.put(name, time.toInstant(ZoneOffset.UTC).toString());
            } else if (value != null) {
                members.put(name, value instanceof Instant ? value.toString() : value);
            }
        });
        return members;
    }
}
