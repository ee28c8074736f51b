package dev.cdccodec.canal.write;

import dev.cdccodec.api.Column;
import dev.cdccodec.api.Row;
import dev.cdccodec.api.RowChange;
import dev.cdccodec.api.Schema;
import dev.cdccodec.json.write.CellWriter;
import dev.cdccodec.json.write.Fragment;
import dev.cdccodec.json.write.JsonText;
import dev.cdccodec.json.write.ObjectWriter;
import dev.cdccodec.json.write.Output;
import dev.cdccodec.spi.Refusals;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Writes the values of a flat message's {@code data} and {@code old}, in either dialect. */
final class Images {
    private static final Fragment OPEN = Fragment.of("[{");
    private static final Fragment CLOSE = Fragment.of("}]");
    private static final Fragment NULL = Fragment.of("null");

    private final ObjectWriter members;
    private final boolean changedOnly;

    Images(Schema schema, Function<Column, CellWriter> cells, boolean changedOnly) {
        this.members = new ObjectWriter(
                schema, ObjectWriter.allColumns(schema), cells, ObjectWriter.refusing(CanalEncoding.NAME));
        this.changedOnly = changedOnly;
    }

    static String array(List<String> names) {
        return names.stream().map(JsonText::quote).collect(Collectors.joining(",", "[", "]"));
    }

    /**
     * Writes the new row, or the one that a delete removed.
     *
     * @param afterOld whether the message has its {@code old} already
     */
    void putData(Output out, RowChange change, boolean afterOld) {
        out.put(OPEN);
        if (change instanceof RowChange.Update update && afterOld && !changedOnly) {
            members.writeSecond(out, update.after(), before(update));
        } else {
            members.write(
                    out,
                    change instanceof RowChange.Delete delete
                            ? delete.before()
                            : Objects.requireNonNull(change.after()));
        }
        out.put(CLOSE);
    }

    void putOld(Output out, RowChange change) {
        if (!(change instanceof RowChange.Update update)) {
            out.put(NULL);
            return;
        }
        out.put(OPEN);
        if (changedOnly) {
            members.writeDifferences(out, before(update), update.after());
        } else {
            members.write(out, before(update));
        }
        out.put(CLOSE);
    }

    private static Row before(RowChange.Update update) {
        Row before = update.before();
        if (before == null) {
            throw Refusals.noOldRow(CanalEncoding.NAME);
        }
        return before;
    }
}
