package dev.cdccodec.json.read;

import org.jspecify.annotations.Nullable;

/**
 * A row's member as it is written: all the bytes from the end of the value before it to the start of its own, such as
 * {@code , "id": }. Each spelling is a member of its own, so a template needs no rules for whitespace or escapes.
 */
final class Member extends Literal {
    final int hash;

    /** Whether the bytes open the object, rather than follow a value. */
    final boolean opens;

    /** Null if this has only been seen as an object that was flattened. */
    @Nullable
    Binding binding;

    /** What the spellings of this name share under flattening; otherwise null. */
    RowShape.@Nullable Branch branch;

    /** For a field that names the table, the value that it must have. */
    @Nullable
    Literal tableName;

    /** For a field that names the table, a bit of its own. */
    int tableBit;

    /** Whether it has neither a branch nor a table name, as most members do. */
    boolean plain;

    /** The member that usually follows, and the last other one that did. */
    @Nullable
    Member next;

    @Nullable
    Member otherNext;

    Member(byte[] source, int from, int to) {
        super(source, from, to);
        hash = hash(source, from, to);
        opens = to > from && source[from] == '{';
    }
}
