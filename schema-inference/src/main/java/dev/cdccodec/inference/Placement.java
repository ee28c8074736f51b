package dev.cdccodec.inference;

/**
 * Where a new column goes while its table is not yet announced. Within each group, and once the table is announced,
 * columns are in order of first appearance.
 */
public enum Placement {
    /** Columns that the user declared, and those of a record's key. */
    FIRST,
    /** Ordinary fields. */
    MIDDLE,
    /** Metadata. These keep their declared types whatever the user's types or the strategy. */
    LAST
}
