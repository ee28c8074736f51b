package dev.cdccodec.sls;

import dev.cdccodec.api.Column;
import dev.cdccodec.api.Option;
import dev.cdccodec.api.Options;
import dev.cdccodec.inference.ddl.Ddl;
import dev.cdccodec.spi.DecodingFormat;
import dev.cdccodec.spi.RecordReader;
import dev.cdccodec.spi.RowOptions;
import dev.cdccodec.spi.TypingOptions;
import java.util.List;

/** The reading of {@code sls}, Alibaba Log Service's log groups, and its options. */
public final class SlsFormat implements DecodingFormat {
    private static final String NAME = "sls";

    public static final Option<String> PROJECT =
            Option.text("project", "The first part of the table ID, `project.logstore`.");

    public static final Option<String> LOGSTORE =
            Option.text("logstore", "The last part of the table ID. Without it, the topic stands in.");

    public static final Option<String> TABLE_ID_FIELDS = RowOptions.tableIdFields("decode.table-id.fields");

    public static final Option<String> FIXED_TYPES = RowOptions.fixedTypes("fixed-types");

    public static final Option<Boolean> IGNORE_PARSE_ERRORS =
            TypingOptions.of(NAME).ignoreParseErrors();

    /** For {@link java.util.ServiceLoader}. */
    public SlsFormat() {}

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public List<Option<?>> options() {
        return List.of(PROJECT, LOGSTORE, TABLE_ID_FIELDS, FIXED_TYPES, IGNORE_PARSE_ERRORS);
    }

    @Override
    public RecordReader reader(Options options, ClassLoader loader) {
        return new LogGroupReader(options);
    }

    @Override
    public List<Column> fixedTypes(Options options) {
        return options.find(FIXED_TYPES).map(Ddl::parseColumns).orElse(List.of());
    }

    @Override
    public List<Column> metadataColumns() {
        return LogWriter.METADATA;
    }
}
