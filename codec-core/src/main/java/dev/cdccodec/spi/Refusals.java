package dev.cdccodec.spi;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cdccodec.api.Column;
import dev.cdccodec.api.EncodeException;

/** The refusals that several formats share. The encoder puts the table's name before a refusal's message. */
public final class Refusals {
    private static final String FULL_ROWS = "make the source send whole rows (in PostgreSQL, REPLICA IDENTITY FULL)";

    private Refusals() {}

    /**
     * An unavailable cell, where nothing says that the old value stands.
     *
     * @param where what cannot say it, such as "a key"
     */
    public static EncodeException unavailable(Column column, String where) {
        return new EncodeException("the source left out the value of column " + Column.quote(column.name()) + ", and "
                + where + " cannot say that the old one stands; " + FULL_ROWS);
    }

    /** The name of a table, column or type, unless UTF-8 cannot spell it. */
    public static String requireUnicode(String name) {
        if (!UTF_8.newEncoder().canEncode(name)) {
            throw new EncodeException("a name has an unpaired surrogate, which UTF-8 cannot spell; rename it");
        }
        return name;
    }

    /** An update without the old row, in a format whose readers need it. */
    public static EncodeException noOldRow(String format) {
        return new EncodeException("an update came without its old row, which " + format + " needs; " + FULL_ROWS);
    }
}
