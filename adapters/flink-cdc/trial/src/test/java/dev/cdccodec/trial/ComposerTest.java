package dev.cdccodec.trial;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.List;
import org.apache.flink.api.common.JobID;
import org.apache.flink.cdc.cli.parser.YamlPipelineDefinitionParser;
import org.apache.flink.cdc.composer.definition.PipelineDef;
import org.apache.flink.cdc.composer.flink.FlinkPipelineComposer;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.RestOptions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Submits each example as Flink CDC's own command does: its parser reads the file as it is, and its composer finds the
 * factories and uploads the shipped jar. The build runs this with all of Flink CDC at the composer's version.
 */
@Tag("composer")
@ExtendWith(Rig.class)
@Timeout(300)
class ComposerTest {
    @ParameterizedTest
    @MethodSource("dev.cdccodec.trial.Examples#names")
    void runsTheExample(String name) throws Exception {
        Sample.read(Examples.sample(name)).load(Rig.broker);
        String yaml = Files.readString(Examples.job(name))
                .replace("${kafka.bootstrap.servers}", Rig.broker.address())
                .replace("\nsource:\n", "\nsource:\n  " + Trial.COMMIT_AT_ONCE + ": true\n");
        PipelineDef job = new YamlPipelineDefinitionParser()
                .parse(yaml, new org.apache.flink.cdc.common.configuration.Configuration());
        Configuration cluster = LocalFlink.jobSettings();
        cluster.set(RestOptions.ADDRESS, "127.0.0.1");
        cluster.set(RestOptions.PORT, Rig.flink.cluster().getRestAddress().get().getPort());
        Trial trial = new Trial(Rig.broker, Rig.flink, job);

        JobID id = JobID.fromHexString(FlinkPipelineComposer.ofRemoteCluster(cluster, List.of())
                .compose(job)
                .execute()
                .getId());
        try {
            trial.awaitCatchingUp(id, trial.ends());
        } finally {
            Rig.flink.cancel(id);
        }

        assertThat(Examples.comparable(name, Rig.lines(trial.output())))
                .isNotEmpty()
                .isEqualTo(Examples.comparable(name, Examples.expected(name)));
    }
}
