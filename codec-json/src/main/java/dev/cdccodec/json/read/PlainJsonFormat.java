package dev.cdccodec.json.read;

import dev.cdccodec.api.Column;
import dev.cdccodec.api.Option;
import dev.cdccodec.api.Options;
import dev.cdccodec.inference.ddl.Ddl;
import dev.cdccodec.json.JsonOptions;
import dev.cdccodec.spi.DecodingFormat;
import dev.cdccodec.spi.KeyReader;
import dev.cdccodec.spi.RecordReader;
import java.util.List;

/** The {@code json} format, for values and keys. */
public final class PlainJsonFormat implements DecodingFormat {
    /** For {@link java.util.ServiceLoader}. */
    public PlainJsonFormat() {}

    @Override
    public String name() {
        return "json";
    }

    @Override
    public List<Option<?>> options() {
        return JsonOptions.TYPING.and(
                JsonOptions.FLATTEN,
                JsonOptions.TABLE_ID_FIELDS,
                JsonOptions.FIXED_TYPES,
                JsonOptions.CONVERTER_CLASS,
                JsonOptions.EMPTY_VALUE_AS_DELETE);
    }

    @Override
    public RecordReader reader(Options options, ClassLoader loader) {
        return new PlainJsonReader(options, loader);
    }

    @Override
    public KeyReader keyReader(Options options) {
        return new JsonKeyReader(options);
    }

    @Override
    public List<Column> fixedTypes(Options options) {
        return options.find(JsonOptions.FIXED_TYPES).map(Ddl::parseColumns).orElse(List.of());
    }
}
