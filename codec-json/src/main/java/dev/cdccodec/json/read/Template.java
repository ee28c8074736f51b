package dev.cdccodec.json.read;

import dev.cdccodec.api.TableId;
import dev.cdccodec.spi.Rows;
import org.jspecify.annotations.Nullable;

/** A message's pattern, with all that was concluded from it, and so holds for each message that matches. */
final class Template {
    /** Where a template's rows go. Templates of one table and the same declarations share one. */
    record Target(Rows rows, RowTypes types, RowShape shape) {}

    final Pattern pattern;
    final @Nullable TableId table;

    /** Null for a message that gives no event. */
    final @Nullable Target target;

    final Layout layout;
    final int millisPerUnit;

    /** Whether it was learned from an update. */
    private final boolean ofUpdate;

    /** A bit for each field by which a row names its table. */
    final int tableBits;

    Template(Pattern pattern, Message message, @Nullable Target target) {
        this.pattern = pattern;
        this.table = target == null ? message.table : target.rows().table();
        this.target = target;
        this.layout = message.layout;
        this.millisPerUnit = message.millisPerUnit;
        this.ofUpdate = message.operation == Operation.UPDATE;
        this.tableBits = (1 << message.tableFields.size()) - 1;
    }

    /** Whether to read on. Where only updates have an old image, the wrong template would fail only after the row. */
    boolean suits(Operation operation) {
        return layout != Layout.ROW_AND_CHANGES || ofUpdate == (operation == Operation.UPDATE);
    }
}
