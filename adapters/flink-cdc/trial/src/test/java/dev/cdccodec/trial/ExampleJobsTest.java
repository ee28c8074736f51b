package dev.cdccodec.trial;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@ExtendWith(Rig.class)
@Timeout(300)
class ExampleJobsTest {
    @ParameterizedTest
    @MethodSource("dev.cdccodec.trial.Examples#names")
    void writesWhatItsCommentPromises(String name) throws Exception {
        Sample.read(Examples.sample(name)).load(Rig.broker);

        String written = Rig.lines(Rig.run(Files.readString(Examples.job(name))));

        assertThat(Examples.comparable(name, written))
                .isNotEmpty()
                .isEqualTo(Examples.comparable(name, Examples.expected(name)));
    }
}
