package dev.cdccodec.json.read;

import java.util.ArrayList;
import java.util.List;

/**
 * A dotted name under flattening, and the members that spell it. Most always hold one value, for which a repeat simply
 * overwrites the cell. Only the others need watching.
 */
final class FlatName {
    /** The row in which the name was last met, to notice a name that comes twice. */
    long lastRow;

    private final List<Member> members = new ArrayList<>(1);
    private boolean isWatched;

    /** Takes a member that spells this name, and says whether it needs watching so far. */
    boolean add(Member member, boolean heldFields) {
        if (!members.contains(member)) {
            members.add(member);
        }
        // Members of two objects, as in "a.b" beside "a":{"b"}, must not both be in a row.
        if (!isWatched && (heldFields || !member.shape.equals(members.get(0).shape))) {
            isWatched = true;
            members.forEach(known -> known.isPlain = false);
        }
        return isWatched;
    }
}
