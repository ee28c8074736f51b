package dev.cdccodec.spi;

import dev.cdccodec.api.Row;
import dev.cdccodec.api.TableId;
import dev.cdccodec.inference.Declaration;
import dev.cdccodec.inference.Field;
import org.jspecify.annotations.Nullable;

/**
 * Builds one table's rows, one at a time: {@link #start}, a value to each {@link Field}, {@link #end}. Key and metadata
 * columns are added here. Two instances are equal if the fields of one serve the other.
 */
public interface Rows {
    /** The table, as it was given to {@link Changes#write}. */
    TableId table();

    /** Where the message's field of this name goes. Not for the fast path, which must keep what it was given. */
    Field field(String name, Declaration declaration);

    /** Where one of the format's own metadata columns goes; it ignores its values if the column was not asked for. */
    Field metadata(String name);

    /** Starts a row whose cells are all null. */
    void start();

    /** Starts a row as a copy of one from this record, for formats that send only the changed fields of an image. */
    void start(Row base);

    /** Ends the row in hand, which is then fit only for the methods of this interface. */
    Row end();

    /** Reports an insert. Times are as {@link dev.cdccodec.api.RowChange#sourceMillis()} has them. */
    void insert(Row after, long sourceMillis);

    /** Reports an update. */
    void update(@Nullable Row before, Row after, long sourceMillis);

    /** Reports a delete. */
    void delete(Row before, long sourceMillis);
}
