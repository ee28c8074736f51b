package dev.cdccodec.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Under flattening, names may repeat, change from value to object, or meet in one column. */
class FlattenedNamesTest {
    private static final String FLATTEN = "json.infer-schema.flatten-nested-columns.enable=true";
    private static final List<String> NAMES = List.of("a", "b", "a.a", "a.b");
    private static final List<String> VALUES = List.of("'x'", "'y'", "null", "{}", "[1]");

    @ParameterizedTest
    @ValueSource(strings = {"continuous", "static"})
    void twoFieldsForOneColumnAreRefusedAfterEachWasLearnedAlone(String strategy) {
        Example example = new Example("value.format=json", FLATTEN, "schema.inference.strategy=" + strategy)
                .decode("{'id':1}", "{'id':1,'a.b':2}", "{'id':1,'a':{'b':3}}", "{'id':1,'a.b':2}");
        assertThat(example.paths.hits()).isEqualTo(1);
        for (String both : List.of("{'id':1,'a.b':2,'a':{'b':3}}", "{'id':1,'a':{'b':3},'a.b':2}")) {
            assertThat(example.decode(both).last()).contains("flattening gives two fields the column");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"continuous", "static"})
    void bothPathsAgree(String strategy) {
        Random random = new Random(1);
        long hits = 0;
        for (int stream = 0; stream < 200; stream++) {
            Example example = new Example("value.format=json", FLATTEN, "schema.inference.strategy=" + strategy);
            for (int i = 0; i < 40; i++) {
                example.decode(object(random, 2));
            }
            example.paths.assertSameState();
            hits += example.paths.hits();
        }
        assertThat(hits).isGreaterThan(1000);
    }

    private static String object(Random random, int levels) {
        StringJoiner members = new StringJoiner(",", "{", "}");
        for (int i = random.nextInt(3); i >= 0; i--) {
            boolean nests = levels > 0 && random.nextInt(4) == 0;
            members.add("'" + pick(random, NAMES) + "':" + (nests ? object(random, levels - 1) : pick(random, VALUES)));
        }
        return members.toString();
    }

    private static String pick(Random random, List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
