package dev.cdccodec.json.read;

import dev.cdccodec.api.internal.Words;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The members that one table's objects have had, and which tends to follow which. */
final class RowShape {
    /** What one name holds under flattening. */
    static final class Branch {
        final FlatName name;

        /** The shape of its objects, once it has been one. */
        @Nullable
        RowShape shape;

        Branch(FlatName name) {
            this.name = name;
        }
    }

    /** Deeper objects than this are left to the general path. */
    private static final int DEEPEST_BRANCH = 32;

    /** The most members with one hash: spellings that differ after the colon, or odd names that start alike. */
    private static final int MOST_ALIKE = 16;

    private static final int MOST_LISTED = 64;
    private static final int MEMBER_WEIGHT = 192;

    /** Stands before the first member. */
    final Member start = new Member(this, new byte[Words.PADDING], 0, 0);

    /** Whether two of its members alone would be Connect's wrapper, which is not a row. */
    boolean resemblesWrapper;

    /** Under flattening, what the names of its members start with. */
    private final String prefix;

    /** Under flattening, those of the whole row. */
    private final Map<String, FlatName> flatNames;

    private final Map<String, Branch> branches = new HashMap<>(0);
    private @Nullable Member[] slots = new Member[16];
    private Member[] inOrder = new Member[8];
    private int size;
    private boolean hasSchema;
    private boolean hasPayload;

    RowShape() {
        this("", new HashMap<>(0));
    }

    private RowShape(String prefix, Map<String, FlatName> flatNames) {
        this.prefix = prefix;
        this.flatNames = flatNames;
        start.cells = CellScanner.OBJECT;
    }

    /** Adds the first of the objects that a scan of one of these rows reads. */
    void listParts(List<Object> parts) {
        parts.add(this);
        parts.add(start);
        for (int i = 0; i < Math.min(size, MOST_LISTED); i++) {
            parts.add(inOrder[i]);
            parts.add(inOrder[i].field);
        }
    }

    /** The member that is spelled at a position, up to its value. */
    @Nullable
    Member find(byte[] b, int from) {
        int hash = Member.hashAt(b, from);
        for (int i = hash; ; i++) {
            Member member = slots[i & (slots.length - 1)];
            if (member == null || (member.hash == hash && member.isAt(b, from) && b[from + member.length] > ' ')) {
                return member;
            }
        }
    }

    /**
     * Learns from an object that the general path has read, and returns roughly how much more memory that takes.
     *
     * @param tableBits the nodes that name the table, each with the bit of its field
     */
    int learn(JsonNode object, boolean flattens, Map<JsonNode, Integer> tableBits, int depth) {
        int weight = 0;
        int from = object.start;
        Member previous = start;
        for (JsonNode node : object.children()) {
            boolean isBranch = flattens && node.use == JsonNode.Use.MEMBERS && node.binding == null;
            if (node.binding == null && (!isBranch || depth == DEEPEST_BRANCH)) {
                return weight;
            }
            Member member = find(node.bytes, from);
            if (member == null) {
                member = new Member(this, node.bytes, from, node.start);
                if (isCrowded(member.hash)) {
                    return weight;
                }
                add(member, node.name());
                weight += MEMBER_WEIGHT + member.length + (flattens ? MEMBER_WEIGHT + prefix.length() : 0);
            }
            weight += describe(member, node, flattens, tableBits, depth);
            previous.next = previous.next == null ? member : previous.next;
            previous = member;
            from = node.end();
        }
        return weight;
    }

    private int describe(Member member, JsonNode node, boolean flattens, Map<JsonNode, Integer> tableBits, int depth) {
        if (node.binding != null) {
            member.bind(node.binding);
        }
        Integer tableBit = tableBits.get(node);
        if (tableBit != null) {
            member.tableName = new Literal(node.bytes, node.start, node.end());
            member.marks |= tableBit;
        }
        boolean ofWrapper = node.name().equals("schema") || node.name().equals("payload");
        member.marks |= depth == 0 && !ofWrapper ? Member.NOT_OF_WRAPPER : 0;
        member.isPlain = !resemblesWrapper && member.tableName == null;
        if (!flattens) {
            return 0;
        }
        Branch branch = branches.computeIfAbsent(
                node.name(), name -> new Branch(flatNames.computeIfAbsent(prefix + name, flat -> new FlatName())));
        member.branch = branch;
        member.isPlain &= !branch.name.add(member, node.binding == null);
        if (node.binding != null) {
            return 0;
        }
        branch.shape = branch.shape == null ? new RowShape(prefix + node.name() + ".", flatNames) : branch.shape;
        return branch.shape.learn(node, true, tableBits, depth + 1);
    }

    /** Whether another member with this hash would make lookups slow. */
    private boolean isCrowded(int hash) {
        int alike = 0;
        for (int i = hash; ; i++) {
            Member member = slots[i & (slots.length - 1)];
            if (member == null) {
                return alike >= MOST_ALIKE;
            }
            alike += member.hash == hash ? 1 : 0;
        }
    }

    private void add(Member member, String name) {
        hasSchema |= name.equals("schema");
        hasPayload |= name.equals("payload");
        if (hasSchema && hasPayload && !resemblesWrapper) {
            resemblesWrapper = true;
            Arrays.stream(inOrder, 0, size).forEach(known -> known.isPlain = false);
        }
        if (size == inOrder.length) {
            slots = new Member[2 * slots.length];
            for (Member known : inOrder) {
                place(known);
            }
            inOrder = Arrays.copyOf(inOrder, 2 * size);
        }
        inOrder[size++] = member;
        place(member);
    }

    private void place(Member member) {
        int i = member.hash;
        while (slots[i & (slots.length - 1)] != null) {
            i++;
        }
        slots[i & (slots.length - 1)] = member;
    }
}
