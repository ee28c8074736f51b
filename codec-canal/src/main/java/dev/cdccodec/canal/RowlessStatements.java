package dev.cdccodec.canal;

/** Inserts, updates and deletes that a binlog in STATEMENT or MIXED format has as SQL text, without their rows. */
public final class RowlessStatements {
    /** Why such a change is a bad record. It does not quote the statement, which holds values. */
    public static final String REFUSAL = "expected the changed rows, found only the SQL statement that changed them;"
            + " set binlog_format=ROW in MySQL, and load the table again";

    private RowlessStatements() {}

    /** Whether no user's data is lost by passing over one: cloud databases log their own health checks this way. */
    public static boolean isHarmless(String database) {
        return database.equals("mysql");
    }
}
