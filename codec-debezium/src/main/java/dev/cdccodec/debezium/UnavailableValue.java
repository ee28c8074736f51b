package dev.cdccodec.debezium;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.cdccodec.json.read.Placeholders;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;

/** What Debezium sends for a large value that did not change, in the form of each type that can be large. */
final class UnavailableValue {
    static final String TEXT = "__debezium_unavailable_value";

    /** The name-based UUID of {@link #TEXT}, spelled out since making it would load the JDK's security providers. */
    static final String UUID = "b68a35a7-17ad-35b3-af2a-ae46edb4545a";

    private UnavailableValue() {}

    static Placeholders placeholders() {
        byte[] bytes = TEXT.getBytes(US_ASCII);
        String base64 = Base64.getEncoder().encodeToString(bytes);
        String hstore = "{\"" + TEXT + "\":\"" + TEXT + "\"}";
        return new Placeholders(
                List.of(TEXT, base64, hstore),
                List.of(
                        alone(TEXT),
                        alone(base64),
                        alone(UUID),
                        Arrays.toString(bytes).replace(" ", ""),
                        hstore));
    }

    private static String alone(String element) {
        return "[\"" + element + "\"]";
    }
}
