package dev.cdccodec.json.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.internal.Words;
import dev.cdccodec.inference.NumberText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A value in a message that Jackson has checked. It points into the message, so it must not outlive the call.
 *
 * <p>A node notes that it was looked at. A template repeats each such value exactly, and leaves the rest free to vary.
 * So a format should look at no more than it needs; and whatever it concludes then holds for the template's matches.
 */
public final class JsonNode {
    /** How much of a value a format depends on. */
    enum Use {
        NONE,
        /** Its members' names, and those members that have a use of their own. */
        MEMBERS,
        WHOLE
    }

    private static final byte[] NULL = Words.withPadding("null".getBytes(UTF_8));

    /** Keeps recursion over plain values far from the stack's end. */
    private static final int DEEPEST_PLAIN = 500;

    private static final int MOST_COMPARED = 64;

    final JsonParse parse;
    final byte[] bytes;
    final int start;
    Use use = Use.NONE;

    /** What the general path made of this member, for the template to learn. */
    @Nullable
    Binding binding;

    private @Nullable JsonNode parent;
    private final String name;
    private final int nameHash;
    private int end = -1;
    // Children are chained from the last, which is cheaper than a list and suits the rule that a name's last use
    // counts.
    private boolean hasChildNodes;
    private @Nullable JsonNode last;
    private @Nullable JsonNode previous;
    private int index;

    JsonNode(JsonParse parse, byte[] bytes, @Nullable JsonNode parent, String name, int start) {
        this.parse = parse;
        this.bytes = bytes;
        this.parent = parent;
        this.name = name;
        this.nameHash = name.hashCode();
        this.start = start;
    }

    /** This member's name. */
    public String name() {
        return name;
    }

    /** Whether this is null, or a member that the message lacks. */
    public boolean isNull() {
        return first() == 'n';
    }

    /** Whether this is an object. */
    public boolean isObject() {
        return first() == '{';
    }

    /** Whether this is an array. */
    public boolean isArray() {
        return first() == '[';
    }

    /** Whether this is a string. */
    public boolean isString() {
        return first() == '"';
    }

    /** Whether this is an object without members. */
    public boolean isEmpty() {
        return isObject() && bytes[Skipper.skipSpace(bytes, start + 1)] == '}';
    }

    /** Whether this is {@code true}. */
    public boolean isTrue() {
        return first() == 't';
    }

    /** Whether this is an object with that member, whatever its value. The value does not count as looked at. */
    public boolean has(String member) {
        return find(member) != null;
    }

    /** The member of that name, the last if there are several; a null node if there is none or this is no object. */
    public JsonNode get(String member) {
        JsonNode found = find(member);
        return found != null ? found : new JsonNode(parse, NULL, this, member, 0);
    }

    /** An object's members, the last of each name, in order of first appearance; none for any other value. */
    public Collection<JsonNode> members() {
        List<JsonNode> all = isObject() ? children() : List.of();
        if (!mayRepeatNames(all)) {
            return all;
        }
        Map<String, JsonNode> distinct = new LinkedHashMap<>(2 * all.size());
        for (JsonNode member : all) {
            distinct.put(member.name, member);
        }
        return distinct.values();
    }

    /**
     * An array's elements.
     *
     * @throws DecodeException if this is not an array
     */
    public List<JsonNode> elements() {
        if (!isArray()) {
            throw expected("an array");
        }
        use = Use.WHOLE;
        return children();
    }

    /**
     * A string's text, or null for a null node.
     *
     * @throws DecodeException if this is anything else
     */
    public @Nullable String textOrNull() {
        return isNull() ? null : text();
    }

    /**
     * A string's text.
     *
     * @throws DecodeException if this is not a string
     */
    public String text() {
        int plainEnd = isString() ? Strings.skipUnescaped(bytes, start + 1) : start;
        return bytes[plainEnd] == '"' ? parse.texts.of(bytes, start + 1, plainEnd) : new String(utf8(), UTF_8);
    }

    /** An integer that fits a long; null for any other value. */
    public @Nullable Long longOrNull() {
        return first() == '-' || (first() >= '0' && first() <= '9') ? ValueReader.exactLong(bytes, start, end()) : null;
    }

    /** This value as it is written. */
    public String json() {
        use = Use.WHOLE;
        return new String(bytes, start, end() - start, UTF_8);
    }

    /** This value as null, a {@code Boolean}, a {@link NumberText}, a {@code String}, or a list or map of those. */
    public @Nullable Object toPlain() {
        return toPlain(0);
    }

    /** Checks and parses other JSON under the same limits, such as a document within a string. */
    public JsonNode parseOther(byte[] json) {
        JsonNode other = parse.message(json, 2);
        return other != null ? other : new JsonNode(parse, NULL, null, "", 0);
    }

    /** Parses a record's Kafka key; null if it has none that is JSON. */
    public @Nullable JsonNode parseKey(byte @Nullable [] key) {
        try {
            return key == null ? null : parseOther(key);
        } catch (DecodeException notJson) {
            return null;
        }
    }

    /** The error for a value that is not what was {@code wanted}, such as "an object". */
    public DecodeException expected(String wanted) {
        String found = switch (bytes[start]) {
            case '{' -> "an object";
            case '[' -> "an array";
            case '"' -> "a string";
            case 'n' -> parent == null || parent.has(name) || parent.bytes[parent.start] == '[' ? "null" : "nothing";
            case 't', 'f' -> "a boolean";
            default -> "a number";
        };
        return fault("expected " + wanted + ", found " + found);
    }

    /** An error at this value's place. */
    public DecodeException fault(String reason) {
        List<String> steps = new ArrayList<>();
        for (JsonNode at = this; at.parent != null; at = at.parent) {
            boolean inArray = at.parent.bytes[at.parent.start] == '[';
            steps.add(inArray ? JsonPath.step(at.index) : JsonPath.step(at.name));
        }
        return new DecodeException(JsonPath.of(steps), reason);
    }

    byte[] utf8() {
        if (!isString()) {
            throw expected("a string");
        }
        Text text = new Text();
        byte[] out = new byte[end() - start + Words.PADDING];
        if (text.unescape(bytes, start + 1, out, 0, false) < 0) {
            throw notUnicode();
        }
        return Arrays.copyOf(out, text.end);
    }

    DecodeException notUnicode() {
        return fault("expected Unicode text, found an unpaired surrogate or an overlong name");
    }

    /** The length of the whole message, without its padding. */
    int messageLength() {
        return bytes.length - Words.PADDING;
    }

    int end() {
        if (end < 0) {
            end = parse.skipper.skipScalar(bytes, start);
        }
        return end;
    }

    /** The members or elements as they are written, repeated names included. Asking does not count as a use. */
    List<JsonNode> children() {
        JsonNode child = lastChild();
        JsonNode[] all = new JsonNode[child == null ? 0 : child.index + 1];
        for (; child != null; child = child.previous) {
            all[child.index] = child;
        }
        return Arrays.asList(all);
    }

    void expectChildren() {
        hasChildNodes = true;
    }

    JsonNode add(String childName, int childStart) {
        JsonNode child = new JsonNode(parse, bytes, this, childName, childStart);
        child.previous = last;
        child.index = last == null ? 0 : last.index + 1;
        last = child;
        return child;
    }

    /** Ends this container, and returns the one around it. */
    JsonNode close(int at) {
        end = at;
        return parent == null ? this : parent;
    }

    /** The first byte. Knowing that much of an object needs only its members; of any other value, all of it. */
    private int first() {
        int first = bytes[start];
        if (use != Use.WHOLE) {
            use = first == '{' ? Use.MEMBERS : Use.WHOLE;
        }
        return first;
    }

    /** For an object of ordinary size, comparing all pairs of hashes is quicker than filling a map. */
    private static boolean mayRepeatNames(List<JsonNode> members) {
        boolean mayRepeat = members.size() > MOST_COMPARED;
        long seen = 0;
        for (int i = 0; !mayRepeat && i < members.size(); i++) {
            int hash = members.get(i).nameHash;
            for (int j = 0; (seen & (1L << hash)) != 0 && j < i; j++) {
                mayRepeat |= members.get(j).nameHash == hash;
            }
            seen |= 1L << hash;
        }
        return mayRepeat;
    }

    private @Nullable JsonNode lastChild() {
        if (!hasChildNodes) {
            JsonNode whole = Objects.requireNonNull(parse.parse(bytes, start, end(), Integer.MAX_VALUE));
            hasChildNodes = true;
            last = whole.last;
            for (JsonNode child = last; child != null; child = child.previous) {
                child.parent = this;
            }
        }
        return last;
    }

    private @Nullable JsonNode find(String member) {
        int hash = member.hashCode();
        for (JsonNode child = isObject() ? lastChild() : null; child != null; child = child.previous) {
            if (child.nameHash == hash && child.name.equals(member)) {
                return child;
            }
        }
        return null;
    }

    private @Nullable Object toPlain(int depth) {
        if (depth > DEEPEST_PLAIN) {
            throw fault("a value of a declared type nests deeper than " + DEEPEST_PLAIN + " levels");
        } else if (isObject()) {
            Map<String, @Nullable Object> members = new LinkedHashMap<>();
            for (JsonNode member : children()) {
                members.put(member.name, member.toPlain(depth + 1));
            }
            return members;
        } else if (isArray()) {
            List<@Nullable Object> elements = new ArrayList<>();
            for (JsonNode element : children()) {
                elements.add(element.toPlain(depth + 1));
            }
            return elements;
        }
        return switch (first()) {
            case 'n' -> null;
            case 't', 'f' -> isTrue();
            case '"' -> text();
            default -> new NumberText(json());
        };
    }
}
