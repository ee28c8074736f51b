package dev.cdccodec.trial;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.flink.cdc.cli.parser.YamlPipelineDefinitionParser;
import org.apache.flink.cdc.common.configuration.Configuration;
import org.apache.flink.cdc.composer.definition.PipelineDef;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.core.JsonProcessingException;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.JsonNode;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.node.ArrayNode;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.node.ObjectNode;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import org.jspecify.annotations.Nullable;

/**
 * A job's YAML, made ready for Flink CDC's parser. Vendors' parsers take lists and nested blocks where it takes only
 * plain values; those are rewritten, each with a note that says how.
 */
final class JobFile {
    private static final String SERVERS = "properties.bootstrap.servers";
    private static final String PLACEHOLDER = "${kafka.bootstrap.servers}";
    private static final String EXPAND = "source-expand";
    private static final String CONVERTER = "converter-after-transform";
    private static final Set<String> LISTS = Set.of("include.schema.changes", "exclude.schema.changes");
    private static final Set<String> FLINKS_OWN_BLOCKS = Set.of("user-defined-function");
    private static final Set<String> SEMICOLON_LISTS = Set.of(
            "topic",
            "scan.startup.specific-offsets",
            "scan.value.initial-schemas.ddls",
            "sink.custom-header",
            "sink.tableId-to-topic.mapping");

    private final ObjectNode job;
    private final Consumer<String> notes;

    JobFile(String yaml, Consumer<String> notes) {
        this.notes = notes;
        job = read(yaml);
        if (job.has(EXPAND)) {
            block("source").set(EXPAND, job.remove(EXPAND));
            notes.accept("Flink CDC has no " + EXPAND + " block; when you deploy, make it an option of the source");
        }
        if (!job.hasNonNull("pipeline")) {
            job.putObject("pipeline");
        }
        for (String name : List.of("source", "sink", "pipeline")) {
            ObjectNode plain = job.objectNode();
            block(name).fields().forEachRemaining(option -> flatten(plain, option.getKey(), option.getValue()));
            job.set(name, plain);
        }
        requireType("source", List.of("kafka"));
        requireType("sink", List.of("kafka", "upsert-kafka"));
    }

    /** The job with this broker in place of whichever it names, so that a trial never touches a real cluster. */
    PipelineDef on(String broker) {
        ObjectNode local = job.deepCopy();
        for (String name : List.of("source", "sink")) {
            ObjectNode block = (ObjectNode) local.get(name);
            if (block.has(SERVERS)) {
                if (!block.get(SERVERS).asText().equals(PLACEHOLDER)) {
                    notes.accept("the " + name + " uses the trial's broker, not the one that it names");
                }
                block.put(SERVERS, broker);
            }
            block.remove(names(block).stream()
                    .filter(JobFile::concernsOnlyARealCluster)
                    .toList());
        }
        ((ObjectNode) local.get("source")).put(Trial.COMMIT_AT_ONCE, "true");
        excludeRemovalsIfLenient(local);
        keepConverters(local);
        try {
            return new YamlPipelineDefinitionParser().parse(local.toString(), new Configuration());
        } catch (Exception wrong) {
            throw TrialException.wrongJob(TrialException.reason(wrong));
        }
    }

    /** What the transform at this place in the job's list does to its events afterwards, such as SOFT_DELETE. */
    static @Nullable String converter(PipelineDef job, int transform) {
        return job.getConfig().toMap().get(CONVERTER + transform);
    }

    /** The parser in use here predates them, so they travel in the pipeline's block. */
    private static void keepConverters(ObjectNode job) {
        for (int i = 0; i < job.path("transform").size(); i++) {
            JsonNode converter = job.get("transform").path(i).get(CONVERTER);
            if (converter != null) {
                ((ObjectNode) job.get("pipeline")).set(CONVERTER + i, converter);
            }
        }
    }

    /** Flink CDC 3.5's parser does this, and the one in use here does not. */
    private static void excludeRemovalsIfLenient(ObjectNode job) {
        ObjectNode sink = (ObjectNode) job.get("sink");
        String behavior = job.get("pipeline").path("schema.change.behavior").asText("lenient");
        if (behavior.equalsIgnoreCase("lenient") && !sink.has("exclude.schema.changes")) {
            JsonNode tags = sink.arrayNode().add("drop.table").add("truncate.table");
            sink.set("exclude.schema.changes", tags);
        }
    }

    /** Logins, and the switch without which a trial could not tell that the job has caught up. */
    private static boolean concernsOnlyARealCluster(String option) {
        return option.matches("properties\\.((security|sasl|ssl)\\..*|commit\\.offsets\\.on\\.checkpoint)");
    }

    private void flatten(ObjectNode plain, String name, JsonNode value) {
        if (LISTS.contains(name) && value.isTextual()) {
            ArrayNode list = plain.putArray(name);
            for (String item : value.asText().split(",", -1)) {
                list.add(item.strip());
            }
            notes.accept("Flink CDC reads " + name + " only as a list; when you deploy, write " + name + ": " + list);
        } else if (value.isValueNode() || LISTS.contains(name) || FLINKS_OWN_BLOCKS.contains(name)) {
            plain.set(name, value);
        } else if (value.isObject()) {
            value.fields().forEachRemaining(inner -> flatten(plain, name + "." + inner.getKey(), inner.getValue()));
            notes.accept("Flink CDC takes no nested block for " + name + "; when you deploy, write "
                    + String.join(
                            " and ",
                            names(value).stream()
                                    .map(inner -> name + "." + inner)
                                    .toList()));
        } else {
            plain.put(
                    name,
                    name.equals(EXPAND) ? expansion(value) : joined(value, SEMICOLON_LISTS.contains(name) ? ";" : ","));
            notes.accept("Flink CDC takes no list for " + name + "; when you deploy, write " + name + ": "
                    + plain.get(name));
        }
    }

    private static String expansion(JsonNode rules) {
        List<String> spelled = new ArrayList<>();
        rules.forEach(
                rule -> spelled.add(rule.path("input-table").asText() + ":" + joined(rule.path("output-table"), ",")));
        return String.join(";", spelled);
    }

    private static String joined(JsonNode list, String separator) {
        List<String> items = new ArrayList<>();
        list.forEach(item -> items.add(item.asText().strip().replaceFirst(";$", "")));
        return list.isValueNode() ? list.asText() : String.join(separator, items);
    }

    private void requireType(String name, List<String> types) {
        String type = block(name).path("type").asText();
        if (!types.contains(type)) {
            throw TrialException.wrongJob("a trial's " + name + " has the type " + String.join(" or ", types)
                    + ", not '" + type + "'; write type: kafka and " + SERVERS + ": " + PLACEHOLDER);
        }
    }

    private ObjectNode block(String name) {
        if (job.get(name) instanceof ObjectNode block) {
            return block;
        }
        throw TrialException.wrongJob("the job has no " + name + " block");
    }

    private static List<String> names(JsonNode block) {
        List<String> names = new ArrayList<>();
        block.fieldNames().forEachRemaining(names::add);
        return names;
    }

    private static ObjectNode read(String yaml) {
        try {
            if (new YAMLMapper().readTree(yaml) instanceof ObjectNode job) {
                return job;
            }
            throw TrialException.wrongJob("the job has no source block");
        } catch (JsonProcessingException wrong) {
            // The parser's own message quotes the line, which may hold a password.
            throw TrialException.wrongJob(
                    "the job is not valid YAML near line " + wrong.getLocation().getLineNr());
        }
    }
}
