package dev.cdccodec.canal.protobuf;

import dev.cdccodec.api.DecodeException;
import dev.cdccodec.canal.CanalOptions.Strategy;
import dev.cdccodec.canal.CanalSettings;
import dev.cdccodec.json.read.WireForm;
import dev.cdccodec.spi.Rows;

/** Types a cell by its {@code mysqlType}, its {@code sqlType} or its value, as the strategy says. */
final class ColumnTypes {
    private final CanalSettings settings;

    ColumnTypes(CanalSettings settings) {
        this.settings = settings;
    }

    ColumnReader reader(Cell cell, Rows rows) {
        Strategy strategy = settings.strategy();
        String mysqlType = cell.text(cell.mysqlType);
        boolean auto = strategy == Strategy.AUTO;
        boolean byName = !mysqlType.isEmpty() && (auto || strategy == Strategy.MYSQL_TYPE);
        boolean byNumber = !byName && (auto || strategy == Strategy.SQL_TYPE);
        WireForm form;
        if (byName) {
            form = settings.mysqlForm(mysqlType);
        } else if (byNumber && cell.sqlType != 0) {
            form = settings.jdbcForm(cell.sqlType);
        } else if (auto || strategy == Strategy.VALUES) {
            form = WireForm.UNDECLARED;
        } else {
            throw new DecodeException("expected the column's type, since " + PacketDecoding.OPTIONS.strategy() + " is "
                    + strategy + "; AUTO takes what each message has");
        }
        return new ColumnReader(cell, rows.field(cell.text(cell.name), form.declaration()), form, byNumber);
    }
}
