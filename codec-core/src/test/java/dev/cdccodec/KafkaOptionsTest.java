package dev.cdccodec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cdccodec.api.OptionException;
import dev.cdccodec.api.Options;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KafkaOptionsTest {
    @ParameterizedTest
    @ValueSource(strings = {"a;b.c", " a ; b.c ;", "[a, b.c]", "a,b.c,a"})
    void readsTopicLists(String text) {
        assertThat(KafkaOptions.TOPIC.parse(text)).containsExactly("a", "b.c");
    }

    @Test
    void pointsAPatternInTopicToItsOwnOption() {
        assertThatThrownBy(() -> KafkaOptions.TOPIC.parse("orders-.*")).hasMessageContaining("topic-pattern");
    }

    @ParameterizedTest
    @CsvSource({"5 min,300000", "30s,30000", "250,250", "1 H,3600000", "-1,-1", "PT2S,2000"})
    void readsDurations(String text, long millis) {
        assertThat(KafkaOptions.DISCOVERY_INTERVAL.parse(text)).isEqualTo(Duration.ofMillis(millis));
    }

    @Test
    void readsSpecificOffsets() {
        assertThat(KafkaOptions.STARTUP_OFFSETS.parse("partition:0,offset:42; partition:1, offset:300;"))
                .isEqualTo(Map.of(0, 42L, 1, 300L));
        assertThatThrownBy(() -> KafkaOptions.STARTUP_OFFSETS.parse("partition:0,offset:1;partition:0,offset:2"))
                .hasMessageEndingWith("partition 0 is listed twice");
    }

    @Test
    void typedValuesSurviveTheirSpelling() {
        Options options = Options.defaults()
                .with(KafkaOptions.TOPIC, List.of("a", "b"))
                .with(KafkaOptions.STARTUP_OFFSETS, Map.of(0, 42L, 1, 300L))
                .with(KafkaOptions.BUFFER_INTERVAL, Duration.ofMillis(1500));

        assertThat(options.get(KafkaOptions.TOPIC)).containsExactly("a", "b");
        assertThat(options.get(KafkaOptions.STARTUP_OFFSETS)).isEqualTo(Map.of(0, 42L, 1, 300L));
        assertThat(options.get(KafkaOptions.BUFFER_INTERVAL)).hasMillis(1500);
    }

    @ParameterizedTest
    @CsvSource({
        "properties.ssl.key.password,secret://hidden,write the value itself",
        "properties.sasl.jaas.config,password=${secret_values.hidden};,write the value itself",
        "using.built-in-catalog,hidden,properties.bootstrap.servers",
        "aliyun.kafka.accessKeySecret,hidden,properties.sasl.*",
        "accessKey,hidden,Kafka endpoint"
    })
    void refusesAVendorsConsoleWithWhatToWriteInstead(String name, String value, String advice) {
        assertThatThrownBy(() -> VendorConsole.refuse(name, value))
                .isInstanceOf(OptionException.class)
                .hasMessageContainingAll(name, advice)
                .hasMessageNotContaining("hidden");
    }
}
