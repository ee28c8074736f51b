package dev.cdccodec.canal.protobuf;

/**
 * The part of Canal's protocol that is read or written. A {@code Packet}'s body is {@code Messages}, each of which is
 * an {@code Entry} whose stored value is a {@code RowChange} of {@code RowData} of {@code Column}s.
 *
 * <p>A field is named by its tag: its number, above three bits for its wire type. Each takes one byte.
 */
final class Protocol {
    static final String FORMAT = "canal-protobuf";

    private static final int LENGTH_DELIMITED = 2;

    static final int PACKET_VERSION = 2 << 3;
    static final int PACKET_TYPE = 3 << 3;
    static final int PACKET_COMPRESSION = 4 << 3;
    static final int PACKET_BODY = (5 << 3) | LENGTH_DELIMITED;

    static final int MESSAGES_ENTRY = (2 << 3) | LENGTH_DELIMITED;

    static final int ENTRY_HEADER = (1 << 3) | LENGTH_DELIMITED;
    static final int ENTRY_TYPE = 2 << 3;
    static final int ENTRY_STORE_VALUE = (3 << 3) | LENGTH_DELIMITED;

    static final int HEADER_VERSION = 1 << 3;
    static final int HEADER_ENCODING = (5 << 3) | LENGTH_DELIMITED;
    static final int HEADER_EXECUTE_TIME = 6 << 3;
    static final int HEADER_SOURCE_TYPE = 7 << 3;
    static final int HEADER_SCHEMA_NAME = (8 << 3) | LENGTH_DELIMITED;
    static final int HEADER_TABLE_NAME = (9 << 3) | LENGTH_DELIMITED;
    static final int HEADER_EVENT_TYPE = 11 << 3;

    static final int CHANGE_EVENT_TYPE = 2 << 3;
    static final int CHANGE_IS_DDL = 10 << 3;
    static final int CHANGE_SQL = (11 << 3) | LENGTH_DELIMITED;
    static final int CHANGE_ROW_DATA = (12 << 3) | LENGTH_DELIMITED;
    static final int CHANGE_DDL_SCHEMA_NAME = (14 << 3) | LENGTH_DELIMITED;

    static final int ROW_BEFORE = (1 << 3) | LENGTH_DELIMITED;
    static final int ROW_AFTER = (2 << 3) | LENGTH_DELIMITED;

    static final int COLUMN_INDEX = 1 << 3;
    static final int COLUMN_SQL_TYPE = 2 << 3;
    static final int COLUMN_NAME = (3 << 3) | LENGTH_DELIMITED;
    static final int COLUMN_IS_KEY = 4 << 3;
    static final int COLUMN_UPDATED = 5 << 3;
    static final int COLUMN_IS_NULL = 6 << 3;
    static final int COLUMN_VALUE = (8 << 3) | LENGTH_DELIMITED;
    static final int COLUMN_MYSQL_TYPE = (10 << 3) | LENGTH_DELIMITED;

    // Values of enums: a packet's type and compression, an entry's type, a source's type, and event types.
    static final int MESSAGES = 7;
    static final int UNCOMPRESSED = 1;
    static final int ROW_DATA = 2;
    static final int LAST_ENTRY_TYPE = 5;
    static final int MYSQL = 2;
    static final int INSERT = 1;
    static final int UPDATE = 2;
    static final int DELETE = 3;
    static final int ERASE = 6;
    static final int TRUNCATE = 8;
    static final int LAST_EVENT_TYPE = 15;

    private Protocol() {}
}
