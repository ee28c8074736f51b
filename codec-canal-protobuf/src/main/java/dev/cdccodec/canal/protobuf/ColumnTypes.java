package dev.cdccodec.canal.protobuf;

import dev.cdccodec.api.DecodeException;
import dev.cdccodec.canal.CanalOptions.Strategy;
import dev.cdccodec.canal.CanalSettings;
import dev.cdccodec.canal.mysql.JdbcForms;
import dev.cdccodec.canal.mysql.MySqlType;
import dev.cdccodec.json.read.WireForm;
import dev.cdccodec.spi.Rows;
import java.util.HashMap;
import java.util.Map;

/** Types a cell by its {@code mysqlType}, its {@code sqlType} or its value, as the strategy says. */
final class ColumnTypes {
    /** The characters of all the type names that are remembered. Past this, they are forgotten. */
    private static final int BUDGET = 1 << 16;

    private final CanalSettings settings;

    /** Streams whose rows keep changing shape, as partial images do, would otherwise parse each name again. */
    private final Map<String, WireForm> forms = new HashMap<>();

    private long spent;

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
            form = named(mysqlType);
        } else if (byNumber && cell.sqlType != 0) {
            form = JdbcForms.of(cell.sqlType);
        } else if (auto || strategy == Strategy.VALUES) {
            form = WireForm.UNDECLARED;
        } else {
            throw new DecodeException("expected the column's type, since " + PacketDecoding.OPTIONS.strategy() + " is "
                    + strategy + "; AUTO takes what each message has");
        }
        return new ColumnReader(cell, rows.field(cell.text(cell.name), form.declaration()), form, byNumber);
    }

    private WireForm named(String mysqlType) {
        if (spent > BUDGET) {
            forms.clear();
            spent = 0;
        }
        return forms.computeIfAbsent(mysqlType, name -> {
            spent += name.length();
            return settings.forms().of(MySqlType.parse(name));
        });
    }
}
