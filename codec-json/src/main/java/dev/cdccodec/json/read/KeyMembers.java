package dev.cdccodec.json.read;

import dev.cdccodec.api.TableId;
import dev.cdccodec.json.read.Pattern.Role;
import dev.cdccodec.spi.Changes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The members of a Kafka key, where their names give a message its primary key. */
final class KeyMembers {
    private final @Nullable JsonNode key;
    private final Collection<JsonNode> members;

    KeyMembers(@Nullable JsonNode key) {
        this.key = key;
        this.members = key == null ? List.of() : ConnectWrapper.unwrap(key).members();
    }

    /** Adds the members that the table has in its key, so that a row which lacks one does not seem to change it. */
    List<String> complete(List<String> fields, TableId table, Changes changes) {
        if (fields.size() == members.size()) {
            return fields;
        }
        List<String> all = new ArrayList<>(fields);
        for (JsonNode member : members) {
            if (!fields.contains(member.name()) && changes.isInKey(table, member.name())) {
                all.add(member.name());
            }
        }
        return all;
    }

    List<String> names() {
        List<String> names = new ArrayList<>();
        for (JsonNode member : members) {
            names.add(member.name());
        }
        return names;
    }

    KeyPattern pattern() {
        // Other values in members of these two names could make a wrapper of the key.
        if (key == null
                || !key.isObject()
                || (key.has("schema") && key.has("payload") && !ConnectWrapper.isWrapper(key))) {
            return KeyPattern.NONE;
        }
        Map<JsonNode, Role> holes = new HashMap<>();
        members.forEach(member -> holes.put(member, Role.CELL));
        return new KeyPattern(Pattern.of(key, holes, Set.of()), key.parse.maxDepth);
    }
}
