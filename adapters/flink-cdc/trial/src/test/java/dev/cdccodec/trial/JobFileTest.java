package dev.cdccodec.trial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.apache.flink.cdc.common.event.SchemaChangeEventType;
import org.apache.flink.cdc.composer.definition.PipelineDef;
import org.junit.jupiter.api.Test;

class JobFileTest {
    private final List<String> notes = new ArrayList<>();

    @Test
    void aVendorsListsAndBlocksBecomePlainValues() {
        PipelineDef job = read("""
                source:
                  type: kafka
                  topic: [a, b]
                  metadata.list: [topic, offset]
                  source-expand:
                    - input-table: db.a
                      output-table: [db.a, db.b]
                sink:
                  type: kafka
                  exclude.schema.changes: add.column, drop
                pipeline:
                  dirty-data.collector:
                    name: Logger
                    type: logger
                """);

        assertThat(job.getSource().getConfig().toMap())
                .containsEntry("topic", "a;b")
                .containsEntry("metadata.list", "topic,offset")
                .containsEntry("source-expand", "db.a:db.a,db.b");
        assertThat(job.getConfig().toMap()).containsEntry("dirty-data.collector.type", "logger");
        assertThat(job.getSink().getIncludedSchemaEvolutionTypes())
                .contains(SchemaChangeEventType.TRUNCATE_TABLE)
                .doesNotContain(SchemaChangeEventType.ADD_COLUMN, SchemaChangeEventType.DROP_TABLE);
        assertThat(notes).hasSize(5).anyMatch(note -> note.endsWith("write topic: \"a;b\""));
    }

    @Test
    void aRealClusterAndItsLoginAreNeverUsed() {
        PipelineDef job = read("""
                source:
                  type: kafka
                  properties.bootstrap.servers: production.invalid:9092
                  properties.sasl.jaas.config: hunter2
                sink:
                  type: kafka
                  properties:
                    bootstrap.servers: production.invalid:9092
                """);

        assertThat(job.getSource().getConfig().toMap().values())
                .contains("local")
                .doesNotContain("hunter2");
        assertThat(job.getSink().getConfig().toMap().values()).containsExactly("local");
    }

    @Test
    void whatIsNotAKafkaJobIsRefused() {
        assertThatThrownBy(() -> read("source:\n  type: kafka\nsink:\n  type: paimon\n"))
                .hasMessageContaining("kafka or upsert-kafka, not 'paimon'");
        assertThatThrownBy(() -> read("")).hasMessage("the job has no source block");
        assertThatThrownBy(() -> read("source:\n  password: hunter2: x\n"))
                .hasMessage("the job is not valid YAML near line 2");
    }

    private PipelineDef read(String yaml) {
        return new JobFile(yaml, notes::add).on("local");
    }
}
