package dev.cdccodec.canal.protobuf;

import dev.cdccodec.EncodeOptions;
import dev.cdccodec.api.Option;
import dev.cdccodec.api.Options;
import dev.cdccodec.canal.write.CanalColumns;
import dev.cdccodec.json.write.Output;
import dev.cdccodec.spi.EncodingFormat;
import dev.cdccodec.spi.ValueWriter;
import java.time.ZoneId;
import java.util.List;

/** The writing of {@code canal-protobuf}: one packet for each event. */
public final class PacketEncoding implements EncodingFormat {
    /** For {@link java.util.ServiceLoader}. */
    public PacketEncoding() {}

    @Override
    public String name() {
        return Protocol.FORMAT;
    }

    @Override
    public List<Option<?>> options() {
        return List.of();
    }

    @Override
    public Style style() {
        return Style.CHANGES_AND_DROPS;
    }

    @Override
    public ValueWriter valueWriter(Options options) {
        Output out = new Output();
        ZoneId zone = options.get(EncodeOptions.LOCAL_TIME_ZONE);
        return (table, schema) ->
                new CanalColumns(schema, zone, columns -> new PacketWriter(out, table, schema, columns));
    }
}
