package dev.cdccodec.json.read;

import dev.cdccodec.api.TableId;
import dev.cdccodec.json.read.Pattern.Role;
import dev.cdccodec.json.read.Template.Target;
import dev.cdccodec.spi.Changes;
import dev.cdccodec.spi.Rows;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All of a reader's templates, and their learning. They are only a cache: forgetting them changes no result. */
final class Templates {
    /** Enough for some thousands of tables, but no great share of a small heap. When it is spent, all start again. */
    private static final long BUDGET_BYTES =
            Math.min(64 << 20, Runtime.getRuntime().maxMemory() / 8);

    /** About what a processor core's own cache holds. */
    private static final int CACHED_BYTES = 512 << 10;

    private static final int TEMPLATE_WEIGHT = 512;
    private static final int MOST_VARYING_NAMES = 256;

    private final TemplateMatcher matcher;
    private final boolean flattens;
    private final Scratch scratch = new Scratch();
    private final Map<String, TopicTemplates> byTopic = new HashMap<>();

    /** The unused members that have been seen to vary. What one table shows, such as a log position, holds for all. */
    private final Set<String> varying = new HashSet<>();

    private @Nullable TopicTemplates last;
    private long spent;

    @SuppressWarnings("UnusedVariable") // Keeps the compiler from dropping the loads that make it.
    private int touched;

    Templates(TemplateMatcher matcher, boolean flattens) {
        this.matcher = matcher;
        this.flattens = flattens;
    }

    boolean match(String topic, byte @Nullable [] key, byte[] message, Changes changes) {
        TopicTemplates templates = last;
        if (templates == null || !templates.topic.equals(topic)) {
            templates = byTopic.get(topic);
            last = templates;
        }
        if (templates == null) {
            return false;
        }
        byte[] padded = scratch.load(message);
        Bucket bucket = templates.find(padded, message.length);
        if (bucket == null || !bucket.nextHasTurn()) {
            return false;
        }
        if (spent > CACHED_BYTES) {
            touched += bucket.touch();
        }
        return bucket.match(matcher, key, padded, message.length, changes);
    }

    /** Learns from a message that the general path has read; {@code rows} is null if it gave no event. */
    void learn(String topic, JsonNode root, Message message, @Nullable MessageWriter rows) {
        if (spent > BUDGET_BYTES || varying.size() > MOST_VARYING_NAMES) {
            byTopic.clear();
            varying.clear();
            last = null;
            spent = 0;
        }
        TopicTemplates templates = byTopic.computeIfAbsent(topic, TopicTemplates::new);
        Bucket bucket = templates.findOrAdd(root);
        if (!bucket.hasTurn()) {
            return;
        }
        Rows target = rows == null ? null : rows.target;
        JsonNode tellTale = tellTale(bucket, target == null ? message.table : target.table(), root, rows);
        if (tellTale != null) {
            templates.distinguishBy(tellTale);
            bucket = templates.findOrAdd(root);
        }
        if (message.operationNode != null) {
            matcher.learn(message.operationNode, message.operation);
        }
        add(bucket, root, message, rows == null || target == null ? null : learnRows(bucket, message, rows, target));
    }

    private Target learnRows(Bucket bucket, Message message, MessageWriter written, Rows rows) {
        Target target = new Target(rows, message, new RowShape());
        for (Template known : bucket.templates) {
            RowShape shape = known.shapeFor(rows, message);
            if (shape != null) {
                // The new rows, since the old one's own fields may be stale.
                target = new Target(rows, message, shape);
            }
        }
        for (JsonNode object : written.objects) {
            spent += target.shape().learn(object, flattens, written.tableBits, 0);
        }
        return target;
    }

    /** Adds the message's template, in place of any that it differs from only in unused values. */
    private void add(Bucket bucket, JsonNode root, Message message, @Nullable Target target) {
        Map<JsonNode, Role> roles = new HashMap<>(8);
        roles.put(message.newImage, Role.NEW_IMAGE);
        roles.put(message.oldImage, Role.OLD_IMAGE);
        roles.put(message.operationNode, Role.OPERATION);
        roles.put(message.time, Role.TIME);
        Pattern pattern = Pattern.of(root, roles, varying);
        Template replaced = bucket.replacedBy(pattern, target);
        if (replaced != null && pattern.isLike(replaced.pattern) && pattern.addDifferences(replaced.pattern, varying)) {
            pattern = Pattern.of(root, roles, varying);
        }
        Template template = new Template(pattern, message, target);
        spent += template.weight() - (replaced == null ? -TEMPLATE_WEIGHT : replaced.weight());
        bucket.put(template, replaced);
        if (message.newImage != null) {
            bucket.learnTypes(root, message.newImage);
        }
    }

    /** The member in which this message's table differs from another table's in the bucket, if there is one. */
    private static @Nullable JsonNode tellTale(
            Bucket bucket, @Nullable TableId table, JsonNode root, @Nullable MessageWriter rows) {
        for (Template known : bucket.templates) {
            if (table != null && known.table != null && !known.table.equals(table)) {
                String part = lastDifferentPart(table.parts(), known.table.parts());
                return rows == null || rows.tableBits.isEmpty()
                        ? findUsed(root, part)
                        : findAmong(rows.tableBits.keySet(), part);
            }
        }
        return null;
    }

    private static String lastDifferentPart(List<String> parts, List<String> others) {
        int back = 1;
        while (back < parts.size()
                && back <= others.size()
                && parts.get(parts.size() - back).equals(others.get(others.size() - back))) {
            back++;
        }
        return parts.get(parts.size() - back);
    }

    /** A member that the format looked at, and that has this text. */
    private static @Nullable JsonNode findUsed(JsonNode node, String text) {
        if (node.use != JsonNode.Use.MEMBERS) {
            return node.use == JsonNode.Use.WHOLE && node.binding == null && spells(node, text) ? node : null;
        }
        for (JsonNode child : node.children()) {
            JsonNode found = findUsed(child, text);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    private static @Nullable JsonNode findAmong(Set<JsonNode> nodes, String text) {
        return nodes.stream().filter(node -> spells(node, text)).findFirst().orElse(null);
    }

    private static boolean spells(JsonNode node, String text) {
        return !node.isObject()
                && !node.isArray()
                && (node.json().equals(text) || node.json().equals('"' + text + '"'));
    }
}
