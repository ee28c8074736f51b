package dev.cdccodec.spi;

import dev.cdccodec.api.TableId;
import java.util.List;
import java.util.function.Consumer;

/** Where a {@link RecordReader} reports what one record holds, in order, on the decoder's thread. */
public interface Changes {
    /**
     * Reports rows of one table. {@code rows} is run again if they change the schema, and must do the same each time.
     *
     * @param primaryKey the fields that the message names as its key, or none
     */
    void write(TableId table, List<String> primaryKey, Consumer<Rows> rows);

    /** As {@link #write}, where the primary key is the columns that come from the Kafka key. */
    void writeKeyed(TableId table, Consumer<Rows> rows);

    /** Whether a table is known to have this field in its primary key. */
    boolean isInKey(TableId table, String field);

    /** Reports that a table was emptied. */
    void truncate(TableId table);

    /** Reports that a table was dropped. */
    void drop(TableId table);

    /** On the fast path: whether this record's rows may go to what {@link #write} gave for an earlier record. */
    boolean resume(Rows rows);

    /** On the fast path: discards what was reported, for another try at the same record. */
    void restart();
}
