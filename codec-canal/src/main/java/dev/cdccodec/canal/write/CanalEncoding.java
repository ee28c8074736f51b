package dev.cdccodec.canal.write;

import dev.cdccodec.EncodeOptions;
import dev.cdccodec.api.Option;
import dev.cdccodec.api.Options;
import dev.cdccodec.api.TimestampFormat;
import dev.cdccodec.json.write.JsonCells;
import dev.cdccodec.json.write.Output;
import dev.cdccodec.spi.EncodingFormat;
import dev.cdccodec.spi.ValueWriter;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;

/** The writing of {@code canal-json}, and its options. */
public final class CanalEncoding implements EncodingFormat {
    static final String NAME = "canal-json";

    /** Whose flat messages to write. */
    public enum Dialect {
        FLINK,
        CANAL;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public static final Option<Dialect> DIALECT = Option.choice(
            NAME + ".encode.dialect",
            Dialect.FLINK,
            "`flink` has typed values and no type maps, as Flink CDC's sink has. `canal` is what Canal itself writes:"
                    + " values as text, `mysqlType`, `sqlType`, `es`, `ts` and `isDdl`.");

    public static final Option<Boolean> CHANGED_FIELDS_ONLY = Option.flag(
            NAME + ".serialize.update.keep-changed-fields-only",
            false,
            "An update's `old` holds only the columns that changed. Unless this is set, it does so in the `canal`"
                    + " dialect, as Canal's does.");

    public static final Option<TimestampFormat> TIMESTAMP_FORMAT = JsonCells.timestampOption(NAME);

    /** For {@link java.util.ServiceLoader}. */
    public CanalEncoding() {}

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public List<Option<?>> options() {
        return List.of(DIALECT, CHANGED_FIELDS_ONLY, TIMESTAMP_FORMAT);
    }

    @Override
    public Style style() {
        return Style.CHANGES_AND_DROPS;
    }

    @Override
    public ValueWriter valueWriter(Options options) {
        Output out = new Output();
        boolean changedOnly = options.get(CHANGED_FIELDS_ONLY);
        if (options.get(DIALECT) == Dialect.CANAL) {
            boolean trimsOld = changedOnly || !options.isSet(CHANGED_FIELDS_ONLY);
            ZoneId zone = options.get(EncodeOptions.LOCAL_TIME_ZONE);
            return (table, schema) ->
                    new CanalColumns(schema, zone, columns -> new CanalDialect(out, table, schema, columns, trimsOld));
        }
        JsonCells cells = new JsonCells(options.get(TIMESTAMP_FORMAT));
        return (table, schema) -> new FlinkDialect(out, table, schema, cells, changedOnly);
    }
}
