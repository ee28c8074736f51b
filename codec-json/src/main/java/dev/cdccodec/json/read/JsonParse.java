package dev.cdccodec.json.read;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import dev.cdccodec.DecodeOptions;
import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.internal.Utf8;
import dev.cdccodec.api.internal.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The one general parser: Jackson checks a message and finds its values, which become {@link JsonNode}s. Jackson's own
 * messages quote the input, so none of them is passed on.
 */
final class JsonParse {
    /** Far above any real name, and below the limit that Jackson has from 2.16 on. */
    static final int LONGEST_NAME = 16_384;

    private static final byte[] BYTE_ORDER_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};

    /** A factory keeps thousands of the names that it has met, so it is replaced after this many bytes of long ones. */
    private static final int BYTES_PER_FACTORY = 1 << 20;

    private static final int LONGEST_USUAL_NAME = 64;

    final int maxDepth;

    final Skipper skipper = new Skipper();
    final RecentTexts texts = new RecentTexts();

    private JsonFactory factory = newFactory();
    private long longNameBytes;

    JsonParse(int maxDepth) {
        this.maxDepth = maxDepth;
    }

    /**
     * Checks a whole message, and builds nodes for its first {@code levels}; deeper ones are built when asked for.
     *
     * @return null if there is only whitespace
     */
    @Nullable
    JsonNode message(byte[] b, int levels) {
        if (!Utf8.isValid(b, 0, b.length)) {
            int invalid = Utf8.skipValid(b, 0, b.length);
            throw new DecodeException(
                    "expected JSON in UTF-8, but byte " + invalid + " is not UTF-8" + FormatGuess.ofBytes(b));
        }
        boolean marked = Arrays.equals(
                b, 0, Math.min(b.length, BYTE_ORDER_MARK.length), BYTE_ORDER_MARK, 0, BYTE_ORDER_MARK.length);
        return parse(Words.withPadding(b), marked ? BYTE_ORDER_MARK.length : 0, b.length, levels);
    }

    /** Builds nodes for a range of padded, valid UTF-8. */
    @Nullable
    JsonNode parse(byte[] b, int from, int to, int levels) {
        if (longNameBytes > BYTES_PER_FACTORY) {
            factory = newFactory();
            longNameBytes = 0;
        }
        try (JsonParser parser = factory.createParser(b, from, to - from)) {
            try {
                JsonNode root = parser.nextToken() == null ? null : value(parser, b, from, levels);
                int rest = root == null ? to : Skipper.skipSpace(b, root.end());
                if (rest < to) {
                    throw new DecodeException("expected one JSON value, but more follows it at byte " + rest);
                }
                return root;
            } catch (JsonProcessingException fault) {
                // It may have kept a name that it never gave us.
                longNameBytes += to - from;
                throw describe(fault, parser, b, from, to);
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private JsonNode value(JsonParser parser, byte[] b, int offset, int levels) throws IOException {
        JsonNode root = new JsonNode(this, b, null, "", position(parser, offset));
        JsonNode open = root;
        int depth = 0;
        String name = "";
        for (JsonToken token = parser.currentToken(); ; token = parser.nextToken()) {
            if (token == JsonToken.FIELD_NAME) {
                name = checked(parser.currentName());
                continue;
            }
            if (token.isStructEnd()) {
                if (--depth <= levels) {
                    open = open.close(position(parser, offset) + 1);
                }
            } else if (depth > 0 && depth <= levels) {
                JsonNode child = open.add(name, position(parser, offset));
                open = token.isStructStart() ? child : open;
            }
            if (token.isStructStart()) {
                if (++depth > maxDepth) {
                    throw new DecodeException("the message nests deeper than the " + maxDepth + " levels that "
                            + DecodeOptions.MAX_DEPTH + " allows");
                } else if (depth <= levels) {
                    open.expectChildren();
                }
            } else if (depth == 0) {
                parser.finishToken();
                return root;
            }
        }
    }

    private static JsonFactory newFactory() {
        return new JsonFactoryBuilder()
                .disable(JsonFactory.Feature.CHARSET_DETECTION)
                .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
                .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
                // Jackson converts no value for us, so long ones cost nothing; and depth has our own check and message.
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(Integer.MAX_VALUE)
                        .maxNumberLength(Integer.MAX_VALUE)
                        .maxStringLength(Integer.MAX_VALUE)
                        .build())
                .build();
    }

    private String checked(String name) {
        if (name.length() > LONGEST_USUAL_NAME) {
            longNameBytes += name.length();
            if (name.length() > LONGEST_NAME) {
                throw nameTooLong();
            }
        }
        return name;
    }

    private static DecodeException nameTooLong() {
        return new DecodeException("a member's name is longer than " + LONGEST_NAME + " characters");
    }

    private static int position(JsonParser parser, int offset) {
        return offset + (int) parser.currentTokenLocation().getByteOffset();
    }

    private static DecodeException describe(
            JsonProcessingException fault, JsonParser parser, byte[] b, int offset, int to) {
        if (fault instanceof StreamConstraintsException) {
            return nameTooLong();
        }
        String reason = String.valueOf(fault.getOriginalMessage()).contains("end-of-input")
                ? "the JSON is cut off after " + to + " bytes"
                : "expected JSON, but the syntax is wrong near byte "
                        + (offset + parser.currentLocation().getByteOffset())
                        + FormatGuess.ofBytes(Arrays.copyOf(b, Math.min(to, Long.BYTES)));
        List<String> steps = new ArrayList<>();
        for (JsonStreamContext at = parser.getParsingContext(); !at.inRoot(); at = at.getParent()) {
            if (at.inArray() || at.hasCurrentName()) {
                steps.add(at.inArray() ? JsonPath.step(at.getCurrentIndex()) : JsonPath.step(at.getCurrentName()));
            }
        }
        return new DecodeException(JsonPath.of(steps), reason);
    }
}
