package dev.cdccodec.api;

/** Something that happened to a table. Events are immutable and may be shared between threads. */
public sealed interface ChangeEvent permits RowChange, SchemaChange {
    /** The table that changed. */
    TableId table();
}
