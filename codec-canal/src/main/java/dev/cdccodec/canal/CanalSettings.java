package dev.cdccodec.canal;

import dev.cdccodec.DecodeOptions;
import dev.cdccodec.api.Options;
import dev.cdccodec.api.TableId;
import dev.cdccodec.canal.CanalOptions.Strategy;
import dev.cdccodec.canal.mysql.JdbcForms;
import dev.cdccodec.canal.mysql.MySqlForms;
import dev.cdccodec.canal.mysql.MySqlType;
import dev.cdccodec.json.read.WireForm;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** What a decoder's {@link CanalOptions} mean for any of Canal's formats. It serves one thread. */
public final class CanalSettings {
    /** The characters of all the type names that are remembered. Past this, they are forgotten. */
    private static final int BUDGET = 1 << 16;

    /** A stream whose rows keep changing shape would otherwise parse each name again. */
    private final Map<String, WireForm> knownTypes = new HashMap<>();

    private long spent;

    private final Strategy strategy;
    private final MySqlForms forms;
    private final JdbcForms jdbcForms;
    private final @Nullable Pattern databases;
    private final @Nullable Pattern tables;

    /** The settings that these options give, under these names. */
    public CanalSettings(Options options, CanalOptions names) {
        strategy = options.get(names.strategy());
        forms = new MySqlForms(
                strategy == Strategy.MYSQL_TYPE && options.get(names.tinyint1AsBoolean()),
                !options.get(names.timestampAsDatetime()),
                options.get(DecodeOptions.LOCAL_TIME_ZONE));
        jdbcForms = new JdbcForms(options.get(DecodeOptions.STRATEGY));
        databases = options.find(names.databaseInclude())
                .map(CanalSettings::pattern)
                .orElse(null);
        tables = options.find(names.tableInclude()).map(CanalSettings::pattern).orElse(null);
    }

    /** The table that a message names, or else its topic. */
    public static TableId table(String database, String table, String topic) {
        return table.isEmpty() ? TableId.of(topic) : new TableId(null, database.isEmpty() ? null : database, table);
    }

    /** Where types come from. */
    public Strategy strategy() {
        return strategy;
    }

    /** How the values of a MySQL type are read, given its name as Canal writes it. */
    public WireForm mysqlForm(String type) {
        WireForm form = knownTypes.get(type);
        if (form == null) {
            if (spent > BUDGET) {
                knownTypes.clear();
                spent = 0;
            }
            form = forms.of(MySqlType.parse(type));
            knownTypes.put(type, form);
            spent += type.length();
        }
        return form;
    }

    /** How the values of a JDBC type are read, given its number. */
    public WireForm jdbcForm(long code) {
        return jdbcForms.of(code);
    }

    /** Whether the filters keep a message. A missing name is empty. */
    public boolean includes(String database, String table) {
        return (databases == null || databases.matcher(database).matches())
                && (tables == null || tables.matcher(table).matches());
    }

    static Pattern pattern(String regex) {
        try {
            return Pattern.compile(regex);
        } catch (PatternSyntaxException fault) {
            // Its own message takes three lines.
            throw new IllegalArgumentException(fault.getDescription() + " near position " + fault.getIndex(), fault);
        }
    }
}
