package dev.cdccodec.json.read;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.internal.Words;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SkipperTest {
    private static final int DEPTH = 3;
    private static final String[] TOKENS = {"{", "}", "[", "]", ",", ":", "\"a\"", "1", " "};

    private final Skipper skipper = new Skipper();
    private final JsonParse jackson = new JsonParse(DEPTH);
    private int valid;

    @ParameterizedTest
    @ValueSource(strings = {"[%s]", "{%s}", "{\"a\":[1]%s}"})
    void takesJustWhatJacksonDoesOfEveryShortRunOfTokens(String frame) {
        checkAll(frame, "", 5);
        assertThat(valid).isGreaterThan(10);
    }

    private void checkAll(String frame, String tokens, int more) {
        check(frame.replace("%s", tokens));
        for (int i = 0; more > 0 && i < TOKENS.length; i++) {
            checkAll(frame, tokens + TOKENS[i], more - 1);
        }
    }

    private void check(String json) {
        byte[] bytes = json.getBytes(US_ASCII);
        byte[] padded = Words.withPadding(bytes);
        byte[] out = new byte[padded.length];
        boolean isValid = isValid(bytes);
        assertThat(skipper.skip(padded, 0, DEPTH) == bytes.length).as(json).isEqualTo(isValid);
        if (isValid) {
            valid++;
            assertThat(skipper.compact(padded, 0, DEPTH, out, 0)).as(json).isEqualTo(bytes.length);
            assertThat(new String(out, 0, skipper.written, US_ASCII)).isEqualTo(json.replace(" ", ""));
        }
    }

    private boolean isValid(byte[] json) {
        try {
            return jackson.message(json, 0) != null;
        } catch (DecodeException refusal) {
            return false;
        }
    }
}
