package dev.cdccodec.canal.write;

import dev.cdccodec.json.write.CellWriter;

/**
 * A column as Canal describes it and spells its values.
 *
 * @param name the column's name
 * @param mysqlType the text of its MySQL type
 * @param sqlType its number in {@code java.sql.Types}
 * @param text writes a value as plain UTF-8
 * @param json writes that text as a JSON string
 */
public record CanalColumn(String name, String mysqlType, int sqlType, CellWriter text, CellWriter json) {}
