package dev.cdccodec.kafka;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cdccodec.api.OptionException;
import dev.cdccodec.api.Options;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConnectionErrorsTest {
    private ServerSocket silent;

    @BeforeEach
    void listenWithoutAnswering() throws IOException {
        silent = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    }

    @AfterEach
    void stopListening() throws IOException {
        silent.close();
    }

    @Test
    @Timeout(15)
    void aSilentBrokerIsAnErrorInTime() {
        assertThatThrownBy(() -> TopicReader.browse(options(Map.of("properties.group.id", "g"))))
                .isInstanceOf(BrokerException.class)
                .hasMessageStartingWith("no answer from Kafka at 127.0.0.1:" + silent.getLocalPort());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "org.apache.kafka.common.security.plain.PlainLoginModule required password=a hunter2;",
                "org.apache.kafka.common.security.plain.PlainLoginModule hunter2",
                "com.example.Missing required password=\"hunter2\";"
            })
    void aBadLoginShowsNoSecret(String jaas) {
        Options options = options(Map.of(
                "properties.security.protocol", "SASL_PLAINTEXT",
                "properties.sasl.mechanism", "PLAIN",
                "properties.sasl.jaas.config", jaas));

        assertThatThrownBy(() -> TopicReader.browse(options))
                .isInstanceOf(BrokerException.class)
                .hasNoCause()
                .hasMessageContaining("LoginModule")
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void aSecretPastedIntoAnotherPropertyIsMasked() {
        Options options =
                options(Map.of("properties.ssl.key.password", "hunter2", "properties.fetch.min.bytes", "hunter2"));

        assertThatThrownBy(() -> TopicReader.browse(options))
                .hasMessageContaining("Invalid value *** for configuration fetch.min.bytes");
    }

    @Test
    void aVendorsRelocatedLoginModuleIsOurs() {
        String module = "org.apache.kafka.common.security.plain.PlainLoginModule required;";
        Options options = options(Map.of("properties.sasl.jaas.config", "org.apache.flink.kafka.shaded." + module));

        assertThat(Cluster.of(options).properties()).containsEntry("sasl.jaas.config", module);
    }

    @ParameterizedTest
    @CsvSource({
        "topic-pattern,t.*,exactly one of the options topic and topic-pattern",
        "scan.startup.mode,timestamp,needs the option scan.startup.timestamp-millis",
        "scan.startup.timestamp-millis,5,needs scan.startup.mode to be timestamp",
        "scan.startup.mode,specific-offsets,needs the option scan.startup.specific-offsets",
        "properties.bootstrap.servers,${brokers},a variable that nothing has replaced"
    })
    void contradictionsAreRefusedBeforeConnecting(String name, String value, String message) {
        assertThatThrownBy(() -> Subscription.of(options(Map.of(name, value))))
                .isInstanceOf(OptionException.class)
                .hasMessageContaining(message);
    }

    @Test
    void theDerivedGroupDependsOnTheTopicsAlone() {
        String group = Subscription.of(options(Map.of("topic", "a;b"))).groupId();

        assertThat(Subscription.of(options(Map.of("topic", "b;a", "name", "x"))).groupId())
                .isEqualTo(group);
        assertThat(Subscription.of(options(Map.of("topic", "a"))).groupId()).isNotEqualTo(group);
    }

    private Options options(Map<String, String> more) {
        Map<String, String> options = new HashMap<>(
                Map.of("topic", "t", "properties.bootstrap.servers", "127.0.0.1:" + silent.getLocalPort()));
        options.putAll(more);
        return Options.of(options);
    }
}
